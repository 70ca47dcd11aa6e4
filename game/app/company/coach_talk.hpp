#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "analysis/threats.hpp"
#include "app/learn/mistake_practice.hpp"
#include "app/play/rater.hpp"
#include "company/face.hpp"
#include "system/job.hpp"

namespace ferz {

/// The coach who talks: praise, a question before a danger, the opening's idea, and the method for
/// a won game. It says each thing once in a game, and its words stand until the player's next move.
/// None of it names a move to play, so none of it counts as help.
class CoachTalk {
public:
    CoachTalk(const Services& services, const CurrentGame& game, const Rater& rater,
              const MistakePractice& mistakes)
        : services_(services), game_(game), rater_(rater), mistakes_(mistakes) {}

    /// Empty while it is silent.
    std::string words() const;
    Mood mood() const { return mood_; }
    /// For a player who has just lost to the computer; otherwise empty.
    std::string words_after_loss() const;
    bool is_silent() const { return coach_manner(services_.settings()) == CoachManner::Silent; }

    /// The verdict on the move that the player has just made.
    void hear(const Judgement& judgement);
    void on_event(const GameEvent& event);
    void update();

private:
    bool talks() const { return coach_manner(services_.settings()) == CoachManner::Talks; }
    int rating() const { return rater_.strength(); }
    int ply() const { return game_.live().position().ply(); }
    bool tends_to_miss(Theme theme) const;
    void consider_position();
    void ask_about(const Threat& threat);
    /// False if it has been said in this game.
    bool say(const std::string& text, Mood mood);
    void fall_silent();

    /// What starts anew with each game.
    struct SoFar {
        std::set<std::string> said;
        std::map<const char*, std::size_t> questions;
        std::optional<int> praise_ply;
        std::optional<int> question_ply;
        bool has_told_idea = false;
    };

    const Services& services_;
    const CurrentGame& game_;
    const Rater& rater_;
    const MistakePractice& mistakes_;
    Job<std::optional<Threat>> threat_job_{services_.executor};
    /// The dangers that the player has walked into since the program started.
    std::set<Theme> missed_today_;
    SoFar so_far_;
    std::string words_;
    Mood mood_ = Mood::Calm;
    std::string after_loss_;
    Language spoken_in_;
};

}  // namespace ferz
