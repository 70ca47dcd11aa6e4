#include "opponent/shortlist.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "opponent/features.hpp"
#include "opponent/tactics.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

/// The pieces of `side` that are attacked by a cheaper piece, or attacked and unguarded.
Bitboard loose_pieces(const Position& position, Color side) {
    Bitboard loose = 0;
    const Bitboard attacked = position.attacked_by(~side, position.occupied());
    for (const Square square : Squares(position.pieces(side) & ~position.pieces(King) & attacked)) {
        const int worth = exchange_values[type_of(position.piece_on(square))];
        bool is_loose = position.attackers(side, square) == 0;
        for (const Square from :
             Squares(position.attackers(~side, square) & ~position.pieces(King))) {
            is_loose = is_loose || exchange_values[type_of(position.piece_on(from))] < worth;
        }
        loose |= is_loose ? bit(square) : 0;
    }
    return loose;
}

int wing_of(Square king) {
    return int{file_of(king) > 2} + int{file_of(king) > 4};
}

class ShortlistDescriber {
public:
    ShortlistDescriber(const GameSoFar& game, const Glance& glance, const Recollection& earlier)
        : game_(game),
          glance_(glance),
          earlier_(earlier),
          board_(game.position()),
          us_(board_.side_to_move()) {}

    void describe_position(std::vector<FeatureId>& features) const {
        namespace f = position_feature;
        for (std::size_t plies = 1; plies <= 4; ++plies) {
            const PastMove past = game_.plies_ago(plies);
            if (past.move && plies <= 2) {
                features.push_back(f::earlier_origin(plies - 1, seen(past.move.from())));
            }
            if (past.move && plies >= 2) {
                features.push_back(
                    f::earlier_target(plies - 2, past.piece, seen(past.move.destination())));
            }
        }
        describe_attacks(features);
        for (std::size_t turn = 0; turn < earlier_.size(); ++turn) {
            const Glance& then = *earlier_[turn];
            const Move played = game_.plies_ago(remembered_plies[turn]).move;
            features.push_back(f::earlier_surprise(turn, chance_step(then.chance_of(played))));
            if (!then.ideas().empty() && then.ideas().front().move != played) {
                const Idea& natural = then.ideas().front();
                features.push_back(f::passed_by(turn, chance_step(natural.chance),
                                                then.position().is_capture(natural.move)));
            }
        }
        features.push_back(
            f::choice(chance_step(glance_.ideas().front().chance), glance_.ideas().size() / 6));
    }

    void describe_looks(std::size_t rank, std::vector<FeatureId>& features) const {
        namespace f = move_feature;
        const auto [move, chance] = glance_.ideas()[rank];
        const int last_turn = chance_step(earlier_[1]->chance_of(move));
        features.insert(features.end(),
                        {f::first_look(rank, std::min(-3 * std::log(chance + 1e-9) + 1e-3, 15.0)),
                         f::looked_before(chance_step(chance), last_turn, board_.is_capture(move)),
                         f::looked_twice(last_turn, chance_step(earlier_[2]->chance_of(move))),
                         f::declined(piece_of(move), last_turn, force_of(move))});
        // What the other side had in mind, and did not play.
        for (const Idea& theirs : earlier_[0]->ideas()) {
            const Square target = theirs.move.to();
            if (theirs.move != game_.plies_ago(1).move &&
                (target == move.from() || target == move.to() || theirs.move.from() == move.to())) {
                features.push_back(
                    f::forestalls(chance_step(theirs.chance),
                                  int{target == move.from()} + 2 * int{target == move.to()}));
                break;
            }
        }
        describe_rest(move, features);
    }

    /// Returns the material that the move ends with.
    int describe_tactics(Move move, std::vector<FeatureId>& features) const {
        const Position after = board_.after(move);
        const Tactics tactics = tactics_after(after);
        if (tactics.wins > 0) {
            features.push_back(
                move_feature::wins_by_force(gain_step(tactics.wins), force_of(move)));
        }
        if (tactics.loses > 0) {
            features.push_back(
                move_feature::loses_by_force(gain_step(tactics.loses), force_of(move)));
        }
        return tactics.wins - tactics.loses - settled_material_lead(after);
    }

    void describe_surroundings(Move move, std::vector<FeatureId>& features) const {
        namespace f = move_feature;
        const Square from = move.from();
        const Square to = move.destination();
        const Bitboard others = board_.occupied() & ~bit(from);
        for (const Square square : Squares(others)) {
            const auto beside = [&](const auto& family, Square centre, int reach) {
                if (square != centre && square_distance(square, centre) <= reach) {
                    features.push_back(family(
                        piece_of(move), coloured(square), file_of(square) - file_of(centre) + reach,
                        relative_rank(us_, square) - relative_rank(us_, centre) + reach));
                }
            };
            beside(f::near_target, to, 2);
            beside(f::near_origin, from, 1);
        }
        for (const Square square :
             Squares(attacks(board_.piece_on(from), to, others) & board_.pieces(~us_))) {
            features.push_back(f::aims_at(piece_of(move), seen(square)));
        }
        features.push_back(f::kings_wings(piece_of(move), file_of(to),
                                          wing_of(board_.king_square(us_)),
                                          wing_of(board_.king_square(~us_))));
    }

private:
    Square seen(Square square) const { return relative_square(us_, square); }
    PieceType piece_of(Move move) const { return type_of(board_.piece_on(move.from())); }
    int coloured(Square square) const {
        return 2 * type_of(board_.piece_on(square)) + int{contains(board_.pieces(us_), square)};
    }
    int force_of(Move move) const {
        return int{board_.is_capture(move)} + 2 * int{checks_directly(board_, move)};
    }

    /// A piece that was loose a turn ago, and still is, has probably not been noticed.
    void describe_attacks(std::vector<FeatureId>& features) const {
        const Glance& last_turn = *earlier_[1];
        for (const Color side : colors) {
            for (const Square square :
                 Squares(board_.pieces(side) & board_.attacked_by(~side, board_.occupied()))) {
                features.push_back(position_feature::under_attack(coloured(square), seen(square)));
            }
            const Bitboard were_loose =
                last_turn.ideas().empty() ? 0 : loose_pieces(last_turn.position(), side);
            for (const Square square : Squares(loose_pieces(board_, side))) {
                features.push_back(position_feature::standing_prey(
                    side == us_, type_of(board_.piece_on(square)), contains(were_loose, square)));
            }
        }
    }

    /// How long the piece has stood, and how often it has moved of late.
    void describe_rest(Move move, std::vector<FeatureId>& features) const {
        constexpr unsigned turns_recalled = 16;
        Square square = move.from();
        unsigned rest = 4 * turns_recalled;
        int journeys = 0;
        for (unsigned turn = 1; turn <= turns_recalled; ++turn) {
            const Move past = game_.plies_ago(2 * turn).move;
            if (past && past.destination() == square) {
                square = past.from();
                rest = std::min(rest, turn);
                ++journeys;
            }
        }
        features.push_back(move_feature::rested(piece_of(move), std::bit_width(rest), journeys));
    }

    const GameSoFar& game_;
    const Glance& glance_;
    const Recollection& earlier_;
    const Position& board_;
    Color us_;
};

}  // namespace

int chance_step(double chance) {
    constexpr std::array bounds{0.0, 0.003, 0.01, 0.025, 0.05, 0.1, 0.2, 0.4, 0.7};
    return static_cast<int>(std::ranges::lower_bound(bounds, chance) - bounds.begin());
}

Shortlist::Shortlist(const GameSoFar& game, const Glance& glance, const Recollection& earlier)
    : position(glance.position_features().begin(), glance.position_features().end()),
      moves(std::min(glance.ideas().size(), most_moves)) {
    constexpr std::size_t usual_length = 64;
    const ShortlistDescriber describer(game, glance, earlier);
    describer.describe_position(position);
    std::vector<int> leads(moves.size());
    for (std::size_t rank = 0; rank < moves.size(); ++rank) {
        const Move move = glance.ideas()[rank].move;
        const FeatureSpan known = glance.features_of_idea(rank);
        moves[rank].reserve(usual_length);
        moves[rank].assign(known.begin(), known.end());
        describer.describe_looks(rank, moves[rank]);
        describer.describe_surroundings(move, moves[rank]);
        leads[rank] = describer.describe_tactics(move, moves[rank]);
    }
    const int best = std::ranges::max(leads);
    for (std::size_t rank = 0; rank < moves.size(); ++rank) {
        moves[rank].push_back(move_feature::falls_short(
            gain_step(best - leads[rank]), gain_step(best - material_lead(game.position()))));
    }
}

}  // namespace ferz
