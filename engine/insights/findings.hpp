#pragma once

#include <variant>

#include "insights/report.hpp"

namespace ferz {

// What a report has to say. Some findings state a count, which is true of any number of games, and
// say whether it stands out. The others claim a pattern, and are made only where chance does not
// explain it.
namespace insight {

struct CostlyTheme {
    Theme theme;
    FaultTally faults;
};

/// The opening that has cost most points against the player's usual score with that colour.
struct WorstOpening {
    OpeningTally opening;
    /// The score in the other games with that colour, out of 100.
    int percent_otherwise = 0;
};

struct BestOpening : WorstOpening {};

struct WinsLetSlip {
    GameTally won_positions;
};

struct Comebacks {
    GameTally lost_positions;
};

struct TimeLosses {
    int on_time = 0;
    int losses = 0;
    /// Those in which the review shows that the player stood no worse.
    int from_sound_positions = 0;
};

struct WeakerColour {
    Color side;
    std::array<int, 2> percent_by_colour;
};

struct WeakestPhase {
    PlayPhase phase;
    int errors = 0;
    int of_errors = 0;
};

struct TimeTrouble {
    ErrorRate short_of_time;
    ErrorRate with_time;
};

struct Hurry {
    ErrorRate hurried;
    ErrorRate unhurried;
};

/// There are games enough to tell, and no weakness stands out.
struct LikeOthers {};

/// The older half of the games against the newer.
struct AccuracyTrend {
    double earlier = 0;
    double later = 0;
};

}  // namespace insight

struct Finding {
    std::variant<insight::CostlyTheme, insight::WorstOpening, insight::BestOpening,
                 insight::WinsLetSlip, insight::WeakerColour, insight::WeakestPhase,
                 insight::TimeTrouble, insight::AccuracyTrend, insight::TimeLosses, insight::Hurry,
                 insight::Comebacks, insight::LikeOthers>
        what;
    /// The games that show it.
    std::vector<GameMoment> moments;
    /// What to practise. A finding about an opening has none: its remedy is the opening itself.
    std::optional<Theme> remedy = {};
    /// `usual` is 0 where the player is not compared with other people.
    Comparison comparison = {};
};

/// The one diagnosis that every screen gives: a CostlyTheme for each kind of the player's faults.
/// Those that set the player apart come first, then those that recur, each by their cost.
std::vector<Finding> diagnosis_of(const PlayerReport& report, std::span<const PlayedGame> games);

/// First where the player differs most from people of that rating, and then the most useful.
/// `report` must be of `games`.
std::vector<Finding> findings_in(const PlayerReport& report, std::span<const PlayedGame> games);

}  // namespace ferz
