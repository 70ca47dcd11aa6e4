// What was played, and what came to mind, on the last turns.

#include <algorithm>
#include <bit>
#include <cmath>

#include "opponent/shortlist.hpp"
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

/// A glance's chances, added up by the square that a move leaves and by the one that it goes to.
struct SquareAppeal {
    explicit SquareAppeal(const Glance& glance) {
        for (const auto& [move, chance] : glance.ideas()) {
            from[move.from()] += chance;
            to[move.to()] += chance;
        }
    }

    std::array<double, 64> from{};
    std::array<double, 64> to{};
};

class MemoryDescriber {
public:
    explicit MemoryDescriber(const FrameOfMind& mind)
        : mind_(mind), game_(mind.game), now_(mind.glance), last_turn_(*mind.earlier[1]) {}

    void describe_position(std::vector<FeatureId>& features) const {
        namespace f = position_feature;
        for (std::size_t plies = 1; plies <= 4; ++plies) {
            const PastMove past = game_.plies_ago(plies);
            if (past.move && plies <= 2) {
                features.push_back(f::earlier_origin(plies - 1, mind_.seen(past.move.from())));
            }
            if (past.move && plies >= 2) {
                features.push_back(
                    f::earlier_target(plies - 2, past.piece, mind_.seen(past.move.destination())));
            }
        }
        for (std::size_t turn = 0; turn < mind_.earlier.size(); ++turn) {
            const Glance& then = *mind_.earlier[turn];
            const Move played = game_.plies_ago(remembered_plies[turn]).move;
            features.push_back(f::earlier_surprise(turn, chance_step(then.chance_of(played))));
            if (!then.ideas().empty() && then.ideas().front().move != played) {
                const Idea& natural = then.ideas().front();
                features.push_back(f::passed_by(turn, chance_step(natural.chance),
                                                then.position().is_capture(natural.move)));
            }
        }
        const std::vector<Idea>& ideas = mind_.glance.ideas();
        features.push_back(f::choice(chance_step(ideas.front().chance), ideas.size() / 6));
        describe_prey(features);
    }

    void describe_move(std::size_t rank, std::vector<FeatureId>& features) const {
        const Move move = mind_.glance.ideas()[rank].move;
        describe_looks(rank, features);
        describe_their_ideas(move, features);
        describe_journey(move, features);
        describe_sequence(move, features);
        describe_echoes(move, features);
    }

private:
    /// A piece that was loose a turn ago, and still is, has probably not been noticed.
    void describe_prey(std::vector<FeatureId>& features) const {
        const Glance& then = *mind_.earlier[1];
        for (const Color side : colors) {
            const Bitboard were_loose =
                then.ideas().empty() ? 0 : loose_pieces(then.position(), side);
            for (const Square square : Squares(loose_pieces(mind_.board(), side))) {
                features.push_back(position_feature::standing_prey(
                    side == mind_.mover(), mind_.type_on(square), contains(were_loose, square)));
            }
        }
    }

    void describe_looks(std::size_t rank, std::vector<FeatureId>& features) const {
        namespace f = move_feature;
        const auto [move, chance] = mind_.glance.ideas()[rank];
        const bool captures = mind_.board().is_capture(move);
        std::array<int, remembered_plies.size()> steps{};
        double passed_over = 0;
        int turns_legal = 0;
        for (std::size_t turn = 1; turn < steps.size(); ++turn) {
            const double then = mind_.earlier[turn]->chance_of(move);
            steps[turn] = chance_step(then);
            passed_over += then;
            turns_legal += int{then > 0};
        }
        features.insert(features.end(),
                        {f::first_look(rank, std::min(-3 * std::log(chance + 1e-9) + 1e-3, 15.0)),
                         f::looked_before(chance_step(chance), steps[1], captures),
                         f::looked_twice(steps[1], steps[2]),
                         f::passed_over(chance_step(passed_over), turns_legal, captures),
                         f::declined(mind_.type_on(move.from()), steps[1], mind_.force_of(move)),
                         f::piece_appeal(chance_step(now_.from[move.from()]),
                                         chance_step(last_turn_.from[move.from()])),
                         f::target_appeal(chance_step(now_.to[move.to()]),
                                          chance_step(last_turn_.to[move.to()]), captures)});
    }

    /// What the other side had in mind, and did not play.
    void describe_their_ideas(Move move, std::vector<FeatureId>& features) const {
        const Move played = game_.plies_ago(1).move;
        for (const Idea& theirs : mind_.earlier[0]->ideas()) {
            const Square target = theirs.move.to();
            if (theirs.move != played &&
                (target == move.from() || target == move.to() || theirs.move.from() == move.to())) {
                features.push_back(move_feature::forestalls(
                    chance_step(theirs.chance),
                    int{target == move.from()} + 2 * int{target == move.to()}));
                return;
            }
        }
    }

    /// How long the piece has stood, where it has been, and how often its kind has moved of late.
    void describe_journey(Move move, std::vector<FeatureId>& features) const {
        constexpr unsigned turns_recalled = 16;
        const PieceType piece = mind_.type_on(move.from());
        Square square = move.from();
        unsigned rest = 4 * turns_recalled;
        int journeys = 0;
        int of_its_kind = 0;
        for (unsigned turn = 1; turn <= turns_recalled; ++turn) {
            const PastMove past = game_.plies_ago(2 * turn);
            of_its_kind += int{past.piece == piece && turn <= turns_recalled / 2};
            if (past.move && past.move.destination() == square) {
                square = past.move.from();
                rest = std::min(rest, turn);
                ++journeys;
                if (square == move.to()) {
                    features.push_back(move_feature::revisits(piece, std::bit_width(turn - 1)));
                }
            }
        }
        features.push_back(move_feature::rested(piece, std::bit_width(rest), journeys));
        features.push_back(move_feature::favours_piece(piece, of_its_kind));
    }

    void describe_sequence(Move move, std::vector<FeatureId>& features) const {
        namespace f = move_feature;
        const PieceType piece = mind_.type_on(move.from());
        const Square to = mind_.seen(move.destination());
        for (const bool is_own : {false, true}) {
            const PastMove past = game_.plies_ago(is_own ? 2 : 1);
            if (!past.move) {
                continue;
            }
            const Square arrival = mind_.seen(past.move.destination());
            const int files = std::abs(file_of(to) - file_of(arrival));
            const int ranks = rank_of(to) - rank_of(arrival);
            features.push_back(f::succession(is_own, past.piece, piece,
                                             past.captured != NoPieceType,
                                             mind_.board().is_capture(move)));
            features.push_back(is_own ? f::beside_own_move(past.piece == piece, files, ranks + 7)
                                      : f::beside_their_move(piece, files, std::max(ranks + 4, 0)));
        }
    }

    /// Beginners copy the other side, and do on one wing what they have done on the other.
    void describe_echoes(Move move, std::vector<FeatureId>& features) const {
        constexpr int other_side = 56;
        constexpr int other_wing = 7;
        constexpr std::size_t plies_recalled = 4;
        const PieceType piece = mind_.type_on(move.from());
        for (std::size_t plies = 1; plies <= plies_recalled; ++plies) {
            const PastMove past = game_.plies_ago(plies);
            const int mirror = plies % 2 == 1 ? other_side : other_wing;
            if (past.piece == piece && (past.move.from() ^ mirror) == move.from() &&
                (past.move.to() ^ mirror) == move.to()) {
                features.push_back(move_feature::echoes(piece, plies - 1));
            }
        }
    }

    const FrameOfMind& mind_;
    const GameSoFar& game_;
    SquareAppeal now_;
    SquareAppeal last_turn_;
};

}  // namespace

void describe_memories(const FrameOfMind& mind, Shortlist& shortlist) {
    const MemoryDescriber describer(mind);
    describer.describe_position(shortlist.position);
    for (std::size_t rank = 0; rank < shortlist.moves.size(); ++rank) {
        describer.describe_move(rank, shortlist.moves[rank]);
    }
}

}  // namespace ferz
