#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/story.hpp"
#include "app/coach/key_moments.hpp"
#include "app/play/rater.hpp"
#include "store/library_choices.hpp"
#include "text/coach_story.hpp"

namespace ferz {

/// The review of the game on the live board: its story for one side, and a judgement of each move.
class ReviewSession : public Screen {
public:
    enum class View { Story, Moves };

    /// What the review draws on, and hands work to.
    struct Neighbours {
        CurrentGame& game;
        const Rater& rater;
        const LibraryChoicesFile& names;
        ChosenAnalyst& analyst;
        MistakePractice& mistakes;
        KeyMoments& key_moments;
        ShowMe& show_me;
    };

    ReviewSession(const Services& services, Neighbours neighbours)
        : services_(services), with_(neighbours) {}

    bool can_open() const;
    bool has_begun() const { return !nodes_.empty(); }
    void open();
    void discard();

    /// Nothing while the work goes on.
    const std::optional<GameReview>& review() const { return review_; }
    float progress() const { return job_.progress(); }

    // The page edits these.
    View view = View::Story;
    /// A beginner is not handed a report card unasked.
    bool shows_tallies = true;

    /// Whose game it is cannot be known, and the player has not said yet.
    bool needs_side() const { return !side_; }
    /// With none, the player only watches, and nothing enters their practice.
    void set_own_side(std::optional<Color> side);
    /// The side whose story is told.
    Color side() const { return *side_; }
    bool is_own_side() const { return side_ == own_side_; }
    const GameTree& tree() const { return live().tree(); }
    bool can_switch_side() const { return !live().record().computer_side(); }
    void switch_side();
    bool is_of_friends() const { return live().record().is_of_named_friends(); }
    /// Who is "you": the player or, of two friends, the one whose story is told.
    std::optional<Color> addressed() const { return is_of_friends() ? side_ : own_side_; }
    /// "You", or the side's name.
    std::string name_of(Color side) const;

    // These need the review and a side.
    const GameStory& story() const { return story_; }
    /// The coach's first words to the player, before the story.
    const char* greeting() const;
    StoryWords story_words() const { return tell_story(words(), *review_, story_); }
    std::size_t mistake_count() const { return cards_from(*review_, side(), {}).size(); }
    void try_again();

    /// While the work goes on, the first that it has found.
    std::vector<FoundFault> key_moments() const;
    void walk_key_moments();
    /// The story has key moments that the player has not been through.
    bool has_moments_ahead() const;
    void close() { services_.navigator.leave(*this); }

    /// Addresses the player, and names the other side.
    CoachWords words() const { return services_.coach_words().addressing(addressed()); }
    BoardTheme board_theme() const { return services_.settings().board_theme; }
    /// How many moves of the main line lead to the board on show; none in a variation.
    std::optional<std::size_t> shown_plies() const;
    /// Null outside the view of the moves.
    const Judgement* shown_judgement() const;
    std::vector<CommentMark> shown_marks() const;
    void browse_to(std::size_t plies);
    void show_me(std::size_t index);
    ShowMe& demonstrator() const { return with_.show_me; }
    ShowMe::Viewer viewer() const;
    /// "Why not this move?", of any move from the board on show.
    void ask_about(MoveAttempt attempt);
    /// The NAG that the game itself gave the shown move, apart from the coach's; 0 for none.
    int shown_foreign_nag() const;

    void on_event(const GameEvent& event);
    void update();
    void decorate(BoardScene& scene) const;
    bool uses_board() const override { return view == View::Moves; }

private:
    const LiveGame& live() const { return with_.game.live(); }
    std::optional<Color> known_side() const;
    /// They say "you" to the player, as the library's reviews do.
    CoachWords words_for_notes() const;
    std::array<int, 2> ratings() const;
    void adopt(ReviewFindings findings);
    void tell_story_of_side();

    const Services& services_;
    Neighbours with_;
    AnalystJob<ReviewFindings> job_{services_.executor};
    /// The main line that is being reviewed, or has been.
    std::vector<NodeId> nodes_;
    /// The player has written in the game since the work took its copy.
    bool is_copy_stale_ = false;
    std::vector<FoundFault> first_faults_;
    std::optional<GameReview> review_;
    std::optional<Color> own_side_;
    std::optional<Color> side_;
    /// Whose key moments were last opened.
    std::optional<Color> walked_side_;
    GameStory story_;
};

}  // namespace ferz
