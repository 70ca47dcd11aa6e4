#pragma once

#include "app/coach/advisor.hpp"
#include "app/coach/blunder_offer.hpp"
#include "app/coach/live_evaluation.hpp"
#include "app/coach/review_session.hpp"
#include "app/company/coach_talk.hpp"
#include "app/stored_data.hpp"

namespace ferz {

/// The coach's part of the Play tab.
struct CoachModels {
    const Services& services;
    StoredData& data;
    CurrentGame& game;
    const Rater& rater;
    MistakePractice& mistakes;

    ChosenAnalyst analyst{services};
    ShowMe show_me{services, analyst};
    Advisor advisor{services, game, rater, analyst, show_me};
    BlunderOffer blunder_offer{services, game, rater, show_me};
    CoachTalk talk{services, game, rater, mistakes};
    LiveEvaluation evaluation{services, game, analyst};
    KeyMoments key_moments{services, mistakes, show_me};
    ReviewSession review{
        services, {game, rater, data.library_choices, analyst, mistakes, key_moments, show_me}};
};

}  // namespace ferz
