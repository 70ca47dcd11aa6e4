#include <mutex>
#include <regex>

#include "notation/code_points.hpp"
#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"
#include "sitting.hpp"

using namespace ferz;

namespace {

/// A player who has only the keyboard, and what is said.
struct Listener {
    explicit Listener(const Launch& launch = {})
        : sitting(folder, launch, test::small_window, {},
                  [this](const Utterance& words, const std::stop_token& /*hushed*/) {
                      const std::scoped_lock lock(mutex);
                      unheard += words.text + '\n';
                  }) {
        key("f2");
    }

    /// All that was said since the last call.
    std::string listen() {
        const std::string end = "(silence)\n";
        sitting.app().voice.speak("(silence)");
        for (;; std::this_thread::yield()) {
            const std::scoped_lock lock(mutex);
            if (const std::size_t at = unheard.find(end); at != std::string::npos) {
                const std::string words = std::exchange(unheard, {}).erase(at, end.size());
                transcript += words;
                return words;
            }
        }
    }

    std::string key(std::string_view chord) {
        sitting.key(chord);
        return listen();
    }

    std::string type_move(const std::string& move) {
        std::string said;
        for (const char letter : move) {
            said += key(std::string(1, letter));
        }
        return said + key("enter");
    }

    /// Waits until what was said matches, and gives the groups.
    std::vector<std::string> hear(std::string said, const std::string& pattern) {
        std::smatch match;
        const std::regex wanted(pattern);
        for (int patience = 1000; !std::regex_search(said, match, wanted); --patience) {
            if (patience == 0) {
                FAIL("never heard " << pattern << " in\n" << transcript);
            }
            sitting.driver.wait(Millis(50));
            said += listen();
        }
        return {match.begin(), match.end()};
    }

    /// Goes down the panel from its top until it hears these words.
    void find(const std::string& words) {
        if (key("f6") == "Board\n") {
            key("f6");
        }
        std::string said = key("home");
        for (int item = 0; said.find(words) == std::string::npos; ++item) {
            if (item == 100) {
                FAIL("never heard " << words << " in\n" << transcript);
            }
            said = key("down");
        }
    }

    std::string press(const std::string& words) {
        find(words);
        return key("space");
    }

    /// Asks for hints until one names a move, and plays it.
    std::string follow_hint() {
        std::string said = key("ctrl+h");
        said += key("ctrl+h");
        const auto arrow = hear(said, R"(Arrow from (\w\d) to (\w\d))");
        said = type_move(lower_case(arrow[1] + arrow[2]));
        if (said.find("Choose the new piece") != std::string::npos) {
            said += key("q");
        }
        sitting.driver.wait(Millis(2000));
        return said + listen();
    }

    test::ScratchFolder folder;
    std::mutex mutex;
    std::string unheard;
    std::string transcript;
    test::Sitting sitting;
};

}  // namespace

TEST_CASE("A game is set up, played and resigned by keys and by ear", "[long]") {
    Listener player;
    CHECK(player.transcript.starts_with("Speech is on."));
    player.key("ctrl+n");
    player.press("White, option");
    player.press("Start the game, button");

    Position in_mind = Position::start();
    for (int turn = 0; turn < 5; ++turn) {
        const Move own = legal_moves(in_mind)[0];
        in_mind = in_mind.after(own);
        const std::string said = player.type_move(to_uci(own));
        // Its own move is told first.
        const auto reply = player.hear(
            said,
            R"(\w+ [A-H]\d (?:to|takes)[^\n]*\n[\s\S]*?\w+ ([A-H]\d) (?:to|takes[a-z ]+) ([A-H]\d))");
        in_mind = in_mind.after(parse_uci_move(in_mind, lower_case(reply[1] + reply[2])).value());
        CHECK(player.key("f5").find("from " + reply[1] + " to " + reply[2]) != std::string::npos);
    }
    CHECK(in_mind.key() == player.sitting.game().position().key());

    player.key("ctrl+r");
    CHECK(player.key("enter").find("resign") != std::string::npos);
    CHECK(player.sitting.game().record().game_end.has_value());
}

TEST_CASE("Keys read out a square, a rank, a side's pieces and the clocks") {
    Listener player({.position = parse_fen("4k3/8/8/3p4/8/8/PP6/R3K2R w KQ - 0 1").value(),
                     .versus = Versus::Human,
                     .time = parse_time_control("5+3")});
    CHECK(player.key("f7") == "White: king E1; rook A1, H1; pawn A2, B2\n");
    CHECK(player.key("f8") == "Black: king E8; pawn D5\n");
    CHECK(player.key("f9") == "White: 4 minutes 59 seconds. Black: 5 minutes 0 seconds.\n");
    player.sitting.driver.type("d5");
    CHECK(player.key("f3") == "D5: black pawn\n");
    player.sitting.driver.type("d2");
    CHECK(player.key("f4") == "Rank 2: white pawn A2; white pawn B2\n");
    const std::string first = player.key("shift+up");
    CHECK(first == player.key("f3"));
    CHECK(first != player.key("up"));
}

TEST_CASE("The focused control is spoken with its role and value, and again when that changes") {
    Listener player;
    player.key("ctrl+4");
    player.find("Volume, slider");
    const int volume = player.sitting.settings().volume;
    CHECK(player.key("left") == "Volume, slider, " + std::to_string(volume - 10) + "%\n");
    CHECK(player.key("down") == "Speak the moves aloud, switch, on\n");
}

TEST_CASE("A lesson's task is found, heard and solved by keys and by ear") {
    Listener player;
    player.key("ctrl+3");
    player.press("5. Tactics");
    CHECK(player.press("The skewer").find("Arrow from D1 to B3.") != std::string::npos);
    const std::string lesson = player.press("Let me try, button");
    INFO(player.transcript);
    REQUIRE(lesson.find("Task 1 of") != std::string::npos);

    std::string said = lesson;
    for (int move = 0; move < 10 && said.find(": done") == std::string::npos; ++move) {
        said = player.follow_hint();
    }
    CHECK(said.find(": done") != std::string::npos);
    CHECK(player.press("Next task, button").find("Task 2 of") != std::string::npos);
}

TEST_CASE("A puzzle is found, heard and solved by keys and by ear") {
    Listener player;
    player.key("ctrl+3");
    player.press("Puzzles, list item");
    player.press("Solve puzzles, button");
    player.sitting.driver.wait(Millis(1000));
    CHECK(player.key("f7").find("White: king") == 0);
    const PuzzleSession& puzzle = player.sitting.app().learn.puzzles;
    for (int move = 0; move < 8 && !puzzle.is_solved(); ++move) {
        player.follow_hint();
    }
    INFO(player.transcript);
    CHECK(puzzle.is_solved());
    player.find("Next puzzle, button");
}

TEST_CASE("A small game is found, heard and won by keys and by ear") {
    Listener player;
    player.key("ctrl+3");
    player.press("A small game");
    CHECK(player.key("f8") == "Black: pawn B7, D4, G4, G7\n");
    std::string said;
    for (const char* move : {"d1d4", "g4", "xg7", "g7-b7"}) {
        said = player.type_move(move);
    }
    INFO(player.transcript);
    CHECK(said.find("Not one is left!") != std::string::npos);
    CHECK(player.press("Next round, button").find("Take six pawns") != std::string::npos);
}

TEST_CASE("The check of where to start is taken by keys and by ear") {
    Listener player;
    player.key("ctrl+3");
    const std::string first = player.press("I know the moves");
    INFO(player.transcript);
    CHECK(first.find("Task 1 of") != std::string::npos);
    CHECK(player.press("I do not know this yet, button").find("Task 2 of") != std::string::npos);
}

TEST_CASE("A player with a mouse hears the moves, and not the panel") {
    Listener player({.versus = Versus::Human});
    player.sitting.move({"e2e4"});
    CHECK(player.listen() == "Pawn E2 to E4\n");
}

TEST_CASE("A player is added and takes over by keys and by ear") {
    Listener player({.versus = Versus::Human});
    player.key("ctrl+4");
    player.press("Add a player");
    player.sitting.type_move("Bo");
    player.hear(player.listen(), "Who is playing");
    player.key("ctrl+1");
    player.key("ctrl+5");
    player.hear(player.press("Bo,"), "Hello, Bo!");
    player.find("Players");
    CHECK(player.sitting.app().household.current().name == "Bo");
}
