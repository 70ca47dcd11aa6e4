#pragma once

#include "app/actions.hpp"
#include "app/analysis/move_notes.hpp"
#include "app/coach/advisor.hpp"
#include "app/play/play_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

struct PlayView {
    CurrentGame& game;
    PlaySession& play;
    MoveNotes& notes;
    const Actions& actions;
    const Advisor& advisor;
    bool coach_asks;
    bool has_review;
    PieceLetters letters;
    /// What goes between the status and the moves: notices, the coach, the best lines.
    Widgets::Content draw_cards;
};

/// What is happening, the moves so far, and the few buttons that apply at this moment.
void draw_play_page(Widgets& ui, const PlayView& view);

}  // namespace ferz
