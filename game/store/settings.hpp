#pragma once

#include <optional>
#include <string>

#include "notation/san.hpp"
#include "opponent/odds.hpp"
#include "opponent/request.hpp"
#include "play/new_game.hpp"
#include "text/language.hpp"

namespace ferz {

enum class Appearance { Dark, Light };
enum class BoardTheme { Walnut, Meadow, Slate, ColorBlind, HighContrast };

inline constexpr int smallest_text_size = 90;
inline constexpr int largest_text_size = 160;

/// A new field needs a line in `for_each_field` of settings_text.cpp.
struct Settings {
    /// None follows the desktop's.
    std::optional<LanguageId> language;
    Appearance appearance = Appearance::Dark;
    BoardTheme board_theme = BoardTheme::Walnut;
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
    bool match_level = false;
    bool human_pause = true;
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

}  // namespace ferz
