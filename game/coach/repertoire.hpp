#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "coach/spaced_schedule.hpp"
#include "coach/task.hpp"
#include "rules/game_tree.hpp"

namespace ferz {

/// Moves that the player means to know by heart. The last is always the player's own.
struct RepertoireLine {
    Color side = White;
    Position start = Position::start();
    std::vector<Move> moves{};
    /// Flawless repetitions in a row.
    int streak = 0;
    WallTime due{};

    /// Whether `other` is this line, or this line with more moves after it.
    bool leads_to(const RepertoireLine& other) const;
    GameTree tree() const;

    bool operator==(const RepertoireLine&) const = default;
};

inline constexpr std::size_t longest_repertoire_line = 80;  ///< In plies.
inline constexpr std::size_t most_repertoire_lines = 5'000;

/// The moves up to `node`, or up to a pass. Nothing if `side` has made none of them.
std::optional<RepertoireLine> line_to(const GameTree& tree, NodeId node, Color side);

/// Every line of a tree, but for those in which a move of `side` is marked ? or ??. Such
/// moves are added to `left_out`.
std::vector<RepertoireLine> lines_in(const GameTree& tree, Color side,
                                     std::size_t* left_out = nullptr);

/// The move by which a game left the repertoire for good.
struct RepertoireExit {
    enum class Kind { PlayerLeft, OpponentLeft, LineEnded };

    Kind kind = Kind::LineEnded;
    /// For LineEnded, the line's last move.
    NodeId node = GameTree::root;
    /// What the repertoire has in its place.
    std::vector<Move> prepared{};
};

/// The player's openings, for both colours.
struct Repertoire {
    /// None leads to another.
    std::vector<RepertoireLine> lines;

    bool has(const RepertoireLine& line) const;

    /// A line that goes further takes the place of the shorter one. False if it is there already,
    /// or there is no more room.
    bool add(RepertoireLine line);

    /// Takes this line's last move out of every line that has it, with all that follows.
    void cut(const RepertoireLine& line);

    /// A flawless repetition before the line is due proves little, and changes nothing.
    void record_answer(const RepertoireLine& line, bool was_flawless, WallTime now);

    /// The longest overdue first.
    std::vector<RepertoireLine> due_lines(WallTime now) const;
    std::optional<WallTime> next_due() const;

    /// What the lines for `side` play in a position, however they reach it.
    std::vector<Move> moves_in(const Position& position, Color side) const;

    /// For the main line. Nothing if it never was in the repertoire, or still is at its end.
    std::optional<RepertoireExit> exit_of(const GameTree& game, Color side) const;

    /// Playing a line from memory. Where the player has prepared two moves and so cannot know which
    /// is asked for, it starts after that choice.
    Task drill_of(const RepertoireLine& line) const;
};

}  // namespace ferz
