#pragma once

#include <variant>
#include <vector>

#include "play/game_edits.hpp"
#include "play/game_record.hpp"
#include "rules/refusal.hpp"

namespace ferz {

enum class GameMode {
    /// Turns, clocks and a result.
    Play,
    /// Either side moves from any position, and moves become variations.
    Analysis,
};

namespace command {

/// A person's move, by mouse or keyboard. On the computer's turn it becomes the premove.
struct Play {
    MoveAttempt attempt;
};
struct ComputerMove {
    Move move;
};
struct CancelPremove {};
/// Against the computer it undoes the player's last move at once; a friend is asked first.
struct TakeBack {};
/// Notes a legal move that was taken back before it counted, as a stalemate must be.
struct Withdraw {
    Move move;
};
struct OfferDraw {
    Color by;
};
/// To the pending offer, or to the question whether to claim.
struct Answer {
    bool accept;
};
struct ClaimDraw {};
struct Resign {
    Color side;
};
/// Stops the clocks and the computer. A person's move resumes the game too.
struct Pause {};
struct Resume {};
/// Only lets time pass.
struct Tick {};
struct Browse {
    NodeId node;
};
struct Flip {};
struct SetMode {
    GameMode mode;
};
/// Changes who plays for the computer, from its next move.
struct Reseat {
    int rating;
    /// The guest engine's name; empty for Ferz itself.
    std::string guest = {};
    /// The comment that marks the place, if someone else takes over a game under way.
    std::string note = {};
    std::optional<Character> character = {};
};
struct MarkAssisted {};
/// Takes the comments, marks and variations of a copy of the game's tree, such as a reviewed one.
/// A tree with another main line is ignored.
struct ReplaceNotes {
    GameTree tree;
};

// On the analysis board.

/// Plays on from the position on show, as far as the moves are legal.
struct PlayLine {
    std::vector<Move> moves;
};
struct Amend {
    GameEdit edit;
    /// It is undone together with the edit before, as the pieces of one comment are.
    bool continues_last = false;
};
/// Of edits, moves that were tried, and replaced notes.
struct Undo {};
struct Redo {};

}  // namespace command

using Command =
    std::variant<command::Play, command::ComputerMove, command::CancelPremove, command::TakeBack,
                 command::Withdraw, command::OfferDraw, command::Answer, command::ClaimDraw,
                 command::Resign, command::Pause, command::Resume, command::Tick, command::Browse,
                 command::Flip, command::SetMode, command::Reseat, command::MarkAssisted,
                 command::ReplaceNotes, command::PlayLine, command::Amend, command::Undo,
                 command::Redo>;

struct GameEvent {
    enum class Kind {
        /// Another game is on the board, and every NodeId is void.
        Started,
        /// `node` is the new move.
        Moved,
        /// `refusal` says why not, in the position at `node`.
        Refused,
        /// The moves after `node` are gone.
        TakenBack,
        /// The board shows `node`.
        Browsed,
        Offered,
        /// `side` declined a draw or a takeback.
        DrawDeclined,
        TakebackDeclined,
        /// Once a game for each person; `side` is short of time.
        LowTime,
        /// Once a game.
        Ended,
        /// Anything else in the record: a pause, the level, the orientation, a note, the mode.
        Changed,
    };

    Kind kind;
    NodeId node = GameTree::root;
    Color side = White;
    std::optional<Refusal> refusal = {};

    /// Whether another position has come onto the board.
    bool changes_board() const {
        return kind == Kind::Started || kind == Kind::Moved || kind == Kind::TakenBack ||
               kind == Kind::Browsed;
    }
};

using GameEvents = std::vector<GameEvent>;

}  // namespace ferz
