#pragma once

#include "play/chess_clock.hpp"
#include "play/commands.hpp"
#include "play/edit_history.hpp"
#include "rules/outcome.hpp"

namespace ferz {

struct Offer {
    /// Claim: the move of `by` allows a claim, and the computer's reply waits for the choice.
    enum class Kind { Draw, Takeback, Claim };

    Kind kind;
    Color by;
};

/// The game on the board. It takes a command and the time, and returns what happened. It has no
/// thread, file, clock or chance of its own, and it ignores a command that does not apply.
class LiveGame {
public:
    /// A timed game that is under way starts paused.
    explicit LiveGame(GameRecord record = {}, GameMode mode = GameMode::Play);

    GameEvents apply(const Command& command, Instant now);

    /// Its clocks are as they stood at the last command.
    const GameRecord& record() const { return record_; }
    const GameTree& tree() const { return record_.tree; }
    GameMode mode() const { return mode_; }

    /// Where the game stands, and where the player is looking.
    NodeId tip() const { return tip_; }
    NodeId cursor() const { return cursor_; }
    const Position& position() const { return tree().position(tip_); }
    const Position& shown_position() const { return tree().position(cursor_); }
    /// The node so many plies from the cursor along its line, or the nearest to that.
    NodeId node_from_cursor(int plies) const { return tree().step(cursor_, plies); }

    bool is_in_variation() const { return fork_of_cursor() != cursor_; }
    bool can_undo() const { return mode_ == GameMode::Analysis && history_.can_undo(); }
    bool can_redo() const { return mode_ == GameMode::Analysis && history_.can_redo(); }

    /// Being played: not over, and not being analysed.
    bool is_on() const { return mode_ == GameMode::Play && !record_.game_end; }
    bool is_paused() const { return paused_; }
    bool is_computers_turn() const;
    /// Changes whenever a move that the computer is thinking about would no longer be wanted.
    std::uint64_t turn_id() const { return turn_id_; }

    const ChessClock& clock() const { return clock_; }
    bool is_low_on_time(Color side, Instant now) const;
    const std::optional<Offer>& offer() const { return offer_; }
    const std::optional<MoveAttempt>& premove() const { return premove_; }
    bool can_take_back() const { return takeback_target().has_value(); }
    /// Only once both sides have moved (FIDE 5.2.3).
    bool can_offer_draw() const;
    bool awaits_claim() const { return offer_ && offer_->kind == Offer::Kind::Claim; }
    Claims claims() const;
    /// Who resigns or offers: the person against the computer, otherwise the side to move.
    Color acting_side() const;

private:
    void handle(const command::Play& play);
    void handle(const command::ComputerMove& reply);
    void handle(command::CancelPremove cancel);
    void handle(command::TakeBack take_back);
    void handle(command::Withdraw withdraw);
    void handle(command::OfferDraw offer);
    void handle(command::Answer answer);
    void handle(command::ClaimDraw claim);
    void handle(command::Resign resign);
    void handle(command::Pause pause);
    void handle(command::Resume resume);
    void handle(command::Tick tick);
    void handle(command::Browse browse);
    void handle(command::Flip flip);
    void handle(command::SetMode set);
    void handle(const command::Reseat& reseat);
    void handle(command::MarkAssisted mark);
    void handle(const command::ReplaceNotes& notes);

    // live_game_analysis.cpp
    void handle(const command::PlayLine& line);
    void handle(const command::Amend& amend);
    void handle(command::Undo undo);
    void handle(command::Redo redo);
    NodeId branch(NodeId from, Move move);
    NodeId add_analysed_move(NodeId from, Move move);
    EditState edit_state() const { return {record_, cursor_, is_main_line_open_}; }
    void restore(EditState state);
    void announce_edit(bool is_new_position);

    /// The last node of the main line on the way to the cursor.
    NodeId fork_of_cursor() const;
    void make_move(Move move);
    void ask_about_claim(Color mover);
    std::optional<NodeId> takeback_target() const;
    void take_back_to(NodeId node);
    void finish(GameEnd game_end);
    void interrupt_turn();
    void begin_turn_on_clock();
    void watch_clock();
    bool clock_should_run() const;
    void tell(GameEvent::Kind kind, Color side = White);

    GameRecord record_;
    GameMode mode_;
    NodeId tip_;
    NodeId cursor_;
    ChessClock clock_;
    bool paused_;
    std::optional<Offer> offer_;
    std::optional<MoveAttempt> premove_;
    std::array<bool, 2> warned_of_time_{};
    std::uint64_t turn_id_ = 0;
    EditHistory history_;
    /// The player is writing the main line, so a move at its end lengthens even a played game.
    bool is_main_line_open_ = false;

    // For the command in hand.
    Instant now_;
    GameEvents events_;
    bool has_remembered_ = false;
};

}  // namespace ferz
