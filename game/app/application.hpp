#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>

#include "app/actions.hpp"
#include "app/analysis/analysis_board.hpp"
#include "app/coach/advisor.hpp"
#include "app/coach/blunder_offer.hpp"
#include "app/coach/live_evaluation.hpp"
#include "app/coach/review_session.hpp"
#include "app/editor/position_editor.hpp"
#include "app/games/game_files.hpp"
#include "app/games/game_import.hpp"
#include "app/games/library_browser.hpp"
#include "app/games/report_session.hpp"
#include "app/games/review_all.hpp"
#include "app/launch.hpp"
#include "app/learn/coordinates_game.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "app/learn/lesson_session.hpp"
#include "app/learn/mistake_practice.hpp"
#include "app/learn/today.hpp"
#include "app/play/play_session.hpp"
#include "app/play/rivals.hpp"
#include "app/play/welcome.hpp"
#include "app/settings/engine_chooser.hpp"
#include "app/stored_data.hpp"
#include "board/gestures.hpp"

namespace ferz {

/// As many plies as any game has.
inline constexpr int whole_game = 1'000'000;

/// Both of the clocks, read at one moment.
struct Moment {
    Instant steady;
    std::chrono::sys_seconds wall;
};

/// The whole game with no screen. It owns the models, and is the one place that says in which order
/// they are updated and hear of the live game's events.
class Application {
public:
    /// Puts the first game on the board.
    Application(const Launch& launch, Devices& devices, Executor& executor, Moment now,
                Storage& storage = local_disk());
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    /// Call it before input, so that a command meets the clocks as they stand.
    void let_time_pass(Moment now);
    /// Call it before drawing, and when `pulse` asks for it.
    void update(Moment now);
    /// Pauses the game and saves. Returns what could not be saved, in words.
    std::string close();
    void ask_to_quit() { wants_to_quit_ = true; }
    bool wants_to_quit() const { return wants_to_quit_; }

    // The board.
    BoardScene scene();
    bool shows_live_game();
    void act_on(const Gesture& gesture);
    bool can_browse(int plies);
    void browse(int plies);
    /// Changes when the board is given to another game or screen.
    int board_tenancy() const { return board_tenancy_; }

    Pulse pulse;

private:
    std::mt19937_64 random_;
    StoredData data_;

public:
    Preferences preferences;
    Voice voice;
    Notices notices;
    Navigator navigator;
    const Services services;
    SaveWatch saving{services, data_};

    CurrentGame game;
    Rater rater{services, game, data_.rating};
    ComputerOpponent opponent;
    NewGameForm new_game_form{services, game, opponent};
    Rivals rivals{game, new_game_form, data_.ladder};
    Welcome welcome{services, game, opponent, rater};
    PlaySession play{services, game, opponent, new_game_form};
    PositionEditor editor{services, game, new_game_form};

    School school{services, data_.lessons};
    LessonSession lesson{services, school, data_.days, new_game_form, rater};
    GlossaryLookup glossary{services, lesson};
    CoordinatesGame coordinates{services, data_.lessons};
    ExerciseSession exercises{services};
    PuzzleSession puzzles{services, data_.puzzles, data_.practice, data_.days, rater};
    MistakePractice mistakes{services, data_.practice, data_.days, exercises};

    ChosenAnalyst analyst{services};
    ShowMe show_me{services, analyst};
    Advisor advisor{services, game, rater, analyst, show_me};
    BlunderOffer blunder_offer{services, game, rater, show_me};
    LiveEvaluation evaluation{services, game, analyst};
    KeyMoments key_moments{services, mistakes, show_me};
    ReviewSession review{
        services, {game, rater, data_.library_choices, analyst, mistakes, key_moments, show_me}};
    Today today{services,
                {data_.days, game, rater, school, lesson, mistakes, puzzles, rivals, review}};
    EngineChooser engines{services, opponent};

    FileChooser file_chooser;
    FileSaver saver;
    GamePicker picker;
    GameFiles files;
    LibraryBrowser library{services, game, saver, data_.library, data_.library_choices};
    GameImport importer;
    ReviewAll review_all{services, game, data_.library, data_.library_choices, data_.practice};

    AnalysisBoard analysis;
    ReportSession report{services, library, mistakes, data_.repertoire, analysis.drill};

    Actions actions;

private:
    void put_first_game(const Launch& launch);
    void on_game_event(const GameEvent& event);
    void on_arrival(bool is_another_screen);
    /// Null while the board shows the live game.
    BoardOwner* board_owner();
    NodeId browsing_target(int plies) const;

    Language language_of_actions_;
    int board_tenancy_ = 0;
    bool wants_to_quit_ = false;
};

}  // namespace ferz
