#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <tl/expected.hpp>

#include "board/scene.hpp"
#include "text/language.hpp"

namespace ferz {

inline constexpr int most_stars = 3;

/// One round of a small game as it is being played.
class Bout {
public:
    /// It owns what it reads, so another thread may run it.
    using Thought = std::function<Move(const std::stop_token&)>;
    /// The error says why the move does not count.
    using Tried = tl::expected<void, std::string>;

    Bout() = default;
    Bout(const Bout&) = delete;
    Bout& operator=(const Bout&) = delete;
    virtual ~Bout() = default;

    virtual BoardScene scene() const = 0;
    /// How far the player has come, and at the end how it ended.
    virtual std::string standing(const Language& language) const = 0;
    /// Nothing until it is over, and 0 if it is lost.
    virtual std::optional<int> stars() const = 0;
    /// What earns the third star, for a round that was won with fewer.
    virtual const char* third_star_rule(const Language& /*language*/) const { return ""; }

    // These are for a round that is not over.
    virtual Tried play(MoveAttempt attempt, const Language& language) = 0;
    /// Finds the host's move on its turn, and otherwise a hint: no move if none leads to the goal.
    virtual Thought thought() const = 0;
    virtual bool is_hosts_turn() const { return false; }
    virtual void answer(Move /*move*/) {}
};

}  // namespace ferz
