#pragma once

#include <functional>
#include <utility>

#include "opponent/worker.hpp"
#include "play/live_game.hpp"

namespace ferz {

/// Seats the opponent at a live game: asks it when its turn comes, and turns its answers into the
/// commands that a person would give. Use one seat for one game, or call `leave` between games.
class ComputerSeat {
public:
    struct Manner {
        EngineSettings engine;
        /// It does not start to think, and forgets a move that it had begun.
        bool held = false;
        /// The process of `engine.guest`.
        std::shared_ptr<GuestEngine> guest;
        /// None follows the clock.
        std::optional<Pace> pace;
    };

    /// `wake` is called on another thread when `attend` has something to return.
    explicit ComputerSeat(Executor& executor, std::function<void()> wake = {})
        : worker_(executor, std::move(wake)) {}

    /// Call it after every command, and apply what it returns at once.
    std::vector<Command> attend(const LiveGame& game, Instant now, const Manner& manner);
    void leave();
    /// Why a guest engine gave no move, once. `attend` has paused the game.
    std::optional<EngineFailure> take_failure() { return std::exchange(failure_, std::nullopt); }
    bool is_thinking() const { return asked_turn_.has_value(); }

private:
    OpponentWorker worker_;
    std::optional<std::uint64_t> asked_turn_;
    std::optional<EngineFailure> failure_;
};

}  // namespace ferz
