#include "coach/ending_drill.hpp"

#include <algorithm>

#include "coach/refutation.hpp"
#include "endings/ending_tables.hpp"
#include "eval/endgames.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using EndingRemark = TaskFeedback::Kind;

// An extra pawn that leads nowhere scores less than this.
constexpr Score decisive_lead = 250;
constexpr Score no_lead = 60;

// With four men at most this is the tables' word, and their most stubborn move.
SearchLine game_end_line(Analyst& analyst, const TaskSpot& spot, const PositionInGame& situation) {
    return analyst.best_lines(situation, 1, spot.setting.ending_nodes).lines.front();
}

Move ending_reply(Analyst& analyst, const TaskSpot& spot, const PositionInGame& situation,
                  Move engines_choice) {
    const PositionInGame next = situation.after(engines_choice);
    const bool gives_up =
        spot.task.goal == TaskGoal::Hold && occurrences(next.position, next.earlier) > 1;
    return gives_up ? game_end_line(analyst, spot, situation).moves.front() : engines_choice;
}

// For a position that is won, with the loser to move.
bool only_the_mate_is_left(const TaskSpot& spot, const Position& position, Move last) {
    const Position& start = spot.task.start();
    const Color loser = position.side_to_move();
    if (has_bare_king(start) && start.pieces(Pawn) == 0) {
        return false;
    }
    if (last.promotion() == Queen) {
        return position.pieces(loser, Queen) == 0 && best_capture_gain(position, last.to()) == 0;
    }
    return !several(position.pieces(loser)) && position.straight_sliders() != 0;
}

// Whether a move that scores `played` has thrown away what the best move keeps.
bool has_slipped(TaskGoal goal, Score played, Score best) {
    if (goal == TaskGoal::Win) {
        return played <= no_lead || best >= played + decisive_lead;
    }
    // A lone pawn may hold against a queen, so even a large deficit proves nothing by itself.
    return played <= -known_win || (best > -decisive_lead && best >= played + decisive_lead / 2);
}

bool is_drawn_on_the_board(const PositionInGame& situation, Color attacker) {
    return status_of(situation.position, situation.earlier) != Status::Ongoing ||
           claims_in(situation.position, situation.earlier).any() ||
           !has_mating_material(situation.position, attacker);
}

// The search of this position has fetched its table.
bool is_saved_by_fifty_moves(const Position& position) {
    const std::optional<ExactResult> exact = ending_tables().ready_for(position).result(position);
    return exact && exact->outcome != exact->with_no_limit;
}

Ruling out_of_moves(const TaskSpot& spot, Move move) {
    Ruling ruling = Ruling::saying(EndingRemark::FiftyMoves, spot, move);
    ruling.feedback->starts_again = true;
    return ruling;
}

}  // namespace

std::optional<Ruling> ending_at_sight(const TaskSpot& spot, Move move) {
    const PositionInGame after = spot.situation().after(move);
    if (is_checkmate(after.position)) {
        return Ruling::solved();
    }
    if (spot.task.goal == TaskGoal::Hold) {
        return is_drawn_on_the_board(after, after.position.side_to_move())
                   ? std::optional(Ruling::solved())
                   : std::nullopt;
    }
    if (count_legal_moves(after.position) == 0) {
        return Ruling::saying(EndingRemark::Stalemate, spot, move);
    }
    const Claims claims = claims_in(after.position, after.earlier);
    if (!claims.any()) {
        return std::nullopt;
    }
    return claims.fifty_moves ? out_of_moves(spot, move)
                              : Ruling::saying(EndingRemark::Repetition, spot, move);
}

Ruling ending_ruling(Analyst& analyst, const TaskSpot& spot, Move move) {
    const TaskGoal goal = spot.task.goal;
    const PositionInGame after = spot.situation().after(move);
    // With no past, or a position that comes back once would count as drawn.
    const SearchLine answer = game_end_line(analyst, spot, {after.position});
    if (goal == TaskGoal::Win && is_saved_by_fifty_moves(after.position)) {
        return out_of_moves(spot, move);
    }
    const Score played = -answer.score;
    if (goal == TaskGoal::Win ? played < decisive_lead : played <= -decisive_lead) {
        const Score best = game_end_line(analyst, spot, {spot.position()}).score;
        if (has_slipped(goal, played, best)) {
            Ruling ruling = Ruling::saying(
                goal == TaskGoal::Win ? EndingRemark::WinSlipped : EndingRemark::DrawSlipped, spot,
                move, answer_to_show(Line(after.position, answer.moves)));
            ruling.feedback->starts_again =
                goal == TaskGoal::Win ? best <= no_lead : best <= -known_win;
            return ruling;
        }
    }
    if (goal == TaskGoal::Win ? only_the_mate_is_left(spot, after.position, move)
                              : spot.moves_left() == 1) {
        return Ruling::solved();
    }
    const Move reply = ending_reply(analyst, spot, after, answer.moves.front());
    if (goal == TaskGoal::Win && count_legal_moves(after.position.after(reply)) == 0) {
        return Ruling::saying(EndingRemark::WinSlipped, spot, move, {reply});
    }
    const bool is_held = goal == TaskGoal::Hold &&
                         is_drawn_on_the_board(after.after(reply), after.position.side_to_move());
    return {.reply = reply, .solves = is_held};
}

Move ending_move(Analyst& analyst, const TaskSpot& spot) {
    const Move best = game_end_line(analyst, spot, spot.situation()).moves.front();
    const auto holds = [&](Move move) {
        return ending_at_sight(spot, move) || !ending_ruling(analyst, spot, move).is_wrong();
    };
    if (spot.task.goal == TaskGoal::Win || holds(best)) {
        return best;
    }
    // The judge looks one ply further, and a hint must never be a move that it takes back.
    const MoveList moves = legal_moves(spot.position());
    const auto* found = std::ranges::find_if(moves, holds);
    return found == moves.end() ? best : *found;
}

}  // namespace ferz
