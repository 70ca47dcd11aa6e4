#pragma once

#include "ui/app.hpp"

namespace ferz {

/// Why the move is not allowed, in words and on the board.
Notice refusal_notice(const Language& language, const Position& position, const Refusal& refusal);

/// Gives the live game's events their sounds, speech and passing remarks.
class Commentary : public Feature {
public:
    explicit Commentary(App& app) : app_(app) {}

    void on_game_event(const GameEvent& event) override;

private:
    void on_move(NodeId node);

    App& app_;
};

}  // namespace ferz
