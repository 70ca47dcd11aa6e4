#pragma once

#include <span>
#include <string_view>

#include "insights/report.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// A title and a score over a bar of wins, draws and losses, whose length is the share that these
/// are of `most_games`. True when it is pressed.
bool draw_tally_bar(Widgets& ui, std::string_view title, const GameTally& tally, int most_games,
                    Font font);

/// What the colours of those bars mean.
void draw_tally_legend(Widgets& ui);

void draw_accuracy_bar(Widgets& ui, std::string_view title, double accuracy);

/// A dot for each game, under a line for the average of those around it. It needs two or more.
void draw_accuracy_over_time(Widgets& ui, std::span<const AccuracyPoint> points);

}  // namespace ferz
