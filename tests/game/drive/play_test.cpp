#include "support/chess.hpp"
#include "tour.hpp"

using namespace ferz;
using namespace std::chrono_literals;
using test::Sitting;

namespace {

void seat_friends(Sitting& s, std::string_view clock) {
    s.app().household.restyle(s.app().household.current(), "Маша", "lion");
    NewGameForm& form = s.app().play.new_game_form;
    form.open();
    form.choices().terms = {
        .versus = Versus::Human, .time = parse_time_control(clock), .names = {"Маша", "Петя"}};
    form.choices().seating = FriendsSeating::FaceToFace;
    form.start();
    s.driver.settle();
}

void mate_white(Sitting& sitting) {
    sitting.move({"f2f3", "e7e5", "g2g4", "d8h4"});
}

Launch with_the_queen_attacked() {
    return {.position = test::after(Position::start(), "e2e4 e7e5 d1h5 g7g6")};
}

void blunder_before_the_coach(Sitting& sitting) {
    sitting.app().preferences.change([](Settings& settings) { settings.coach_mode = true; });
    sitting.move({"f1c4"});
    sitting.wait_until([&] { return sitting.app().coach.blunder_offer.blunder().has_value(); });
}

const test::TourStops play_stops({
    {"the first start", [](Sitting&) {}, {}},
    {"a game of friends",
     [](Sitting& s) {
         s.move({"e2e4", "e7e5", "g1f3", "b8c6"});
     },
     {.versus = Versus::Human, .time = TimeControl{1h, 0s}}},
    {"a paused game",
     [](Sitting& s) {
         s.move({"e2e4"});
         s.key("ctrl+p");
     }},
    {"an earlier position",
     [](Sitting& s) {
         s.move({"e2e4", "e7e5"});
         s.key("left");
     }},
    {"a refused move", [](Sitting& s) { s.move({"e2e5"}); }},
    {"a draw offer",
     [](Sitting& s) {
         s.move({"e2e4", "e7e5"});
         s.key("ctrl+d");
     }},
    {"the question of resigning", [](Sitting& s) { s.key("ctrl+r"); }},
    {"the difficulty",
     [](Sitting& s) {
         s.move({"e2e4"});
         s.press("Difficulty");
     },
     {}},
    {"the fiftieth move",
     [](Sitting& s) { s.move({"b1b2"}); },
     {.position = test::position("7k/p7/8/8/8/8/8/KR6 w - - 99 80")}},
    {"a hint", [](Sitting& s) { s.press("Hint"); }, with_the_queen_attacked()},
    {"a threat", [](Sitting& s) { s.press("Threats"); }, with_the_queen_attacked()},
    {"the coach's offer", blunder_before_the_coach, with_the_queen_attacked()},
    {"mate", mate_white},
    {"why it is mate",
     [](Sitting& s) {
         mate_white(s);
         s.press("Why is there no way out?");
     }},
    {"the keys", [](Sitting& s) { s.key("f1"); }},
    {"the form for the computer",
     [](Sitting& s) {
         s.press("New game");
         s.press("5+3");
     }},
    {"the form for friends",
     [](Sitting& s) {
         s.press("New game");
         s.press("With a friend");
         s.press(s.language.tr_in("clock", "Other"));
     }},
    {"the form for friends at odds",
     [](Sitting& s) {
         s.app().household.add("Петя");
         for (const char* label : {"New game", "With a friend", "Face to face"}) {
             s.press(label);
         }
         s.press(s.language.tr_in("clock", "Other"));
         s.press("A delay in place of added time");
         s.press(s.language.tr_in("odds", "No rook"));
     }},
    {"friends face to face",
     [](Sitting& s) {
         seat_friends(s, "5d5");
         s.move({"e2e4", "d7d5", "e4d5"});
     }},
    {"the score of two friends",
     [](Sitting& s) {
         seat_friends(s, "");
         s.move({"f2f3", "e7e5", "g2g4", "d8h4"});
         s.wait_until([&] { return s.find("Add as a player") != nullptr; });
     }},
    {"the editor",
     [](Sitting& s) { s.key("ctrl+e"); },
     {.position = test::after(Position::start(), "e2e4 a7a6 e4e5 d7d5"), .versus = Versus::Human}},
    {"the editor with no kings",
     [](Sitting& s) {
         s.key("ctrl+e");
         s.press("Clear");
     }},
});

}  // namespace

TEST_CASE("The form starts the game that it describes") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.press("New game");
    sitting.set("Level", "1350");
    for (const char* label : {"Black", "3+2", "No queen", "Warns", "Start the game"}) {
        sitting.press(label);
    }
    const GameRecord& record = sitting.game().record();
    CHECK(record.computer_side() == White);
    CHECK(record.players[White].rating == 1350);
    CHECK(record.players[Black].time == TimeControl{3min, 2s});
    CHECK(record.tree.position(GameTree::root).pieces(Queen) == bit(D8));
    CHECK(sitting.settings().coach_mode);
}

TEST_CASE("Friends get their names, their own clock and a shuffled board") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    for (const char* label :
         {"New game", "With a friend", "Other", "Chess960: shuffle the pieces"}) {
        sitting.press(label);
    }
    sitting.set("Who plays White", "Маша");
    sitting.set("Who plays Black", "Петя");
    sitting.set("Minutes each", "7");
    sitting.set("Seconds added a move", "4");
    sitting.press("Start the game");
    const GameRecord& record = sitting.game().record();
    CHECK(record.players[White] == Player{.name = "Маша", .time = TimeControl{7min, 4s}});
    CHECK(record.players[Black].name == "Петя");
    CHECK(record.tree.position(GameTree::root).setup().variant == Variant::Chess960);
}

TEST_CASE("The buttons under the moves browse, flip, take back and agree a draw") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.move({"e2e4", "e7e5", "g1f3"});
    for (const auto& [label, ply] : {std::pair{"To the start", 0},
                                     {"Next move", 1},
                                     {"To the last move", 3},
                                     {"Previous move", 2},
                                     {"1.e4", 1},
                                     {"Back to the game", 3}}) {
        sitting.press(label);
        CHECK(sitting.game().shown_position().ply() == ply);
    }
    sitting.press("Flip the board");
    CHECK(sitting.game().record().bottom == Black);
    for (const auto& [answer, plies] : {std::pair{"Decline", 3U}, {"Agree", 2U}}) {
        sitting.press("Take back");
        sitting.press(answer);
        CHECK(sitting.plies() == plies);
    }
    sitting.press("Draw");
    sitting.press("Agree");
    CHECK(sitting.game().record().game_end == GameEnd{EndReason::Agreement});
}

TEST_CASE("Resigning asks first, and a rematch swaps colours") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.key("ctrl+r");
    sitting.press("Play on");
    CHECK(sitting.game().is_on());
    sitting.key("ctrl+r");
    sitting.press("Resign");
    CHECK(sitting.game().record().game_end == GameEnd{EndReason::Resignation, Black});
    sitting.press("Rematch");
    CHECK(sitting.game().record().computer_side() == White);
    CHECK(sitting.game().record().bottom == Black);
}

TEST_CASE("Resigning to a bare king says why it is a draw") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.position = test::position("7k/8/8/8/8/8/8/KQ6 w - - 0 1"),
                             .versus = Versus::Human});
    sitting.move({"b1b2", "h8g8"});
    sitting.press("Resign");
    sitting.press("Resign");
    CHECK(sitting.shows("White resigned, but Black could never give mate"));
}

TEST_CASE("The coach's offer takes the move back, or lets the computer reply") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, with_the_queen_attacked());
    blunder_before_the_coach(sitting);
    CHECK(sitting.shows("Your decision"));
    sitting.press("Why?");
    CHECK(sitting.shows("queen"));
    const bool takes_back = GENERATE(true, false);
    sitting.press(takes_back ? "Take it back" : "Keep it");
    sitting.wait_until([&] { return !sitting.game().is_computers_turn(); });
    CHECK(sitting.plies() == (takes_back ? 0 : 2));
}

TEST_CASE("A piece dragged from the editor's palette is placed") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.key("ctrl+e");
    sitting.press("Clear");
    for (const auto& [label, square] :
         {std::pair{"White: king", A1}, {"Black: king", H8}, {"White: rook", B2}}) {
        sitting.driver.drag(sitting.driver.reach(label).value().rect.centre(),
                            sitting.shell.board().geometry().centre_of(square));
    }
    CHECK(sitting.driver.reach("FEN").value().value ==
          ControlValue("7k/8/8/8/8/8/1R6/K7 w - - 0 1"));
    sitting.press("Play from here");
    sitting.press("Start the game");
    CHECK(sitting.game().position().piece_on(B2) == WhiteRook);
}

TEST_CASE("The board turns for each friend, and a typed promotion asks for its piece") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.position = test::position("8/P6k/8/8/8/8/7P/K7 w - - 0 1"),
                             .versus = Versus::Human});
    sitting.app().preferences.change([](Settings& settings) { settings.turn_board = true; });
    sitting.type_move("a8");
    CHECK(sitting.plies() == 0);
    sitting.driver.type("r");
    sitting.driver.wait(1s);
    CHECK(sitting.game().position().piece_on(A8) == WhiteRook);
    CHECK(sitting.game().record().bottom == Black);
}

TEST_CASE("At rest the window asks for no frames, on any tab") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.move({"e2e4"});
    for (const char* tab : {"Games", "Learn", "Settings", "Play"}) {
        sitting.press(tab);
        CHECK_FALSE(sitting.shell.next_refresh());
    }
}
