#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "app/games/file_saver.hpp"
#include "app/repertoire/chapter_import.hpp"
#include "app/repertoire/gap_finder.hpp"
#include "app/repertoire/repertoire_drill.hpp"
#include "coach/repertoire_sitting.hpp"
#include "store/game_source.hpp"

namespace ferz {

/// The player's repertoire: its chapters, putting lines in and taking them out, and what it says of
/// a game.
class RepertoireShelf : public Screen {
public:
    struct Models {
        RepertoireStore& store;
        CurrentGame& game;
        FileChooser& chooser;
        FileSaver& saver;
        RepertoireDrill& drill;
        GapFinder& gaps;
        Screen& explorer;
    };

    /// What waits to be repeated.
    struct Workload {
        std::size_t lines = 0;
        /// Only where no line is due.
        std::optional<WallTime> next{};
    };

    RepertoireShelf(const Services& services, const Models& models)
        : services_(services), with_(models) {}

    const Repertoire& repertoire() const { return with_.store.value(); }
    /// Neither this nor `due_count` waits for a large file to be read.
    bool is_empty() const {
        return !with_.store.is_being_read() && repertoire().chapters().empty();
    }
    /// The page edits this: whose chapters are listed, drilled and imported.
    Color side = White;
    const std::vector<SharedChapter>& listed() const { return repertoire().of(side)->chapters(); }
    /// Its name, or else its opening's.
    std::string title_of(const Chapter& chapter) const;
    std::string moves_of(const RepertoireLine& line) const;
    /// The start of its main line.
    std::string moves_of(const Chapter& chapter) const;

    /// Says how many lines were new.
    void add(const std::vector<SharedChapter>& chapters, const std::string& trouble = {});
    /// Makes a change that takes something away, and offers to undo it.
    void remove(RepertoireStore::Edit change, std::string notice);
    /// On the analysis board, where it can be lengthened or cut.
    void open_on_board(GameTree moves);

    // The line that leads to the position on the analysis board, for the side at the bottom.
    bool can_mark_line() const { return !line_on_board().moves.empty(); }
    bool has_line_on_board() const;
    /// Adds it, or takes out its last move of the player's with all that follows.
    void toggle_line_on_board();
    bool board_has_variations() const;
    void add_lines_on_board();

    void ask_for_file();
    /// A chapter that does not tell its colour goes to `side`.
    void import_from(const GameSource& source);
    std::optional<float> import_progress() const;
    void cancel_import() { import_.cancel(); }
    /// Both colours.
    void export_all();

    const Workload& workload(Color colour) const;
    std::size_t due_count() const {
        return with_.store.is_being_read() ? 0 : workload(White).lines + workload(Black).lines;
    }
    std::optional<long> days_until_next() const;
    /// A sitting's worth of the lines that are due or new or, with none, of the others.
    void drill(const Chapter* chapter = nullptr);
    void drill(const RepertoireLine& line);
    /// That many, of a colour that has some due. For 0, a whole sitting.
    void drill_due(int lines);
    /// Changes `side` if only the other has any.
    void turn_to_due_lines();

    /// Where the main line left the repertoire of the player who had `player`, in a sentence.
    /// Empty if it never was in it.
    std::string remark_on(const GameTree& game, Color player) const;

    void update();
    void on_update() override { with_.gaps.follow(side); }

private:
    struct CountedWorkload {
        std::weak_ptr<const Preparation> of;
        std::size_t revision = 0;
        WallTime at{};
        Workload workload;
    };

    void drill_some(const Chapter* chapter, std::size_t most_lines);
    /// Up to the player's last move.
    RepertoireLine line_on_board() const;

    const Services& services_;
    Models with_;
    mutable std::array<CountedWorkload, 2> counted_;
    Job<ChaptersRead> import_{services_.executor};
};

}  // namespace ferz
