#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

// What the policy network is told. Squares are as the mover sees them, so one network serves both
// colours. Any change here needs a newly trained network.
namespace ferz {

/// The number of one yes-or-no fact, and of its row of weights.
using FeatureId = std::uint16_t;
using FeatureSpan = std::span<const FeatureId>;

/// A run of features, one for each combination of a few small numbers.
template <std::size_t Rank>
struct FeatureFamily {
    int first;
    std::array<int, Rank> sizes;

    constexpr int end() const {
        int size = 1;
        for (const int factor : sizes) {
            size *= factor;
        }
        return first + size;
    }

    /// The family that is numbered after this one.
    template <class... Sizes>
    constexpr FeatureFamily<sizeof...(Sizes)> then(Sizes... next_sizes) const {
        return {end(), {next_sizes...}};
    }

    /// A value above its range counts as the highest.
    template <class... Values>
    constexpr FeatureId operator()(Values... values) const {
        static_assert(sizeof...(Values) == Rank);
        const std::array<int, Rank> digits{static_cast<int>(values)...};
        int index = 0;
        for (std::size_t i = 0; i < Rank; ++i) {
            assert(digits[i] >= 0);
            index = index * sizes[i] + (digits[i] < sizes[i] ? digits[i] : sizes[i] - 1);
        }
        return static_cast<FeatureId>(first + index);
    }
};

namespace feature_size {
inline constexpr int flag = 2;
inline constexpr int piece = 6;
inline constexpr int piece_or_none = 7;
inline constexpr int square = 64;
inline constexpr int distance = 8;
inline constexpr int difference = 15;  // From -7 to 7.
inline constexpr int phase = 3;
inline constexpr int gain = 7;  // Nothing, and then from a pawn up to a queen.
inline constexpr int swing = 2 * gain - 1;
}  // namespace feature_size

namespace position_feature {
using namespace feature_size;

inline constexpr int lowest_known_rating = 800;
inline constexpr int highest_known_rating = 2500;
inline constexpr int rating_step = 100;

/// One for each step that the rating reaches, so that neighbouring ratings share what is learned.
inline constexpr FeatureFamily<1> rating_reached{
    0, {(highest_known_rating - lowest_known_rating) / rating_step + 1}};
inline constexpr auto own_piece = rating_reached.then(piece, square);
inline constexpr auto enemy_piece = own_piece.then(piece, square);
inline constexpr auto last_move = enemy_piece.then(piece, square);
inline constexpr auto last_captures = last_move.then(piece_or_none, piece_or_none);
inline constexpr auto material = last_captures.then(swing, phase);
inline constexpr auto officers = material.then(8, 8);
inline constexpr auto move_number = officers.then(16);
inline constexpr auto quiet_spell = move_number.then(8);
inline constexpr auto color_and_check = quiet_spell.then(flag, flag);
inline constexpr auto castling_rights = color_and_check.then(3, 3);
inline constexpr auto chances = castling_rights.then(gain, gain);
inline constexpr auto dangers = chances.then(flag, flag, 3);
inline constexpr std::size_t count = dangers.end();
}  // namespace position_feature

namespace move_feature {
using namespace feature_size;

// The route. These two come first in every move's list.
inline constexpr FeatureFamily<2> origin{0, {piece, square}};
inline constexpr auto target = origin.then(piece, square);
inline constexpr std::size_t route_length = 2;
inline constexpr std::size_t route_count = target.end();

// The move by itself.
inline constexpr auto stride = target.then(piece, distance, difference);
inline constexpr auto capture = stride.then(piece, piece, flag);
inline constexpr auto special = capture.then(4, piece_or_none);
inline constexpr auto check = special.then(piece, 3, 4);
inline constexpr auto ends_game = check.then(flag);
inline constexpr auto repeats = ends_game.then(2, 3);

// Material.
inline constexpr auto exchange = repeats.then(piece, swing);
inline constexpr auto outcome = exchange.then(swing, flag);
inline constexpr auto shortfall = outcome.then(gain, gain);
inline constexpr auto origin_contest = shortfall.then(piece, piece_or_none, flag, flag);
inline constexpr auto target_contest = origin_contest.then(piece, piece_or_none, piece_or_none);
inline constexpr auto target_crowd = target_contest.then(4, 4, flag);

// Threats made, met and allowed.
inline constexpr auto attacks_enemy = target_crowd.then(piece, piece, flag, flag);
inline constexpr auto guards_friend = attacks_enemy.then(piece, piece, 3);
inline constexpr auto stops_attacking = guards_friend.then(piece, piece);
inline constexpr auto stops_guarding = stops_attacking.then(piece, flag, flag);
inline constexpr auto lines_up = stops_guarding.then(3, piece, piece, flag);
inline constexpr auto leaves_line = lines_up.then(piece, piece);
inline constexpr auto own_threat = leaves_line.then(gain, gain, flag);
inline constexpr auto own_tactics = own_threat.then(flag, flag, 3, 3);
inline constexpr auto enemy_threat = own_tactics.then(gain, gain, flag);
inline constexpr auto enemy_threat_shape = enemy_threat.then(piece, distance, 3);
inline constexpr auto enemy_tactics = enemy_threat_shape.then(flag, flag, 3, 3);
inline constexpr auto enemy_checks = enemy_tactics.then(4, 4);

// The last few moves.
inline constexpr auto near_last_move = enemy_checks.then(distance, distance);
inline constexpr auto answers_last_move = near_last_move.then(piece, 4, flag, flag);
inline constexpr auto near_own_move = answers_last_move.then(distance, distance);
inline constexpr auto follows_up = near_own_move.then(piece, 6, flag);
inline constexpr auto moved_earlier = follows_up.then(piece, 3, flag);

// Placement.
inline constexpr auto beside_enemy_king = moved_earlier.then(piece, distance, difference);
inline constexpr auto nears_enemy_king = beside_enemy_king.then(piece, 3, phase);
inline constexpr auto nears_own_king = nears_enemy_king.then(piece, 4, 3);
inline constexpr auto king_pressure = nears_own_king.then(flag, 5, 5);
inline constexpr auto enemy_king_room = king_pressure.then(6, 3, phase);
inline constexpr auto piece_freedom = enemy_king_room.then(piece, 5, 5);
inline constexpr auto army_freedom = piece_freedom.then(flag, 9);
inline constexpr auto file_pawns = army_freedom.then(piece, 4, 4);
inline constexpr auto square_ahead = file_pawns.then(piece, 13);
inline constexpr auto pawn_harassment = square_ahead.then(piece, 3, 3);
inline constexpr auto passed_pawn = pawn_harassment.then(distance, flag, phase);
inline constexpr auto pawn_support = passed_pawn.then(3, 3, flag);
inline constexpr auto nears_pawns = pawn_support.then(piece, 3, 4, 3);
inline constexpr std::size_t count = nears_pawns.end();
}  // namespace move_feature

}  // namespace ferz
