#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/company/companion.hpp"
#include "app/services.hpp"
#include "app/task_screen.hpp"
#include "store/day_book.hpp"
#include "store/lesson_progress.hpp"

namespace ferz {

/// A small game against a character, round by round.
class SmallGameSession : public TaskScreen {
public:
    SmallGameSession(const Services& services, LessonProgress& progress, DayBook& days)
        : services_(services), progress_(progress), days_(days) {}

    /// At the first of the rounds with the fewest stars.
    void open(const SmallGame& game);
    void start_round(std::size_t round);
    void restart() { start_round(round_); }
    /// From a round that is over: to the same if it was lost, else to the next, or back.
    void advance();
    void ask_for_hint() override;

    const SmallGame& game() const { return *game_; }
    std::size_t round() const { return round_; }
    bool is_last_round() const { return round_ + 1 == game_->rounds.size(); }
    std::string standing() const { return bout_->standing(services_.language()); }
    /// Why the last try did not count, if it did not.
    const std::string& objection() const { return objection_; }
    /// Nothing until the round is over, and 0 if it is lost. A hint costs the third star.
    std::optional<int> stars() const;
    /// Empty unless the round is won with fewer than three.
    std::string third_star_rule() const;
    int best_stars() const { return progress_.attained().stars(*game_, round_); }
    bool has_moved() const { return has_moved_; }
    bool awaits_player() const { return !bout_->stars() && !bout_->is_hosts_turn(); }
    bool can_hint() const { return awaits_player() && !thought_ && !thinking_.is_pending(); }
    Companion::Presence host() const;

    void on_update() override;
    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;

private:
    void go_on_if_due() override;
    void think();
    void follow_move(const BoardScene& before);
    void finish(int stars);

    const Services& services_;
    LessonProgress& progress_;
    DayBook& days_;
    const SmallGame* game_ = nullptr;
    std::size_t round_ = 0;
    std::unique_ptr<Bout> bout_;
    std::string objection_;
    bool has_moved_ = false;
    bool has_had_hint_ = false;
    /// The hint, or on the host's turn its reply.
    std::optional<Move> thought_;
    Instant reply_due_;
    Job<Move> thinking_{services_.executor};
};

}  // namespace ferz
