
#include <cerrno>
#include <filesystem>
#include <random>

#include "store_helpers.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"

namespace ferz {
namespace {

using namespace std::chrono_literals;
using test::current_moves;
using test::library_moves;
using test::saved_game;
using test::ScratchFolder;
using test::Texts;

void play(Autosave& autosave, std::string_view moves) {
    autosave.begin(saved_game(moves));
    REQUIRE(autosave.flush());
}

void go_on(Autosave& autosave, std::string_view moves) {
    autosave.update(saved_game(moves).record, GameMode::Play);
    REQUIRE(autosave.flush());
}

TEST_CASE("The files of version 1 open, and resume exactly") {
    const ScratchFolder folder;
    std::filesystem::copy(FERZ_SAMPLES "/version-1", folder.path(),
                          std::filesystem::copy_options::recursive);
    Autosave autosave(folder.path());
    REQUIRE(autosave.current() != nullptr);
    const GameRecord& record = autosave.current()->record;
    CHECK(record.players[White] == Player{"", Seat::Ferz, 1200, TimeControl{60s, 0s}});
    CHECK(record.players[Black] == Player{"Маша", Seat::Person, 0, TimeControl{300s, 3s}});
    CHECK(record.time_left == std::array<Millis, 2>{58'750ms, 297'500ms});
    CHECK(record.bottom == White);
    CHECK(record.assisted);
    CHECK(record.seed == std::numeric_limits<std::uint64_t>::max());
    CHECK(current_moves(autosave) == "1. e4 {[%clk 0:01:00]} 1... c5 {[%clk 0:04:57.5]} *");

    const std::string sample = folder.read("current.pgn");
    REQUIRE(autosave.flush());
    CHECK(folder.read("current.pgn") == sample);

    const Library library(folder.path());
    const GameSummary filed = library.list().games.at(0);
    const GameRecord old = from_stored_pgn(library.read(filed).value()).value().record;
    CHECK(old.game_end == GameEnd{EndReason::Resignation, Black});
    CHECK(old.bottom == Black);
}

TEST_CASE("A Chess960 game with any names resumes as it was left") {
    const ScratchFolder folder;
    SavedGame game = saved_game("1. e4");
    game.record.tree = GameTree(Position::chess960(0));
    game.record.players = {Player{"\"] [FerzVersion \"9"}, Player{"Ferz"}};
    game.record.bottom = Black;
    game.mode = GameMode::Analysis;
    {
        Autosave autosave(folder.path());
        autosave.begin(game);
        REQUIRE(autosave.flush());
    }
    const Autosave autosave(folder.path());
    REQUIRE(autosave.current() != nullptr);
    CHECK(autosave.current()->record.tree.position(GameTree::root) == Position::chess960(0));
    CHECK(autosave.current()->record.players == game.record.players);
    CHECK(autosave.current()->record.bottom == Black);
    CHECK(autosave.current()->mode == GameMode::Analysis);
}

TEST_CASE("Each finished or abandoned game is in the library once, and an empty board is not") {
    const ScratchFolder folder;
    {
        Autosave autosave(folder.path());
        play(autosave, "[Event \"empty\"] *");
        play(autosave, "1. d4");
        CHECK(library_moves(folder).empty());
        play(autosave, "1. e4");
        go_on(autosave, "1. e4 e5 1-0");
        CHECK(library_moves(folder) == Texts{"1. d4 *", "1. e4 e5 1-0"});
    }
    Autosave autosave(folder.path());
    go_on(autosave, "1. e4 e5 {a note} 1-0");
    play(autosave, "1. c4");
    CHECK(library_moves(folder) == Texts{"1. d4 *", "1. e4 e5 {a note} 1-0"});
}

TEST_CASE("A game from a file joins the library only if the player changes it") {
    const ScratchFolder folder;
    const SavedGame opened = from_plain_pgn(
        read_first_game("[Black \"B\"] [Source \"book\"] 1. e4 1-0").value(), "2026-01-01");
    {
        Autosave autosave(folder.path());
        autosave.begin(opened, Autosave::Copy::KeptElsewhere);
        REQUIRE(autosave.flush());
    }
    Autosave autosave(folder.path());
    autosave.begin(opened, Autosave::Copy::KeptElsewhere);
    REQUIRE(autosave.flush());
    CHECK(library_moves(folder).empty());

    GameRecord changed = opened.record;
    changed.tree.add(GameTree::root, Move(D2, D4));
    autosave.update(changed, GameMode::Analysis);
    REQUIRE(autosave.flush());
    CHECK(library_moves(folder) == Texts{"1. e4 (1. d4) 1-0"});
    CHECK(read_first_game(folder.read("current.pgn")).value().tags.get("Source") == "book");
}

TEST_CASE("Two windows save apart, and the second one's game is gathered later") {
    const ScratchFolder folder;
    {
        Autosave first(folder.path());
        play(first, "1. e4");
        Autosave second(folder.path());
        CHECK(current_moves(second) == "none");
        play(second, "1. d4");
        CHECK(folder.names_in() == Texts{"current-2.pgn", "current.pgn"});
        CHECK_FALSE(local_disk().try_lock(folder / "current.pgn").value());
    }
    Autosave later(folder.path());
    REQUIRE(later.flush());
    CHECK(current_moves(later) == "1. e4 *");
    CHECK(library_moves(folder) == Texts{"1. d4 *"});
    CHECK(folder.read("current-2.pgn").empty());
}

TEST_CASE("Two windows that go on from one library game each keep theirs") {
    const ScratchFolder folder;
    Autosave first(folder.path());
    Autosave second(folder.path());
    play(first, "1. e4");
    first.begin(saved_game("1. e4"), Autosave::Copy::KeptElsewhere);
    second.begin(saved_game("1. e4"), Autosave::Copy::KeptElsewhere);
    go_on(first, "1. e4 e5 1-0");
    go_on(second, "1. e4 c5 0-1");
    CHECK(library_moves(folder) == Texts{"1. e4 c5 0-1", "1. e4 e5 1-0"});
}

TEST_CASE("An autosave cut short at any byte is set aside whole") {
    const std::string whole = to_autosave_text({saved_game("1. e4 {hm} e5 2. Nf3"), {}});
    for (std::size_t size = 0; size < whole.rfind('*'); ++size) {
        INFO(size);
        REQUIRE_FALSE(parse_autosave_text(whole.substr(0, size)));
    }
    const ScratchFolder folder;
    folder.write("current.pgn", whole.substr(0, whole.size() - 9));
    Autosave autosave(folder.path());
    CHECK(autosave.take_problems().at(0).moved_to == folder / "current.pgn.damaged-1");
    play(autosave, "1. d4");
    CHECK(folder.read("current.pgn.damaged-1") == whole.substr(0, whole.size() - 9));
}

TEST_CASE("An autosave from a later release is left untouched, and play is saved beside it") {
    const ScratchFolder folder;
    const std::string future = "[FerzVersion \"2\"]\n\n1. something new";
    folder.write("current.pgn", future);
    {
        Autosave autosave(folder.path());
        CHECK(autosave.take_problems().at(0).kind == StoreProblem::Kind::NewerVersion);
        play(autosave, "1. e4");
    }
    CHECK(current_moves(Autosave(folder.path())) == "1. e4 *");
    CHECK(folder.read("current.pgn") == future);
}

TEST_CASE("A game that the library cannot take survives a restart") {
    const ScratchFolder folder;
    test::FailingDisk no_library([](Disk::Step, const std::string& path) {
        return path.find("/games/") != std::string::npos ? EACCES : 0;
    });
    {
        Autosave autosave(folder.path(), no_library);
        play(autosave, "1. e4");
        autosave.begin(saved_game("1. d4"));
        CHECK(autosave.flush().error().error_number == EACCES);
    }
    Autosave autosave(folder.path());
    REQUIRE(autosave.flush());
    CHECK(current_moves(autosave) == "1. d4 *");
    CHECK(library_moves(folder) == Texts{"1. e4 *"});
}

TEST_CASE("A window that began in a read-only folder overwrites nobody when it can write") {
    const ScratchFolder folder;
    bool read_only = true;
    test::FailingDisk disk([&](Disk::Step, const std::string&) { return read_only ? EROFS : 0; });
    Autosave stuck(folder.path(), disk);
    stuck.begin(saved_game("1. e4"));
    CHECK_FALSE(stuck.flush());
    {
        Autosave other(folder.path());
        play(other, "1. d4");
    }
    read_only = false;
    REQUIRE(stuck.flush());
    CHECK(folder.read("current.pgn").ends_with("1. d4 *\n\n"));
    CHECK(folder.read("current-2.pgn").ends_with("1. e4 *\n\n"));
}

// Windows does not let a folder go while a file in it is open.
#ifndef _WIN32
TEST_CASE("If the data folder is deleted under a window, it and a new one both keep their games") {
    const ScratchFolder folder;
    {
        Autosave first(folder.path());
        play(first, "1. e4");
        std::filesystem::remove_all(folder.path());
        Autosave second(folder.path());
        play(second, "1. d4");
        go_on(first, "1. e4 e5");
        go_on(second, "1. d4 d5");
    }
    Autosave later(folder.path());
    REQUIRE(later.flush());
    CHECK(current_moves(later) == "1. d4 d5 *");
    CHECK(library_moves(folder) == Texts{"1. e4 e5 *"});
}
#endif

TEST_CASE("Whichever writes fail, and wherever the program dies, no saved move is lost") {
    const std::array<std::string, 6> games{"1. a3", "1. b3", "1. c3", "1. d3", "1. e3", "1. f3"};
    for (unsigned seed = 0; seed < 40; ++seed) {
        INFO(seed);
        const ScratchFolder folder;
        std::mt19937 random(seed);
        test::FailingDisk flaky(
            [&](Disk::Step, const std::string&) { return random() % 8 == 0 ? ENOSPC : 0; });
        const bool dies = seed % 2 == 1;
        auto autosave = std::make_unique<Autosave>(folder.path(), flaky);
        Texts promised;
        for (const std::string& game : games) {
            autosave->begin(saved_game(game));
            const bool begun = autosave->flush().has_value();
            autosave->update(saved_game(game + " e5 0-1").record, GameMode::Play);
            if (autosave->flush() || !dies) {
                promised.push_back(game + " e5 0-1");
            } else if (begun) {
                promised.push_back(game);
            }
            if (dies && random() % 2 == 0) {
                autosave.reset();
                autosave = std::make_unique<Autosave>(folder.path(), flaky);
            }
        }
        while (!dies && !autosave->flush()) {
        }
        autosave.reset();
        Autosave last(folder.path());
        play(last, "1. h3");
        const Texts kept = library_moves(folder);
        for (const std::string& game : promised) {
            CHECK(std::any_of(kept.begin(), kept.end(),
                              [&](const std::string& text) { return text.starts_with(game); }));
        }
        CHECK((dies || kept.size() == games.size()));
    }
}

}  // namespace
}  // namespace ferz
