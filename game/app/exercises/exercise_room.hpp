#pragma once

#include <string>

#include "app/exercises/position_sets.hpp"
#include "app/games/file_chooser.hpp"
#include "app/learn/guess_session.hpp"
#include "app/play/current_game.hpp"

namespace ferz {

/// "Solve and guess": the ways into exercises, guessing, sets and worksheets.
class ExerciseRoom : public Screen {
public:
    struct With {
        ExerciseFile& file;
        const CurrentGame& game;
        MistakePractice& mistakes;
        GuessSession& guess;
        FileChooser& chooser;
        FileSaver& saver;
    };

    ExerciseRoom(const Services& services, const With& with)
        : sets(services, with.file, with.mistakes, with.saver), services_(services), with_(with) {}

    PositionSets sets;
    Screen classics;
    /// The choice of a theme for a worksheet.
    Screen puzzle_sheet;

    // The pages edit these.
    std::string new_name;
    int sheet_rating = 1000;

    Navigator& navigator() const { return services_.navigator; }
    GuessSession& guess() const { return with_.guess; }

    void solve_file();
    /// Whether the game on the board has moves, and is not being played.
    bool has_game() const;
    /// Each for the side at the bottom.
    void solve_game();
    void guess_game();

    /// Adds what the board shows to a set, with the answer where a task or a study gives one.
    void gather(const BoardScene& shown);

    bool has_mistakes() const { return !with_.mistakes.book().cards.empty(); }
    void print_mistakes();
    void print_puzzles(PuzzleTheme theme);

private:
    std::string caption_of_game() const;

    const Services& services_;
    With with_;
};

}  // namespace ferz
