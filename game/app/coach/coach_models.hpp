#pragma once

#include "app/coach/advisor.hpp"
#include "app/coach/blunder_offer.hpp"
#include "app/coach/live_evaluation.hpp"
#include "app/coach/move_remark.hpp"
#include "app/coach/outlook_session.hpp"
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
    MoveRemark remark{services, game, rater, analyst, evaluation};
    OutlookSession outlook{services, game, rater, analyst, show_me};
    KeyMoments key_moments{services, mistakes, show_me};
    ReviewSession review{
        services, {game, rater, data.library_choices, analyst, mistakes, key_moments, show_me}};

    /// True if a move on the live board is the coach's to answer, and is not to be played.
    bool takes_move(MoveAttempt attempt) {
        if (services.navigator.shows(review)) {
            review.ask_about(attempt);
            return true;
        }
        return blunder_offer.holds_back(attempt);
    }
};

}  // namespace ferz
