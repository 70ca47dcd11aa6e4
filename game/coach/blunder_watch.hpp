#pragma once

#include "analysis/interruptions.hpp"
#include "analysis/judgement.hpp"
#include "coach/analyst_work.hpp"
#include "play/live_game.hpp"

namespace ferz {

/// Coach mode: judges each move that the player makes against the computer, before the reply.
class BlunderWatch {
public:
    explicit BlunderWatch(Executor& executor) : job_(executor) {}

    void on_event(const GameEvent& event, const LiveGame& game, int rating = assumed_rating);

    /// A stalemate would end the game before it could be judged. True if `move` is one, and must
    /// wait: it is then `held` until `dismiss`.
    bool holds_back(const LiveGame& game, Move move, int rating);
    Move held() const { return held_; }

    /// Collects a finished judgement. True if that has just found a blunder.
    bool update();

    /// The player keeps the move, or has turned the coach off.
    void dismiss();

    bool is_judging() const { return job_.is_pending(); }
    /// The last move, while the offer to take it back stands.
    const std::optional<Judgement>& blunder() const { return blunder_; }
    /// How many blunders it has stopped in this game.
    std::size_t stops() const { return stops_; }
    /// What the last update collected, blunder or not.
    const std::optional<Judgement>& latest() const { return latest_; }
    bool holds_computer() const { return is_judging() || blunder_; }

private:
    void judge(const Decision& before, Move move);

    Job<Judgement> job_;
    Interruptions interruptions_;
    std::optional<Judgement> blunder_;
    std::optional<Judgement> latest_;
    std::size_t stops_ = 0;
    Move held_{};
};

}  // namespace ferz
