#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace ferz {

/// What can fill the side panel. The first four are the tabs, in order.
enum class Screen {
    Play,
    Games,
    Learn,
    Settings,

    NewGame,
    Help,
    Editor,
    Review,
    KeyMoment,
    ShowMe,

    GameDetails,
    Explorer,
    Repertoire,
    RepertoireDrill,

    FileChooser,
    GamePicker,
    Import,
    Report,

    Stage,
    Lesson,
    Glossary,
    Coordinates,
    Exercise,
    Puzzles,
    Puzzle,
    Mistakes,

    Progress,
    Engines,
    Advanced,
};

inline constexpr int tab_count = 4;
inline constexpr Screen last_screen = Screen::Advanced;

/// Which screen is on show, and the way back from it to its tab.
class Navigator {
public:
    /// `arrived` is called whenever a screen has been asked for, with whether it is another one.
    explicit Navigator(std::function<void(bool changed)> arrived) : arrived_(std::move(arrived)) {}

    Screen screen() const { return trail_.back(); }
    Screen tab() const { return trail_.front(); }
    bool shows(Screen screen) const { return trail_.back() == screen; }
    /// It is on show, or on the way back.
    bool passes(Screen screen) const { return std::ranges::count(trail_, screen) > 0; }

    /// A tab starts a new way. Any other screen goes on from the one on show.
    void show(Screen screen);
    /// Straight from that tab.
    void show(Screen tab, Screen screen);
    /// From a tab, it leads to Play.
    void back();
    /// Takes a screen that has lost its subject off the way, with all that was opened from it.
    void leave(Screen screen);

private:
    void follow(std::vector<Screen> trail);

    std::vector<Screen> trail_{Screen::Play};
    std::function<void(bool changed)> arrived_;
};

}  // namespace ferz
