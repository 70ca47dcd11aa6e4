#include "rules/move_generation.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

/// In Windows-1251.
void import_a_guess(Sitting& s) {
    const std::string players =
        "[White \"\xC8\xE2\xE0\xED\xEE\xE2, \xCF\xE5\xF2\xF0\"]\n"
        "[Black \"\xD1\xEC\xE8\xF0\xED\xEE\xE2\xE0, \xCE\xEB\xFC\xE3\xE0\"]\n\n";
    s.folder.write("club.pgn", players + "1. e4 1-0\n\n" + players + "1. d4 0-1\n");
    s.app().games.picker.load({s.folder / "club.pgn", {}});
    s.driver.settle();
    s.press("Import all");
}

void choose_a_backup(Sitting& s) {
    s.key("ctrl+2");
    s.press("Files");
    for (const auto& [button, verb] : {std::pair("Back up", "Save"), {"Restore", "Open"}}) {
        s.press(button);
        s.set("File name or path", "mine.zip");
        s.press(verb);
    }
}

const test::TourStops stored_work_stops({
    {"import of a guessed encoding", import_a_guess},
    {"backup to restore", choose_a_backup},
});

}  // namespace

TEST_CASE("Escape leaves a comment and keeps it, and Ctrl+M goes on at its end") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    s.app().coach.evaluation.switch_in_analysis(false);
    s.key("ctrl+shift+n");
    s.move({"e2e4"});
    for (const char* words : {"My long", " note"}) {
        s.key("ctrl+m");
        s.driver.type(words);
        s.key("escape");
        s.key("escape");
    }
    CHECK_FALSE(s.app().analysis.notes.is_open());
    CHECK_THAT(folder.read("current.pgn"), ContainsSubstring("{My long note}"));
}

TEST_CASE("Names whose encoding was guessed are shown before they are stored") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    import_a_guess(s);
    CHECK(s.shows("Смирнова, Ольга"));
    CHECK(folder.names_in("games").empty());
    s.press("Yes, import");
    CHECK(s.app().games.library.list().games().size() == 2);
}

TEST_CASE("A long study lays out only the variations in sight, and finds the one on show") {
    GameTree tree;
    for (const Move first : legal_moves(Position::start())) {
        const NodeId one = tree.add(GameTree::root, first);
        for (const Move second : legal_moves(tree.position(one))) {
            const NodeId two = tree.add(one, second);
            const MoveList thirds = legal_moves(tree.position(two));
            for (std::size_t third = 0; third < 4; ++third) {
                tree.add(two, thirds[third]);
            }
        }
    }
    const test::ScratchFolder folder;
    Sitting s(folder);
    s.app().coach.evaluation.switch_in_analysis(false);
    s.app().game.open_board(tree, White);
    s.app().game.send(command::Browse{tree.children(tree.children(GameTree::root).back()).back()});
    s.driver.settle();
    const std::vector<Control>& controls = s.driver.controls();
    CHECK(controls.size() < 200);
    const auto shown = std::ranges::find_if(controls, [](const Control& control) {
        return control.role == Role::Move && std::get<bool>(control.value);
    });
    REQUIRE(shown != controls.end());
    CHECK(shown->rect.y > 0);
    CHECK(shown->rect.y < test::small_window.height);
}
