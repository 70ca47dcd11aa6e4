// Times what a large repertoire costs the window's thread. Usage: repertoire_benchmark NEW_FOLDER
#include <fmt/core.h>

#include <chrono>
#include <cstdio>
#include <random>
#include <thread>

#include "coach/repertoire_sitting.hpp"
#include "rules/move_generation.hpp"
#include "store/repertoire_store.hpp"

namespace {

using namespace ferz;

constexpr int moves_in_a_chapter = 1'000;
constexpr int plies_in_a_line = 20;

SharedChapter random_chapter(int number, std::mt19937& random) {
    PgnGame game;
    game.tags.set("Event", std::to_string(number));
    NodeId node = GameTree::root;
    for (int added = 0; added < moves_in_a_chapter; ++added) {
        if (added % plies_in_a_line == 0 || count_legal_moves(game.tree.position(node)) == 0) {
            node = game.tree.step(GameTree::root, static_cast<int>(random() % 10));
        }
        const MoveList moves = legal_moves(game.tree.position(node));
        node = game.tree.add(node, moves[random() % moves.size()]);
        game.tree.annotation(node).comment = added % 5 == 0 ? "A few words on this move." : "";
    }
    return chapter_of(std::move(game), White);
}

template <typename Action>
void print_time(const char* name, const Action& action) {
    const auto began = std::chrono::steady_clock::now();
    action();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - began;
    fmt::print("  {:<24}{:7.1f} ms\n", name, taken.count());
}

void time_actions(const Path& folder, int moves) {
    std::mt19937 random(1);
    std::vector<SharedChapter> chapters(moves / moves_in_a_chapter);
    int number = 0;
    for (SharedChapter& chapter : chapters) {
        chapter = random_chapter(++number, random);
    }
    RepertoireStore store(folder);
    const WallTime now{std::chrono::days(20'000)};
    fmt::print("{} moves\n", moves);
    // Each change is followed by what the page then needs: the count of the lines that are due.
    const auto time_change = [&](const char* name, const RepertoireStore::Edit& change) {
        print_time(name, [&] {
            const std::shared_ptr<const Preparation> before = store.value().of(White);
            store.edit(change);
            store.value().of(White)->lines_beyond(*before);
            lines_to_drill(store.value(), {White}, now);
        });
    };
    time_change("Import", [&](Repertoire& changed) { changed.add(chapters); });
    print_time("Plan a sitting", [&] { lines_to_drill(store.value(), {White}, now); });
    store.edit([&](Repertoire& changed) {
        for (const SharedChapter& chapter : chapters) {
            const GameTree& tree = chapter->tree();
            for (const ChapterStep& step : chapter->prepared()) {
                if (step.is_own) {
                    changed.record_answer(tree.position(tree.parent(step.node)), step.move, true,
                                          now);
                }
            }
        }
    });
    time_change("Store an answer", [&](Repertoire& changed) {
        changed.record_answer(Position::start(), Move(E2, E4), false, now);
    });
    const SharedChapter line =
        chapter_of({White, Position::start(), {Move(E2, E4), Move(A7, A6), Move(D2, D4)}});
    time_change("Add a line", [&](Repertoire& changed) { changed.add({line}); });

    Executor executor;
    std::optional<RepertoireStore> again;
    print_time("Start", [&] { again.emplace(folder, local_disk(), &executor); });
    while (again->is_being_read()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    print_time("Take in what was read", [&] { again->reload(); });
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) {
        fmt::print(stderr, "usage: repertoire_benchmark NEW_FOLDER\n");
        return 2;
    }
    time_actions(path_from(argv[1]) / "small", 5'000);
    time_actions(path_from(argv[1]) / "large", 50'000);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
