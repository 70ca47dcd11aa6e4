#pragma once

#include <variant>

#include "insights/report.hpp"

namespace ferz {

// What a report has to say. The first four state counts, which are true of any number of games; the
// others claim a pattern, and are made only where chance does not explain it.
namespace insight {

struct CostlyTheme {
    Theme theme;
    FaultTally faults;
    /// Of all that the player's faults cost, from 0 to 1.
    double share = 0;
};

/// The opening that has cost most points against the player's usual score with that colour.
struct WorstOpening {
    OpeningTally opening;
    /// The score in the other games with that colour, out of 100.
    int percent_otherwise = 0;
    bool is_beyond_chance = false;
};

struct BestOpening : WorstOpening {};

struct WinsLetSlip {
    GameTally won_positions;
};

struct WeakerColour {
    Color side;
    std::array<int, 2> percent_by_colour;
};

struct WeakestPhase {
    PlayPhase phase;
    double accuracy = 0;
};

struct TimeTrouble {
    ErrorRate short_of_time;
    ErrorRate with_time;
};

/// The older half of the games against the newer.
struct AccuracyTrend {
    double earlier = 0;
    double later = 0;
};

}  // namespace insight

struct Finding {
    std::variant<insight::CostlyTheme, insight::WorstOpening, insight::BestOpening,
                 insight::WinsLetSlip, insight::WeakerColour, insight::WeakestPhase,
                 insight::TimeTrouble, insight::AccuracyTrend>
        what;
    /// The games that show it.
    std::vector<GameMoment> moments;
    /// What to practise. A finding about an opening has none: its remedy is the opening itself.
    std::optional<Theme> remedy = {};
};

/// The most useful first. `report` must be of `games`.
std::vector<Finding> findings_in(const PlayerReport& report, std::span<const PlayedGame> games);

}  // namespace ferz
