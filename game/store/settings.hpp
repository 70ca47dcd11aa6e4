#pragma once

#include <optional>
#include <string>

#include "board/looks.hpp"
#include "notation/san.hpp"
#include "opponent/odds.hpp"
#include "opponent/request.hpp"
#include "play/new_game.hpp"
#include "text/language.hpp"

namespace ferz {

inline constexpr int smallest_text_size = 90;
inline constexpr int largest_text_size = 160;

/// A new field needs a line in `for_each_field` of settings_text.cpp.
struct Settings {
    /// None follows the desktop's.
    std::optional<LanguageId> language;
    Appearance appearance = Appearance::Dark;
    BoardTheme board_theme = BoardTheme::Walnut;
    PieceSet piece_set = PieceSet::Classic;
    PieceLetters letters = PieceLetters::Figurines;
    /// In percent.
    int text_size = 100;
    bool reduced_motion = false;
    bool full_screen = false;

    /// In percent.
    int volume = 70;
    bool speak_moves = false;

    bool explain_moves = true;
    bool show_targets = true;
    bool allow_premoves = true;
    bool always_queen = false;
    bool turn_board = false;

    // What the last new game chose.
    Versus versus = Versus::Computer;
    SideChoice side = SideChoice::White;
    std::optional<TimeControl> time;
    std::string white_name;
    std::string black_name;

    int rating = default_rating;
    /// The id of the character that was last chosen. It plays only while `rating` is its own.
    std::string character;
    bool match_level = false;
    /// Off: the computer moves at once, whatever the pace.
    bool human_pause = true;
    /// None follows the clock.
    std::optional<Pace> pace;
    Odds odds = Odds::None;
    EngineSettings engine;

    bool coach_mode = false;
    bool evaluation_bar = false;
    bool best_lines = false;
    bool lessons_offered = false;
    /// The path of a UCI engine that analyses in place of Ferz's own; empty for none.
    std::string analyst_engine;

    bool operator==(const Settings&) const = default;
};

/// What `human_pause` and `pace` come to together. None follows the clock.
inline std::optional<Pace> chosen_pace(const Settings& settings) {
    return settings.human_pause ? settings.pace : Pace::AtOnce;
}

/// "At once" is kept in `human_pause` alone, so that switching it back on by hand brings pauses.
inline void choose_pace(Settings& settings, std::optional<Pace> pace) {
    settings.human_pause = pace != Pace::AtOnce;
    settings.pace = settings.human_pause ? pace : std::nullopt;
}

}  // namespace ferz
