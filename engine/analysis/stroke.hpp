#pragma once

#include <initializer_list>
#include <vector>

#include "analysis/features.hpp"
#include "analysis/terrain.hpp"
#include "analysis/threats.hpp"
#include "rules/exchange.hpp"

namespace ferz {

using Aim = std::optional<Tactic>;

/// The first move of a line, as the finders of aims look at it.
struct Stroke {
    const Line& line;
    const ThreatAccount& threats;
    Color us = line.attacker();
    Color them = ~us;
    Move move = line.move(0);
    const Position& before = line.before(0);
    const Position& after = line.after(0);
    BoardPiece piece = piece_at(after, move.destination());
    BoardPiece their_king = piece_at(after, after.king_square(them));
    /// The piece is not taken at once, and does not stand to be taken back either.
    bool stays = !line.captures_on(1, piece.square) &&
                 (!line.captures(0) || exchange_at_least(before, move, 1));
    bool is_quiet = !line.captures(0) && !move.is_castling() && !after.in_check();

    Aim if_so(bool holds, Motif motif, BoardPiece target = {}, BoardPiece other = {},
              int length = 1) const {
        return holds ? Aim(Tactic{motif, 0, length, piece, target, other}) : std::nullopt;
    }

    Aim concerning(Motif motif, Move about, BoardPiece target = {}) const {
        return Tactic{motif, 0, 1, piece, target, {}, about};
    }

    bool has_queen() const { return before.pieces(us, Queen) != 0; }

    /// The enemy pieces that the piece attacks and did not before.
    Bitboard fresh_victims() const {
        return victims_of(after, piece.square) & ~victims_of(before, move.from());
    }

    /// The plies of the exchange that the move starts or offers.
    int exchange_plies() const {
        int plies = 1;
        while (plies < 4 && line.captures_on(plies, piece.square)) {
            ++plies;
        }
        return plies;
    }

    void add(std::vector<Tactic>& aims,
             std::initializer_list<Aim (*)(const Stroke&)> finders) const {
        for (const auto find : finders) {
            if (const Aim aim = find(*this)) {
                aims.push_back(*aim);
            }
        }
    }
};

/// Threats made and met, and moves prepared and prevented.
void add_threat_aims(const Stroke& stroke, std::vector<Tactic>& aims);
/// Attacks on a king, its safety, and its work in an ending.
void add_king_aims(const Stroke& stroke, std::vector<Tactic>& aims);
void add_pawn_aims(const Stroke& stroke, std::vector<Tactic>& aims);
/// Better squares, and trades.
void add_piece_aims(const Stroke& stroke, std::vector<Tactic>& aims);

}  // namespace ferz
