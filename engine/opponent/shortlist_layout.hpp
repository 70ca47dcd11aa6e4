#pragma once

#include "opponent/feature_layout.hpp"

// What the second network is told, beyond all that the first one was. Any change here needs a
// newly trained second network.
namespace ferz {

namespace feature_size {
inline constexpr int chance = 10;  // Not legal, and then from all but never up to all but always.
inline constexpr int coloured_piece = 2 * piece;
inline constexpr int margin = 13;  // Nothing, and then ever wider steps of score up to a queen.
inline constexpr int signed_margin = 2 * margin - 1;
inline constexpr int remembered = 5;
}  // namespace feature_size

namespace position_feature {
// One for each step that the speed reaches, as with the rating. An unknown speed has the last
// alone.
inline constexpr auto speed_reached = dangers.then(6);

// The last turns.
inline constexpr auto earlier_origin = speed_reached.then(2, square);
inline constexpr auto earlier_target = earlier_origin.then(3, piece, square);
inline constexpr auto standing_prey = earlier_target.then(flag, piece, flag);
inline constexpr auto earlier_surprise = standing_prey.then(remembered, chance);
inline constexpr auto passed_by = earlier_surprise.then(remembered, chance, flag);
inline constexpr auto choice = passed_by.then(chance, 8);

// The board.
inline constexpr auto under_attack = choice.then(coloured_piece, square);
inline constexpr auto attack = under_attack.then(coloured_piece, piece, flag, flag);
inline constexpr auto passed_pawn = attack.then(flag, square);
inline constexpr auto file_pawns = passed_pawn.then(8, 3);

// The evaluation, and what the last two moves did to it.
inline constexpr auto standing = file_pawns.then(signed_margin);
inline constexpr auto turn_of_events = standing.then(2, signed_margin);
inline constexpr std::size_t second_count = turn_of_events.end();
}  // namespace position_feature

namespace move_feature {
// The first look, now and on the mover's last turns.
inline constexpr auto first_look = nears_pawns.then(6, 16);
inline constexpr auto looked_before = first_look.then(chance, chance, flag);
inline constexpr auto looked_twice = looked_before.then(chance, chance);
inline constexpr auto passed_over = looked_twice.then(chance, remembered, flag);
inline constexpr auto declined = passed_over.then(piece, chance, 4);
inline constexpr auto piece_appeal = declined.then(chance, chance);
inline constexpr auto target_appeal = piece_appeal.then(chance, chance, flag);
inline constexpr auto forestalls = target_appeal.then(chance, 3);

// The moves that were played.
inline constexpr auto rested = forestalls.then(piece, 8, 4);
inline constexpr auto favours_piece = rested.then(piece, 7);
inline constexpr auto revisits = favours_piece.then(piece, 5);
inline constexpr auto succession = revisits.then(flag, piece, piece, flag, flag);
inline constexpr auto beside_own_move = succession.then(flag, distance, difference);
inline constexpr auto beside_their_move = beside_own_move.then(piece, 5, 9);
inline constexpr auto echoes = beside_their_move.then(piece, 4);

// The pieces around both ends of the move.
inline constexpr auto near_target = echoes.then(piece, coloured_piece, 5, 5);
inline constexpr auto near_origin = near_target.then(piece, coloured_piece, 3, 3);
inline constexpr auto far_from_target = near_origin.then(piece, coloured_piece, 2, 3);
inline constexpr auto changes_line = far_from_target.then(flag, 6, coloured_piece + 3, flag);
inline constexpr auto aims_at = changes_line.then(piece - 1, square);
inline constexpr auto bears_on = aims_at.then(coloured_piece, 4, 4);
inline constexpr auto flees = bears_on.then(piece, piece, flag, 3);
inline constexpr auto walks_into = flees.then(piece, piece, 3, 3);
inline constexpr auto storms = walks_into.then(piece, 3, flag, flag);
inline constexpr auto next_step = storms.then(piece, 3, flag, flag);
inline constexpr auto kings_wings = next_step.then(piece, 8, 3, 3);

// Short calculation, by material and by rules of thumb.
inline constexpr auto wins_by_force = kings_wings.then(gain, 4);
inline constexpr auto loses_by_force = wins_by_force.then(gain, 4);
inline constexpr auto falls_short = loses_by_force.then(gain, gain);
inline constexpr auto appraised = falls_short.then(signed_margin, flag);
inline constexpr auto appraised_behind = appraised.then(margin);

// The same by the evaluation.
inline constexpr auto at_sight = appraised_behind.then(signed_margin, flag);
inline constexpr auto settles_at = at_sight.then(signed_margin, flag);
inline constexpr auto behind = settles_at.then(margin, 4);
inline constexpr auto chances_lost = behind.then(margin);
inline constexpr auto menace = chances_lost.then(margin, flag);
inline constexpr auto bait = menace.then(margin, flag);
inline constexpr std::size_t second_count = bait.end();
}  // namespace move_feature

}  // namespace ferz
