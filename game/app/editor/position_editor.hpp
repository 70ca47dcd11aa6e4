#pragma once

#include <optional>
#include <string>

#include "app/editor/draft.hpp"
#include "app/play/new_game_form.hpp"
#include "notation/fen.hpp"

namespace ferz {

/// Sets up any position, to play it or to analyse it.
class PositionEditor : public Screen {
public:
    /// What a press on a square puts there. NoPiece erases, and with none the pieces are dragged.
    using Tool = std::optional<Piece>;

    PositionEditor(const Services& services, CurrentGame& game, NewGameForm& form)
        : services_(services), game_(game), form_(form) {}

    void open();

    Draft& draft() { return draft_; }
    Tool tool() const { return tool_; }
    /// The same tool again puts it down.
    void pick(Tool tool) { tool_ = tool_ == tool ? std::nullopt : tool; }
    /// A piece was dragged from the palette. NoSquare is off the board.
    void drop(Piece piece, Square square);
    void shuffle();
    void flip() { bottom_ = ~bottom_; }

    /// As the player typed it, for as long as the board has not changed since.
    std::string fen() const;
    void set_fen(std::string text);
    void paste(const std::string& text);

    /// Why the position cannot be played; empty if it can.
    std::string obstacle() const;
    bool can_analyse() const { return draft_.position() && !fen_error(); }
    void play() { form_.open(GameTree(*draft_.position())); }
    void analyse();

    std::optional<BoardScene> scene() const override;
    void on_square(Square square) override;
    void on_move(MoveAttempt attempt) override { draft_.move(attempt.from, attempt.to); }
    bool on_key(std::string_view key) override;

private:
    struct TypedFen {
        std::string text;
        Setup stands_for;
        std::optional<FenError> error;
    };

    bool is_fen_typed() const { return typed_ && typed_->stands_for == draft_.setup(); }
    std::optional<FenError> fen_error() const {
        return is_fen_typed() ? typed_->error : std::nullopt;
    }

    const Services& services_;
    CurrentGame& game_;
    NewGameForm& form_;
    std::optional<Position> begun_from_;
    Draft draft_;
    Color bottom_ = White;
    Tool tool_;
    std::optional<TypedFen> typed_;
};

}  // namespace ferz
