#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "search/score.hpp"

namespace ferz {

enum class Verdict : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// The drops in winning chances, in points out of 100, at which the verdicts begin.
inline constexpr double inaccuracy_loss = 5;
inline constexpr double mistake_loss = 10;
inline constexpr double blunder_loss = 15;

/// A score on Stockfish's scale, which is the one that players know. A mate stays as it is.
int standard_centipawns(Score score);

/// From 0 to 100 for the side whose score it is, by Lichess's formula.
double winning_chances(Score score);

/// The verdict on a move other than the best.
Verdict verdict_for(double loss);

/// The name in `ferz-engine review --json`.
std::string_view verdict_name(Verdict verdict);

/// From 0 to 100, given the loss of each of one side's moves, which all weigh the same.
double accuracy_of(std::span<const double> losses);

/// A side's accuracy by Lichess's method, in which moves weigh more where the game swings.
/// `chances` are that side's, before the game's first move and after each move of both sides.
double game_accuracy(std::span<const double> chances, bool moves_first);

}  // namespace ferz
