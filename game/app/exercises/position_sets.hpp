#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/exercises/worksheets.hpp"
#include "app/learn/mistake_practice.hpp"
#include "store/exercise_file.hpp"
#include "store/game_source.hpp"

namespace ferz {

/// The player's named sets of positions. As a screen it shows one of them, or a file of exercises.
class PositionSets : public Screen {
public:
    /// A file with more is no book of exercises, and is read only so far.
    static constexpr std::size_t most_from_a_file = 2'000;

    PositionSets(const Services& services, ExerciseFile& file, MistakePractice& practice,
                 FileSaver& saver)
        : services_(services), file_(file), practice_(practice), saver_(saver) {}

    const ExerciseShelf& shelf() const { return file_.value(); }
    /// Adds to the set that was last made or chosen for that.
    void gather(const Exercise& exercise);
    /// Makes an empty set, which takes what is gathered from now on.
    void make(const std::string& typed);

    void open(const std::string& name);
    void open(GameSource source, const std::string& title);

    // The page edits these.
    std::string typed_name;
    bool shows_more = false;

    const std::string& title() const { return title_; }
    /// False for a file.
    bool is_kept() const { return is_kept_; }
    /// Nothing unless a file is being read.
    std::optional<float> progress() const;
    const std::vector<Exercise>& exercises() const { return exercises_; }
    /// The one on the board.
    std::size_t selected() const { return selected_; }
    void select(std::size_t index) { selected_ = index; }

    /// From the selected one on.
    void solve() { practice_.solve(title_, exercises_, selected_); }
    void print() { save_worksheet(services_, saver_, title_, exercises_); }
    void export_games();
    /// Makes a set of the file.
    void keep();
    void gather_here();
    /// To `typed_name`. A set of that name takes this one in.
    void rename();
    void remove_selected();
    void remove_set();

    void on_enter() override;
    void on_update() override;
    std::optional<BoardScene> scene() const override;
    void on_browse(int plies) override;

private:
    struct Reading {
        std::vector<Exercise> exercises;
        std::optional<PgnError> first_error;
        std::size_t errors = 0;
        int file_error = 0;
    };

    void show(std::string title, bool is_kept);
    void take(Reading reading);
    void offer_undo(std::string text, std::vector<std::string> positions);

    const Services& services_;
    ExerciseFile& file_;
    MistakePractice& practice_;
    FileSaver& saver_;
    std::string title_;
    bool is_kept_ = false;
    std::vector<Exercise> exercises_;
    /// For a kept set, the stored text of each.
    std::vector<std::string> texts_;
    std::size_t selected_ = 0;
    Job<Reading> reading_{services_.executor};
};

}  // namespace ferz
