#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/analysis/repertoire_drill.hpp"
#include "app/games/file_chooser.hpp"
#include "app/play/current_game.hpp"

namespace ferz {

/// The player's repertoire: putting lines in, taking them out, and what it says of a game.
class RepertoireShelf : public Screen {
public:
    struct ShownLine {
        std::string opening;
        std::string moves;
        bool is_due = false;
    };

    RepertoireShelf(const Services& services, RepertoireStore& store, CurrentGame& game,
                    FileChooser& chooser, RepertoireDrill& drill, Screen& explorer)
        : services_(services),
          store_(store),
          game_(game),
          chooser_(chooser),
          drill_(drill),
          explorer_(explorer) {}

    // The line that leads to the position on the analysis board, for the side at the bottom.
    bool can_mark_line() const { return line_on_board().has_value(); }
    bool has_line_on_board() const;
    /// Adds it, or takes out its last move of the player's with all that follows.
    void toggle_line_on_board();
    bool board_has_variations() const;
    void add_lines_on_board();

    /// The page edits this: whose lines are listed and imported.
    Color side = White;
    /// Of `side`, by their moves.
    std::vector<const RepertoireLine*> listed() const;
    ShownLine shown(const RepertoireLine& line) const;
    /// On the analysis board, where it can be lengthened or cut.
    void open_line(const RepertoireLine& line);

    void ask_for_file();
    std::optional<float> import_progress() const;
    void cancel_import() { import_.cancel(); }

    bool is_empty() const { return store_.value().lines.empty(); }
    std::size_t due_count() const;
    std::optional<long> days_until_next() const;
    /// The lines that are due or, with none, those that will be soonest; a sitting's worth.
    void drill();

    /// Where the main line left the repertoire of the player who had `player`, in a sentence.
    /// Empty if it never was in it.
    std::string remark_on(const GameTree& game, Color player) const;

    void update();

private:
    struct LinesRead {
        std::vector<RepertoireLine> lines{};
        /// What could not be read, in words.
        std::string trouble{};
        std::size_t left_out = 0;
    };

    static LinesRead read_lines(const Path& path, Color side, const Language& language,
                                const Watch& watch);
    std::optional<RepertoireLine> line_on_board() const;
    void add(LinesRead read);

    const Services& services_;
    RepertoireStore& store_;
    CurrentGame& game_;
    FileChooser& chooser_;
    RepertoireDrill& drill_;
    Screen& explorer_;
    Job<LinesRead> import_{services_.executor};
};

}  // namespace ferz
