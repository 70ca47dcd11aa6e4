#pragma once

#include "platform/font_files.hpp"
#include "ui/app.hpp"

namespace ferz {

/// Why the move is not allowed, in words and on the board.
Notice refusal_notice(const Language& language, const Position& position, const Refusal& refusal);

/// Says why the guest opponent gave no move, and offers to let Ferz play on.
Notice guest_opponent_notice(App& app, const EngineFailure& failure);

std::string missing_font_text(const Language& language, const FontName& font);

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
