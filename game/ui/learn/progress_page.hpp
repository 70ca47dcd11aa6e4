#pragma once

#include "app/learn/mistake_practice.hpp"
#include "app/learn/puzzle_session.hpp"
#include "app/learn/school.hpp"
#include "app/play/rater.hpp"
#include "app/play/rivals.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

struct ProgressModels {
    const PlayerRating& rating;
    Rivals& rivals;
    School& school;
    PuzzleSession& puzzles;
    const MistakePractice& mistakes;
};

/// Both ratings over time, the course, strong and weak themes, the commonest mistake, and the score
/// against each character and level.
void draw_progress_page(Widgets& ui, Navigator& navigator, const ProgressModels& models);

/// On the Play page: what the finished game did to the rating.
void draw_rating_change(Widgets& ui, const Rater& rater, const LiveGame& game,
                        const Settings& settings);

}  // namespace ferz
