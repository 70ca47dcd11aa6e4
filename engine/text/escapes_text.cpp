#include "text/escapes_text.hpp"

#include <map>

#include "notation/letters.hpp"
#include "rules/refusal.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

// The failed escapes, gathered so that each cause is named once.
struct EscapeObstacles {
    std::map<Square, Bitboard> guarded_by;
    Bitboard own_pieces = 0;
    Bitboard pinned = 0;
};

EscapeObstacles obstacles_in(const Position& position) {
    EscapeObstacles obstacles;
    for (const Refusal& escape : failed_escapes(position)) {
        if (escape.reason == RefusalReason::KingIntoCheck) {
            obstacles.guarded_by[escape.culprit] |= bit(escape.attempt.to);
        } else if (escape.reason == RefusalReason::OwnPieceOnTarget) {
            obstacles.own_pieces |= bit(escape.attempt.to);
        } else if (escape.reason == RefusalReason::Pinned) {
            obstacles.pinned |= bit(escape.attempt.from);
        }
    }
    return obstacles;
}

std::string why_no_rescue(const Language& language, const Position& position, Bitboard pinned) {
    if (several(position.checkers())) {
        return language.tr("No capture or block can stop a double check.");
    }
    if (several(pinned)) {
        return language.format("The pieces on {} are pinned and can't help.",
                               square_list(language, pinned));
    }
    if (pinned != 0) {
        const Square square = first_square(pinned);
        const PieceType type = type_of(position.piece_on(square));
        return capitalized(language.sentence(
            "The {piece} on {square} is pinned and can't help.",
            {{"piece", piece_name(language, type)}, {"square", square_name(square)}}));
    }
    if (position.in_check()) {
        return language.tr("Nothing can take the attacker or block the check.");
    }
    return language.tr("Nothing else can move.");
}

}  // namespace

std::string escapes_text(const Language& language, const Position& position) {
    const EscapeObstacles obstacles = obstacles_in(position);
    std::string text;
    for (const auto& [guard, squares] : obstacles.guarded_by) {
        text += capitalized(language.sentence(
                    "The {piece} on {square} guards {squares}.",
                    {{"piece", piece_name(language, type_of(position.piece_on(guard)))},
                     {"square", square_name(guard)},
                     {"squares", square_list(language, squares)}})) +
                ' ';
    }
    if (const Bitboard own = obstacles.own_pieces; several(own)) {
        text +=
            language.format("The king's own pieces stand on {}.", square_list(language, own)) + ' ';
    } else if (own != 0) {
        text +=
            language.format("The king's own piece stands on {}.", square_list(language, own)) + ' ';
    }
    return text + why_no_rescue(language, position, obstacles.pinned);
}

}  // namespace ferz
