#pragma once

#include <string>

#include "analysis/story.hpp"
#include "text/coach_words.hpp"

namespace ferz {

/// A GameStory in words. A part is empty where the game gives nothing true to say.
struct StoryWords {
    std::string opening;
    /// How the game went, and how it ended.
    std::string turn;
    std::string well_done;
    std::string work_on;
    /// A warning that the accuracy flatters the player, to stand beside that figure.
    std::string accuracy_note;

    /// The story as one paragraph, without the note on the accuracy.
    std::string joined() const;
};

/// The listener of `words` is "you". For a game of others there is none, and no advice is given.
StoryWords tell_story(const CoachWords& words, const GameReview& review, const GameStory& story);

}  // namespace ferz
