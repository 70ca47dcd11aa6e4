#pragma once

#include "coach/blunder_watch.hpp"
#include "ui/app.hpp"

namespace ferz {

/// Coach mode: after a blunder it offers to take the move back, and tells why only when asked.
class BlunderOffer : public Feature {
public:
    explicit BlunderOffer(App& app) : app_(app) {}

    void update() override;
    void on_game_event(const GameEvent& event) override;
    void draw_slot(Slot slot) override;
    void decorate(BoardScene& scene) override;
    bool on_shortcut(Shortcut shortcut) override;

private:
    void draw_offer(const Judgement& blunder);
    void hold_as_needed();
    void take_back();
    void play_on();

    App& app_;
    BlunderWatch watch_;
    bool is_holding_ = false;
    bool tells_why_ = false;
};

}  // namespace ferz
