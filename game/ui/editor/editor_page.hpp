#pragma once

#include <optional>
#include <string>

#include "notation/fen.hpp"
#include "ui/app.hpp"
#include "ui/editor/draft.hpp"

namespace ferz {

/// Sets up any position, to play it or to analyse it.
class EditorPage : public Page {
public:
    explicit EditorPage(App& app) : app_(app) {}

    void draw() override;
    void on_shown() override;
    std::optional<BoardScene> scene() override;
    void on_square(Square square) override;
    void on_drag(Square from, Square to) override;
    bool on_shortcut(Shortcut shortcut) override;
    /// Offers this page in the new game form.
    void draw_slot(Slot slot) override;

private:
    void draw_palette();
    void draw_tool(std::optional<Piece> tool, float side);
    void draw_starts();
    void draw_castling();
    void draw_en_passant();
    void draw_fen();
    void draw_verdict();
    void read_fen();

    App& app_;
    std::optional<Position> begun_from_;
    Draft draft_;
    Color bottom_ = White;
    /// What a press on a square puts there. NoPiece erases, and with none the pieces are dragged.
    std::optional<Piece> tool_;
    std::string fen_;
    /// The setup that `fen_` stands for, so that the text is rewritten only when the board changes.
    std::optional<Setup> fen_setup_;
    std::optional<FenError> fen_error_;
};

}  // namespace ferz
