#include "company/occasions.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <optional>

#include "analysis/board_facts.hpp"

namespace ferz {
namespace {

/// Less than this, in centipawns, is no gain.
constexpr int half_a_pawn = 50;

bool is_capture_at(const GameTree& tree, NodeId node) {
    return node != GameTree::root && tree.position(tree.parent(node)).is_capture(tree.move(node));
}

/// What the mover keeps of the run of captures that ends at `node`.
int gain_kept(const GameTree& tree, NodeId node) {
    NodeId start = node;
    while (is_capture_at(tree, start)) {
        start = tree.parent(start);
    }
    const Position& now = tree.position(node);
    const Color mover = ~now.side_to_move();
    return material_lead(now, mover) - material_lead(tree.position(start), mover) -
           best_grab(now).gain;
}

std::optional<Occasion> capture_occasion(const GameTree& tree, NodeId node, bool is_mine) {
    using enum Occasion;
    const NodeId last = tree.parent(node);
    const PieceType taken = tree.position(last).captured_by(tree.move(node));
    const PieceType given =
        is_capture_at(tree, last) && tree.move(last).to() == tree.move(node).to()
            ? tree.position(tree.parent(last)).captured_by(tree.move(last))
            : NoPieceType;
    if (given != NoPieceType && taken != Pawn &&
        std::abs(worth(taken) - worth(given)) < half_a_pawn) {
        const Position& now = tree.position(node);
        return taken == Queen && now.pieces(Queen) == 0 ? QueenTrade : Trade;
    }
    const int gain = gain_kept(tree, node);
    if (taken == Pawn) {
        return gain > half_a_pawn ? std::optional(is_mine ? TakesPawn : LosesPawn) : std::nullopt;
    }
    if (gain < worth(Pawn) + half_a_pawn) {
        return std::nullopt;
    }
    if (taken == Queen) {
        return is_mine ? TakesQueen : LosesQueen;
    }
    return is_mine ? TakesPiece : LosesPiece;
}

bool suits(Temperament temperament, const Position& before, Move move, bool is_trade) {
    const Color side = before.side_to_move();
    const PieceType type = type_of(before.piece_on(move.from()));
    const int from = relative_rank(side, move.from());
    const int to = relative_rank(side, move.to());
    const bool is_officer = type != Pawn && type != King;
    const bool is_quiet = !before.is_capture(move) && !move.is_castling();
    const Square king = before.king_square(~side);
    switch (temperament) {
        case Temperament::PushesPawns:
            return is_quiet && type == Pawn && to < 7;
        case Temperament::HopsKnights:
            return type == Knight;
        case Temperament::Retreats:
            return is_quiet && is_officer && to < from;
        case Temperament::BringsQueenOut:
            return type == Queen && to > from && to >= 2;
        case Temperament::GivesChecks:
            return before.after(move).in_check();
        case Temperament::SitsTight:
            return is_quiet && from <= 2 && to <= 2;
        case Temperament::GrabsPawns:
            return before.captured_by(move) == Pawn;
        case Temperament::PlaysGambits:
            return is_quiet && (type == Knight || type == Bishop) && from == 0;
        case Temperament::AttacksKing:
            return is_officer && square_distance(move.to(), king) <= 3 &&
                   square_distance(move.to(), king) < square_distance(move.from(), king);
        case Temperament::Trades:
            return is_trade;
        case Temperament::Cramps:
            return is_quiet && type == Pawn && to >= 4 && to < 7;
        case Temperament::Even:
            return is_officer && from < 4 && to >= 4;
    }
    return false;
}

bool is_ending_position(const Position& position) {
    return count(position.occupied()) <= 14 &&
           count(officers_of(position, White) | officers_of(position, Black)) <= 4;
}

Occasion standing_occasion(const Position& position, Color side) {
    const int lead = material_lead(position, side);
    if (std::abs(lead) < half_a_pawn) {
        return Occasion::Level;
    }
    return lead > 0 ? Occasion::Ahead : Occasion::Behind;
}

}  // namespace

const OccasionTraits& traits_of(Occasion occasion) {
    return *std::ranges::find(all_occasions, occasion, &OccasionTraits::occasion);
}

std::vector<Happening> happenings_at(const GameTree& tree, NodeId node, Color side,
                                     Temperament temperament) {
    using enum Occasion;
    const Position& before = tree.position(tree.parent(node));
    const Position& now = tree.position(node);
    const Move move = tree.move(node);
    if (move.is_null()) {
        return {};
    }
    const bool is_mine = before.side_to_move() == side;
    const bool is_capture = before.is_capture(move);
    const std::optional<Occasion> capture =
        is_capture ? capture_occasion(tree, node, is_mine) : std::nullopt;
    std::vector<Happening> found;
    const auto note = [&](bool is_so, Occasion occasion) {
        if (is_so) {
            found.push_back({occasion, is_capture ? before.captured_by(move) : NoPieceType});
        }
    };
    note(move.promotion() != NoPieceType, is_mine ? Promotes : YouPromote);
    note(is_mine && suits(temperament, before, move, capture == Trade), Habit);
    note(capture.has_value(), capture.value_or(Trade));
    note(now.in_check(), is_mine ? GivesCheck : IsChecked);
    note(move.is_castling(), is_mine ? Castles : YouCastle);
    note(is_mine && is_ending_position(now), Ending);
    note(is_mine && !is_capture, standing_occasion(now, side));
    std::ranges::stable_sort(found, std::greater(), [](const Happening& happening) {
        return traits_of(happening.occasion).gravity;
    });
    return found;
}

}  // namespace ferz
