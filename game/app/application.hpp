#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <utility>

#include "app/actions.hpp"
#include "app/analysis/analysis_board.hpp"
#include "app/coach/coach_models.hpp"
#include "app/exercises/exercise_room.hpp"
#include "app/games/games_tab.hpp"
#include "app/launch.hpp"
#include "app/learn/learn_tab.hpp"
#include "app/people/family_progress.hpp"
#include "app/people/friends.hpp"
#include "app/people/person_form.hpp"
#include "app/repertoire/repertoire_models.hpp"
#include "app/save_watch.hpp"
#include "app/settings/engine_chooser.hpp"
#include "board/gestures.hpp"

namespace ferz {

/// As many plies as any game has.
inline constexpr int whole_game = 1'000'000;

/// Both of the clocks, read at one moment.
struct Moment {
    Instant steady;
    std::chrono::sys_seconds wall;
};

/// One player's whole game with no screen. It owns the models, and is the one place that says in
/// which order they are updated and hear of the live game's events.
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
    /// If something cannot be saved, the player is asked first.
    void ask_to_quit();
    bool wants_to_quit() const { return wants_to_quit_; }
    /// Once another player is to take over: how to start the application that replaces this one.
    const std::optional<Launch>& successor() const { return successor_; }

    // The board.
    BoardScene scene();
    bool shows_board() const { return !is_compact || navigator.screen().uses_board(); }
    bool shows_live_game() const { return !navigator.screen().scene() && shows_board(); }
    void act_on(const Gesture& gesture);
    bool can_browse(int plies) const;
    void browse(int plies);
    /// Changes when the board is given to another game or screen.
    int board_tenancy() const { return board_tenancy_; }

    /// The window sets this.
    bool is_compact = false;
    Pulse pulse;

private:
    std::mt19937_64 random_;
    RosterFile roster_;
    /// The id of this application's player.
    std::string playing_;
    StoredData data_;

public:
    Preferences preferences;
    Voice voice;
    Notices notices;
    Celebration celebration{pulse, voice};
    Navigator navigator;
    const Services services;
    SaveWatch saving{services, data_, roster_};
    Household household;

    CurrentGame game;
    PlayTab play{services, data_, game};
    // Two of these keep a reference to a model that is made after them, for later use.
    LearnTab learn{services, data_, play, coach.review, repertoire.shelf};
    CoachModels coach{services, data_, game, play.rater, learn.mistakes};
    GamesTab games;
    AnalysisBoard analysis{services, game, coach.analyst, data_};
    RepertoireModels repertoire{services, data_.repertoire,   data_.days,       play,
                                games,    analysis.own_games, analysis.explorer};
    ExerciseRoom exercise_room{
        services,
        {data_.exercises, game, learn.mistakes, learn.guess, games.file_chooser, games.saver}};
    Screen settings_screen;
    Screen advanced_settings;
    EngineChooser engines{services, play.opponent};
    Friends friends{services, game, household, data_};
    PersonForm person_form{services, household};
    FamilyProgress family{services, household, learn.school, learn.today};

    Actions actions;

private:
    void put_first_game(const Launch& launch);
    void hand_over(const Handover& handover);
    void on_game_event(const GameEvent& event);
    void on_game_leaving();
    void on_arrival(bool is_another_screen);
    NodeId browsing_target(int plies) const;

    /// What the table of actions was made for: the language, and whether the player is alone.
    std::pair<Language, bool> actions_for_;
    std::optional<Launch> successor_;
    int board_tenancy_ = 0;
    bool wants_to_quit_ = false;
};

}  // namespace ferz
