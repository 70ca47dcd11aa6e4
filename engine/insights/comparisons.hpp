#pragma once

#include "insights/report.hpp"

// Where a player differs from people of the same rating. Each comparison is of a share, such as the
// endings' share of all errors, so it holds though a rating is on another site's scale, or a fast
// clock brings more errors of every kind. `report` must be of `games`.
namespace ferz {

/// The theme's share of all that faults cost.
Comparison compare_theme(const PlayerReport& report, std::span<const PlayedGame> games,
                         Theme theme);

// The share of errors that some moves have, against that which as many moves have for others.
Comparison compare_phase(const PlayerReport& report, std::span<const PlayedGame> games,
                         PlayPhase phase);
Comparison compare_time_trouble(const PlayerReport& report, std::span<const PlayedGame> games);
Comparison compare_hurry(const PlayerReport& report, std::span<const PlayedGame> games);

/// Their share of all losses. There is no usual one if a game was lost with a clock that the norms
/// do not know.
Comparison compare_losses_on_time(const PlayerReport& report, std::span<const PlayedGame> games);

/// The share of won positions that were not won, or of lost ones that were not lost.
Comparison compare_turned_games(const PlayerReport& report, std::size_t turned,
                                const GameTally& positions);

}  // namespace ferz
