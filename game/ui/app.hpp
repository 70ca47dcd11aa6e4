#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "platform/sound_synthesis.hpp"
#include "store/settings.hpp"
#include "ui/feature.hpp"
#include "ui/widgets.hpp"

namespace ferz {

/// A message at the foot of the panel. It blocks nothing, and replaces the one before.
struct Notice {
    std::string text;
    /// Warning and Danger stay until they are closed; others go with the next move or page.
    Tone tone = Tone::Normal;
    /// Drawn on the board for as long as the notice stands.
    std::vector<Mark> marks = {};
    /// An optional button, such as Undo.
    std::string action_label = {};
    std::function<void()> action = {};
    /// A lasting notice also goes once this is false.
    std::function<bool()> still_holds = {};
};

/// What a feature may ask of the window.
class App {
public:
    App() = default;
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    virtual ~App() = default;

    virtual Widgets& ui() = 0;
    virtual const Language& language() const = 0;
    /// A change applies at once and is saved.
    virtual Settings& settings() = 0;
    /// The folder of everything that is stored.
    virtual const std::string& data_folder() const = 0;
    /// The time of this frame.
    virtual Instant now() const = 0;
    /// The next of a series that `--seed` repeats.
    virtual std::uint64_t random() = 0;

    virtual const LiveGame& game() const = 0;
    virtual void send(const Command& command) = 0;
    /// Replaces the live game and shows the Play page.
    virtual void open_game(GameRecord record, GameMode mode) = 0;
    /// Shows the new game form, for a game that goes on from the end of this tree's main line.
    virtual void offer_game_from(GameTree start) = 0;
    /// While held the computer does not reply, as when the coach has something to say first.
    virtual void hold_computer(bool held) = 0;

    /// The move, if it is lawful; otherwise the player is told and shown why not.
    virtual std::optional<Move> try_move(const Position& position, MoveAttempt attempt) = 0;
    /// The sound and the spoken words of a move on a page's own board.
    virtual void announce(const Position& before, Move move) = 0;
    virtual void play_sound(Sound sound) = 0;
    virtual bool can_speak() const = 0;
    /// Aloud, if the player has asked for that.
    virtual void speak(const std::string& text) = 0;
    virtual void notify(Notice notice) = 0;
    /// The board as it was last drawn, as the bytes of a PNG file.
    virtual std::string board_png() = 0;

    /// Asks for a frame no later than this; the wish lasts for one frame.
    virtual void wake_in(Millis delay) = 0;
    /// Shows the tab's own page.
    virtual void show(Tab tab) = 0;
    /// Shows any page, with this tab lit.
    virtual void show(Tab tab, Page& page) = 0;
    virtual bool is_shown(const Page& page) const = 0;
    /// False while the page on show has taken over the board.
    virtual bool shows_live_game() const = 0;
    virtual void draw_slot(Slot slot) = 0;

    /// Makes a T(app, arguments...) that lives as long as the window.
    template <typename T, typename... Arguments>
    T& add(Arguments&&... arguments) {
        auto feature = std::make_unique<T>(*this, std::forward<Arguments>(arguments)...);
        T& added = *feature;
        adopt(std::move(feature));
        return added;
    }
    virtual void set_tab_page(Tab tab, Page& page) = 0;

private:
    virtual void adopt(std::unique_ptr<Feature> feature) = 0;
};

/// Adds every page and feature of the game.
void add_features(App& app);

}  // namespace ferz
