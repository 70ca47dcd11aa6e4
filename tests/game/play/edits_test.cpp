#include <random>

#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "play/typed_date.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "table.hpp"

namespace ferz {
namespace {

using test::Table;

Table analysing(std::string_view pgn, std::optional<GameEnd> game_end = {}) {
    PgnGame read = read_first_game(pgn).value();
    Table table;
    table.game = LiveGame({.tree = std::move(read.tree), .game_end = game_end, .tags = read.tags},
                          GameMode::Analysis);
    return table;
}

std::string written_moves(const Table& table) {
    std::string pgn = to_pgn({{}, table.game.tree()});
    pgn = pgn.substr(pgn.find("\n\n") + 2);
    std::ranges::replace(pgn, '\n', ' ');
    return pgn.substr(0, pgn.rfind(" *"));
}

/// Goes there by playing moves that the game has.
NodeId node_after(Table& table, const std::string& moves) {
    table.send(command::Browse{GameTree::root});
    table.play(moves);
    return table.game.cursor();
}

TEST_CASE("A variation is promoted one level at a time") {
    Table table = analysing("1. e4 (1. c4) ({Or} 1. d4 d5 (1... f5) (1... Nf6 2. c4)) e5");
    const NodeId deep = node_after(table, "d2d4 g8f6 c2c4");
    table.send(command::Amend{edit::PromoteVariation{deep}});
    CHECK(written_moves(table) ==
          "1. e4 (1. c4) ({Or} 1. d4 Nf6 (1... d5) (1... f5) 2. c4) 1... e5");
    table.send(command::Amend{edit::PromoteVariation{deep}});
    CHECK(written_moves(table) ==
          "{[%before] Or} 1. d4 (1. e4 e5) (1. c4) 1... Nf6 (1... d5) (1... f5) 2. c4");
    CHECK(table.game.tip() == deep);
}

TEST_CASE(
    "A slip is cut from a finished game, which then takes the right moves and keeps its result") {
    Table table = analysing("1. e4 e5 2. Ke2 Nc6", GameEnd{EndReason::Resignation, White});
    table.send(command::Amend{edit::DeleteFrom{node_after(table, "e2e4 e7e5 e1e2")}});
    table.play("g1f3 b8c6");
    CHECK(written_moves(table) == "1. e4 e5 2. Nf3 Nc6");
    CHECK(table.game_end() == GameEnd{EndReason::Unstated, White});
    for (int step = 0; step < 3; ++step) {
        table.send(command::Undo{});
    }
    CHECK(written_moves(table) == "1. e4 e5 2. Ke2 Nc6");
    CHECK(table.game_end() == GameEnd{EndReason::Resignation, White});
    CHECK_FALSE(table.game.can_undo());
}

TEST_CASE("Moves tried after the end of a game can be made its continuation") {
    Table table = analysing("1. e4 e5 {Even.}", GameEnd{EndReason::Agreement});
    table.play("g1f3");
    table.send(command::Amend{edit::PromoteVariation{table.game.cursor()}});
    CHECK(written_moves(table) == "1. e4 e5 {Even.} 2. Nf3");
}

TEST_CASE("The player's words, marks and arrows leave the coach's note whole") {
    const std::string note = "[%coach 2] A pawn is lost. [%cal Rd8h4] [%coach end]";
    Table table = analysing("1. f3 $2 $17 {[%eval -0.5] Old words " + note + "}");
    const NodeId move = table.game.tip();
    CHECK(own_words(table.game.tree().annotation(move).comment) == "Old words");
    table.send(command::Amend{edit::SetComment{move, "Why [%clk 0:00:01]?"}});
    table.send(command::Amend{edit::ToggleDrawing{move, {CommentMark::Colour::Green, E2, E4}}});
    table.send(command::Amend{edit::ToggleNag{move, 4}});
    table.send(command::Amend{edit::ToggleNag{move, 17}});
    CHECK(written_moves(table) ==
          "1. f3 $4 {[%cal Ge2e4] [%eval -0.5] Why [ %clk 0:00:01]? " + note + "}");
}

TEST_CASE("A game in play cannot be edited, and what was tried cannot be undone once it goes on") {
    Table table;
    table.play("e2e4 e7e5");
    table.send(command::Amend{edit::DeleteFrom{table.game.tip()}});
    CHECK(table.moves() == "e2e4 e7e5");
    table.send(command::SetMode{GameMode::Analysis});
    table.send(command::Amend{edit::ToggleNag{table.game.tip(), 1}});
    table.send(command::SetMode{GameMode::Play});
    table.play("g1f3");
    table.send(command::SetMode{GameMode::Analysis});
    CHECK_FALSE(table.game.can_undo());
}

TEST_CASE("A date is read as people write it, unless day and month could be swapped") {
    for (const char* typed : {"2026-03-25", "2026.3.25", "25.03.2026", "25/3/2026", "3/25/2026"}) {
        CHECK(pgn_date(typed).value() == "2026.03.25");
    }
    CHECK(pgn_date("1.2.2026").value() == "2026.02.01");
    CHECK(pgn_date("1972").value() == "1972.??.??");
    CHECK(pgn_date("1972.07.??").value() == "1972.07.??");
    CHECK(pgn_date(" ").value().empty());
    CHECK(pgn_date("01/02/2026").error() == DateFault::Ambiguous);
    for (const char* typed : {"30.02.2026", "yesterday", "1.2.26", "2026-1-2-3", "2026-257-1"}) {
        CHECK(pgn_date(typed).error() == DateFault::NoDate);
    }
}

class RandomEditor {
public:
    explicit RandomEditor(std::uint64_t seed) : random_(seed) {}

    Command any_command(const LiveGame& game) {
        NodeId node = GameTree::root;
        while (!game.tree().children(node).empty() && below(6) > 0) {
            node = game.tree().children(node)[below(game.tree().children(node).size())];
        }
        const MoveList moves = legal_moves(game.shown_position());
        const CommentMark mark{static_cast<CommentMark::Colour>(below(4)),
                               static_cast<Square>(below(3)), static_cast<Square>(below(3))};
        const std::optional<GameEnd> game_end =
            below(2) == 0 ? std::optional(GameEnd{EndReason::Unstated, Black}) : std::nullopt;
        const std::vector<Command> commands{
            command::Browse{node},
            command::PlayLine{{moves.empty() ? Move{} : moves[below(moves.size())]}},
            command::PlayLine{{moves.empty() ? Move{} : moves[0]}},
            command::Amend{edit::SetComment{node, any_words()}},
            command::Amend{edit::ToggleNag{node, static_cast<int>(below(20))}},
            command::Amend{edit::ToggleDrawing{node, mark}},
            command::Amend{edit::PromoteVariation{node}},
            below(3) == 0 ? Command(command::Amend{edit::DeleteFrom{node}}) : command::Browse{node},
            command::Amend{
                edit::SetDetails{{any_words(), any_words()}, any_words(), "1972.??.??", game_end}},
            command::Undo{},
            command::Redo{}};
        return commands[below(commands.size())];
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    std::string any_words() {
        constexpr std::array pieces{"ход",
                                    " ",
                                    "\n",
                                    "\n\n",
                                    "}",
                                    "{",
                                    ";",
                                    "\"",
                                    "\\",
                                    "[Event \"x\"]",
                                    "[%clk 0:00:01]",
                                    "[%",
                                    "]",
                                    "%",
                                    "1-0",
                                    "(",
                                    "🙂",
                                    "\t"};
        std::string words;
        for (std::size_t count = below(8); count > 0; --count) {
            words += pieces.at(below(pieces.size()));
        }
        return words;
    }

    std::mt19937_64 random_;
};

/// Every node with all that it holds, apart from how PGN would write it.
std::string dump_of(const GameTree& tree, NodeId node = GameTree::root) {
    const Annotation& notes = tree.annotation(node);
    std::string text = "(" + to_uci(tree.move(node)) + '|' + notes.comment_before + '|' +
                       notes.comment + '|' +
                       std::to_string(notes.clock.value_or(Millis(-1)).count());
    for (const int nag : notes.nags) {
        text += " $" + std::to_string(nag);
    }
    for (const NodeId child : tree.children(node)) {
        text += dump_of(tree, child);
    }
    return text + ')';
}

std::string dump_of(const GameRecord& game) {
    return to_pgn({game.tags, GameTree()}) + game.players[White].name + game.players[Black].name +
           (game.game_end ? std::to_string(static_cast<int>(game.game_end->reason)) : "*") +
           dump_of(game.tree);
}

TEST_CASE("After any edits, undos and redos the game reads back the same, and all can be undone") {
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        INFO("seed " << seed);
        Table table = analysing(
            "[Event \"Club\"] {Preface} 1. e4 {[%clk 0:05:00] [%eval 0.3]} ({Or} 1. d4 d5 ({Else} "
            "1... f5)) "
            "{Now} e5 $1 2. Nf3 {[%coach 0] Good. [%coach end]} ({Risky:} 2. f4) Nc6",
            seed % 2 == 0 ? std::optional(GameEnd{EndReason::Agreement}) : std::nullopt);
        const std::string original = dump_of(table.game.record());
        RandomEditor editor(seed);
        for (int step = 0; step < 120; ++step) {
            table.send(editor.any_command(table.game));
            const GameRecord& record = table.game.record();
            const PgnGame read = read_first_game(to_pgn({record.tags, record.tree})).value();
            REQUIRE(dump_of(read.tree) == dump_of(record.tree));
            for (const Tag& tag : record.tags) {
                REQUIRE(read.tags.get(tag.name) == tag.value);
            }
            REQUIRE(table.game.tip() == record.tree.line_end());
            for (const NodeId node : record.tree.path_to(table.game.cursor())) {
                REQUIRE(std::ranges::count(record.tree.children(record.tree.parent(node)), node) ==
                        1);
            }
        }
        const std::string edited = dump_of(table.game.record());
        int undone = 0;
        for (; table.game.can_undo(); ++undone) {
            table.send(command::Undo{});
        }
        CHECK(undone > 10);
        CHECK(dump_of(table.game.record()) == original);
        for (; undone > 0; --undone) {
            table.send(command::Redo{});
        }
        CHECK(dump_of(table.game.record()) == edited);
    }
}

}  // namespace
}  // namespace ferz
