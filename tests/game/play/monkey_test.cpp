#include "support/monkey.hpp"

#include <semaphore>

#include "play/computer_seat.hpp"
#include "support/executor.hpp"
#include "table.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

/// Sends the live game every kind of command, fitting or not, while the computer thinks.
class GameMonkey : public test::Monkey {
public:
    GameMonkey() : Monkey(20'000) { new_game(); }

    void step() {
        table_.events.clear();
        table_.now += Millis(one_in(400) ? below(90'000) : below(300));
        table_.send(any_command());
        test::require_board_to_match_record(game());
        attend();
        if (one_in(30)) {
            await_reply();
        }
        if (one_in(game().record().game_end ? 30 : 1500)) {
            endings += game().record().game_end ? 1 : 0;
            new_game();
        }
    }

    long replies = 0;
    long endings = 0;

private:
    const LiveGame& game() const { return table_.game; }

    void new_game() {
        constexpr std::array<std::string_view, 5> starts{
            start_fen, start_fen, "r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 20",
            "rk5r/pp4pp/8/8/8/8/PP4PP/RK5R b HAha - 0 1", "6k1/8/5K2/8/8/8/8/R7 w - - 90 80"};
        constexpr std::array<std::optional<Color>, 3> computers{White, Black, std::nullopt};
        seat_.leave();
        table_ =
            test::Table({any_of(starts), any_of(computers), any_of(std::array{"", "1", "3+2"})});
    }

    void attend() {
        const ComputerSeat::Manner manner{.engine = {.thinking_time = 5ms}, .pace = Pace::AtOnce};
        for (const Command& command : seat_.attend(game(), table_.now, manner)) {
            replies += std::holds_alternative<command::ComputerMove>(command) ? 1 : 0;
            table_.send(command);
            test::require_board_to_match_record(game());
        }
    }

    void await_reply() {
        while (seat_.is_thinking()) {
            REQUIRE(answered_.try_acquire_for(60s));
            attend();
        }
    }

    NodeId any_node() {
        NodeId node = GameTree::root;
        while (!game().tree().children(node).empty() && !one_in(20)) {
            node = any_of(game().tree().children(node));
        }
        return node;
    }

    /// Legal where there is such a move, but for one time in eight.
    Move any_move(const Position& position) {
        const MoveList moves = legal_moves(position);
        return moves.empty() || one_in(8) ? Move::from_bits(below(1 << 16)) : any_of(moves);
    }

    Command any_command() {
        if (one_in(2)) {
            const Move move = any_move(game().shown_position());
            return command::Play{{move.from(), move.to(), move.promotion()}};
        }
        const NodeId node = any_node();
        const Color side = any_of(colors);
        const std::array<Command, std::variant_size_v<Command>> commands{
            command::Play{},
            command::ComputerMove{any_move(game().position())},
            command::CancelPremove{},
            command::TakeBack{},
            one_in(10) ? Command(command::OfferDraw{side}) : command::Tick{},
            command::Answer{one_in(2)},
            command::ClaimDraw{},
            one_in(30) ? Command(command::Resign{side}) : command::Resume{},
            command::Pause{},
            command::Resume{},
            command::Tick{},
            command::Browse{one_in(4) ? node : game().tip()},
            command::Flip{},
            command::SetMode{one_in(5) ? GameMode::Analysis : GameMode::Play},
            command::Reseat{any_of(std::array{200, 400, 800, 1200, full_strength_rating}),
                            one_in(2) ? "" : "Guest", "}"},
            command::MarkAssisted{},
            command::ReplaceNotes{with_notes(game().tree(), node)},
            command::PlayLine{{any_move(game().shown_position())}},
            command::Amend{one_in(2) ? GameEdit(edit::DeleteFrom{node})
                                     : edit::PromoteVariation{node}},
            command::Undo{},
            command::Redo{}};
        return any_of(commands);
    }

    GameTree with_notes(GameTree tree, NodeId node) {
        tree.annotation(node).comment = "}";
        if (const MoveList moves = legal_moves(tree.position(node)); !moves.empty()) {
            tree.add(node, any_of(moves));
        }
        return tree;
    }

    test::Table table_;
    std::counting_semaphore<> answered_{0};
    ComputerSeat seat_{test::executor(), [this] { answered_.release(); }};
};

}  // namespace

TEST_CASE("Whatever a monkey commands, the board equals a replay of the record", "[monkey]") {
    GameMonkey monkey;
    for (long step = 0; step < monkey.steps(); ++step) {
        monkey.step();
    }
    // Otherwise it has stopped reaching what it is here to test.
    CHECK(monkey.replies > monkey.steps() / 1000);
    CHECK(monkey.endings > monkey.steps() / 5000);
}
