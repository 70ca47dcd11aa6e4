#include "coach/task_judge.hpp"

#include <algorithm>

#include "coach/ending_drill.hpp"
#include "coach/opening_drill.hpp"
#include "coach/refutation.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using Remark = TaskFeedback::Kind;

template <typename Test>
Move first_legal_move(const Position& position, Test test) {
    const MoveList moves = legal_moves(position);
    const auto* found = std::find_if(moves.begin(), moves.end(), test);
    return found == moves.end() ? Move{} : *found;
}

// The first step of a shortest way to any of the targets. It searches outward from them.
Square first_step_to(const Position& position, Square from, Bitboard targets) {
    const Piece piece = position.piece_on(from);
    const Bitboard occupied = position.occupied() ^ bit(from);
    for (Bitboard ring = targets, seen = targets; ring != 0; seen |= ring) {
        if (const Bitboard steps = attacks(piece, from, occupied) & ring) {
            return first_square(steps);
        }
        Bitboard next = 0;
        for (const Square square : Squares(ring)) {
            next |= attacks(piece, square, occupied);
        }
        ring = next & ~seen & ~occupied;
    }
    return from;
}

Ruling wrong_piece(const TaskSpot& spot, Move move, Square right_one) {
    Ruling ruling = Ruling::saying(Remark::WrongPiece, spot, move);
    ruling.feedback->square = right_one;
    return ruling;
}

Ruling visit_ruling(const TaskSpot& spot, Move move) {
    if (move.from() != spot.visitor) {
        return wrong_piece(spot, move, spot.visitor);
    }
    const Position after = spot.position().after(move);
    if ((spot.squares_left & ~bit(move.to())) == 0) {
        return Ruling::solved();
    }
    if (!after.in_check()) {
        return {.reply = Move::null()};
    }
    if (const Move step = first_legal_move(after, [&](Move m) { return !after.is_capture(m); })) {
        return {.reply = step};
    }
    const MoveList captures = legal_moves(after);
    return captures.empty() ? Ruling::saying(Remark::UnaskedMate, spot, move)
                            : Ruling::saying(Remark::TakesThePiece, spot, move, {captures[0]});
}

bool is_listed_move(const TaskSpot& spot, Move move) {
    return spot.scripted() && std::ranges::any_of(spot.task.moves[spot.plies], [&](MoveAttempt a) {
               return try_move(spot.position(), a).value_or(Move{}) == move;
           });
}

Ruling as_good_as_listed(const TaskSpot& spot, Move move) {
    Ruling ruling = Ruling::saying(Remark::AsGood, spot, move);
    ruling.feedback->model = spot.scripted();
    ruling.solves = true;
    return ruling;
}

Ruling listed_ruling(const TaskSpot& spot, Move move) {
    const std::size_t plies_left = spot.task.moves.size() - spot.plies;
    if (plies_left == 1) {
        return Ruling::solved();
    }
    if (move != spot.scripted()) {
        return as_good_as_listed(spot, move);
    }
    const Move reply =
        try_move(spot.position().after(move), spot.task.moves[spot.plies + 1].front()).value();
    if (plies_left == 2) {
        return {.reply = reply, .solves = true};
    }
    return {TaskFeedback{Remark::RightSoFar}, reply};
}

// How a move differs from the one that a prompt describes.
Ruling off_the_prompt(const TaskSpot& spot, Move move) {
    const Position& position = spot.position();
    const Move wanted = spot.scripted();
    const bool is_for_this_piece =
        std::ranges::any_of(spot.task.moves[spot.plies],
                            [&](MoveAttempt listed) { return listed.from == move.from(); });
    if (wanted.is_castling() && !move.is_castling()) {
        return Ruling::saying(Remark::NotCastling, spot, move);
    }
    if (!is_for_this_piece && position.piece_on(move.from()) != position.piece_on(wanted.from())) {
        return wrong_piece(spot, move, wanted.from());
    }
    if (move.from() == wanted.from() && move.to() == wanted.to()) {
        return Ruling::saying(Remark::WrongPromotion, spot, move);
    }
    const bool misses_capture = position.is_capture(wanted) && !position.is_capture(move);
    return Ruling::saying(misses_capture ? Remark::NoCapture : Remark::WrongTarget, spot, move);
}

// Any sound move mends a real mistake. After an inaccuracy it could be no better than that was.
bool mends_mistake(Analyst& analyst, const TaskSpot& spot, const Decision& decision,
                   const Judgement& tried) {
    if (tried.move() == spot.task.mistake || tried.is_fault()) {
        return false;
    }
    return tried.is_good_enough() ||
           (spot.plies == 0 &&
            judge_against(analyst, decision, spot.task.mistake, spot.scripted()).verdict >=
                Verdict::Mistake);
}

// The listed moves from here on, or the search's where the task lists too few to show a point.
Line solution_line(const TaskSpot& spot, const Judgement& judgement) {
    TaskSpot ahead = spot;
    std::vector<Move> moves;
    for (; ahead.scripted(); ahead.play(moves.back())) {
        moves.push_back(ahead.scripted());
    }
    const bool is_short = moves.size() < 3 && spot.task.goal == TaskGoal::Find &&
                          judgement.best.moves.front() == spot.scripted();
    return is_short ? judgement.best_line() : Line(spot.position(), moves);
}

Ruling unlisted_ruling(Analyst& analyst, const TaskSpot& spot, Move move) {
    const Decision decision(spot.game, spot.node, spot.setting.rating);
    const Judgement judgement = judge_against(analyst, decision, move, spot.scripted());
    if (spot.task.goal == TaskGoal::Find &&
        (spot.task.mistake ? mends_mistake(analyst, spot, decision, judgement)
                           : is_as_good(judgement))) {
        return as_good_as_listed(spot, move);
    }
    TaskFeedback feedback = refutation_of(judgement);
    const bool loses_something =
        feedback.kind == Remark::TakesThePiece ||
        (feedback.judgement && feedback.judgement->causes.front().theme() < Theme::Development);
    // A mistake of the player's own has no one idea: any sound move mends it.
    if (!spot.task.is_dictated && !spot.task.mistake) {
        feedback.shortfall = shortfall_of(solution_line(spot, judgement), move);
    }
    if (spot.task.goal == TaskGoal::Moves && !loses_something) {
        Ruling ruling = off_the_prompt(spot, move);
        ruling.feedback->shortfall = feedback.shortfall;
        return ruling;
    }
    return {std::move(feedback)};
}

// The plainest way out of check: the best capture, and otherwise a move that gives nothing away.
Move plainest_defence(const Position& position) {
    const MoveList moves = legal_moves(position);
    return *std::ranges::max_element(moves, {},
                                     [&](Move move) { return exchange_value(position, move); });
}

std::optional<Ruling> mate_at_sight(const TaskSpot& spot, Move move) {
    const Position after = spot.position().after(move);
    if (count_legal_moves(after) == 0) {
        return after.in_check() ? Ruling::solved() : Ruling::saying(Remark::Stalemate, spot, move);
    }
    if (spot.moves_left() == 1) {
        return after.in_check()
                   ? Ruling::saying(Remark::CheckIsAnswered, spot, move, {plainest_defence(after)})
                   : Ruling::saying(Remark::MateNeedsCheck, spot, move);
    }
    return move == spot.scripted() ? std::optional(listed_ruling(spot, move)) : std::nullopt;
}

Ruling longer_mate_ruling(Analyst& analyst, const TaskSpot& spot, Move move) {
    const SearchLine defence = analyst.study(spot.situation().after(move));
    const int moves_left = spot.moves_left() - 1;
    if (defence.score <= mated_in(2 * moves_left)) {
        return {TaskFeedback{Remark::RightSoFar}, defence.moves.front()};
    }
    Ruling ruling = Ruling::saying(Remark::MateIsParried, spot, move, {defence.moves.front()});
    ruling.feedback->model = spot.scripted();
    return ruling;
}

}  // namespace

std::optional<Ruling> ruling_at_sight(const TaskSpot& spot, Move move) {
    const Position after = spot.position().after(move);
    switch (spot.task.goal) {
        case TaskGoal::Click:
        case TaskGoal::Refused:
            return Ruling::saying(Remark::Allowed, spot, move);
        case TaskGoal::Visit:
            return visit_ruling(spot, move);
        case TaskGoal::Check:
            return after.in_check() ? Ruling::solved()
                                    : Ruling::saying(Remark::NoCheck, spot, move);
        case TaskGoal::Mate:
            return mate_at_sight(spot, move);
        case TaskGoal::Moves:
        case TaskGoal::Find:
            if (is_listed_move(spot, move)) {
                return listed_ruling(spot, move);
            }
            break;
        case TaskGoal::Win:
        case TaskGoal::Hold:
            return ending_at_sight(spot, move);
        case TaskGoal::Opening:
            break;
    }
    if (count_legal_moves(after) > 0) {
        return std::nullopt;
    }
    if (!after.in_check()) {
        return Ruling::saying(Remark::Stalemate, spot, move);
    }
    if (spot.task.goal == TaskGoal::Opening) {
        return Ruling::solved();
    }
    return spot.task.goal == TaskGoal::Find ? as_good_as_listed(spot, move)
                                            : Ruling::saying(Remark::UnaskedMate, spot, move);
}

Ruling ruling_on(Analyst& analyst, const TaskSpot& spot, Move move) {
    if (std::optional<Ruling> ruling = ruling_at_sight(spot, move)) {
        return std::move(*ruling);
    }
    switch (spot.task.goal) {
        case TaskGoal::Mate:
            return longer_mate_ruling(analyst, spot, move);
        case TaskGoal::Win:
        case TaskGoal::Hold:
            return ending_ruling(analyst, spot, move);
        case TaskGoal::Opening:
            return opening_ruling(analyst, spot, move);
        default:
            return unlisted_ruling(analyst, spot, move);
    }
}

std::optional<MoveAttempt> next_step_at_sight(const TaskSpot& spot) {
    const Position& position = spot.position();
    Move move = spot.scripted();
    switch (spot.task.goal) {
        case TaskGoal::Click:
            return MoveAttempt{first_square(spot.squares_left), first_square(spot.squares_left)};
        case TaskGoal::Visit:
            return MoveAttempt{spot.visitor,
                               first_step_to(position, spot.visitor, spot.squares_left)};
        case TaskGoal::Refused:
            return spot.task.moves.front().front();
        case TaskGoal::Check:
            move = first_legal_move(position, [&](Move m) { return position.after(m).in_check(); });
            break;
        case TaskGoal::Opening:
            move = repertoire_move(spot.task, position);
            break;
        case TaskGoal::Mate:
        case TaskGoal::Win:
            move = move ? move : mating_move(position);
            break;
        default:
            break;
    }
    return move ? std::optional(attempt_of(move, position.variant())) : std::nullopt;
}

MoveAttempt next_step(Analyst& analyst, const TaskSpot& spot) {
    if (const std::optional<MoveAttempt> step = next_step_at_sight(spot)) {
        return *step;
    }
    if (spot.task.goal == TaskGoal::Win || spot.task.goal == TaskGoal::Hold) {
        return attempt_of(ending_move(analyst, spot));
    }
    return attempt_of(analyst.study(spot.situation()).moves.front(), spot.position().variant());
}

}  // namespace ferz
