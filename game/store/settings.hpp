#pragma once

#include <optional>
#include <string>

#include "board/looks.hpp"
#include "company/manners.hpp"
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
    bool face_to_face = false;

    // What the last new game chose.
    Versus versus = Versus::Computer;
    SideChoice side = SideChoice::White;
    std::optional<TimeControl> time;
    std::string white_name;
    std::string black_name;
    Odds friend_odds = Odds::None;
    Color odds_giver = White;

    int rating = default_rating;
    /// The id of the character that was last chosen. It plays at `rating`.
    std::string character;
    bool match_level = false;
    /// Off: the computer moves at once, whatever the pace.
    bool human_pause = true;
    /// None follows the clock.
    std::optional<Pace> pace;
    Odds odds = Odds::None;
    EngineSettings engine;

    Chatter chatter = Chatter::Lively;
    /// The coach warns of blunders. With `coach_talks` as well, she talks.
    bool coach_mode = false;
    bool coach_talks = false;
    bool evaluation_bar = false;
    bool best_lines = false;
    bool lessons_offered = false;
    /// The path of a UCI engine that analyses in place of Ferz's own; empty for none.
    std::string analyst_engine;
    /// Where a file was last chosen; empty for the home folder.
    std::string file_folder;

    bool operator==(const Settings&) const = default;
};

inline CoachManner coach_manner(const Settings& settings) {
    if (!settings.coach_mode || settings.chatter == Chatter::None) {
        return CoachManner::Silent;
    }
    return settings.coach_talks ? CoachManner::Talks : CoachManner::Warns;
}

inline void choose_coach_manner(Settings& settings, CoachManner manner) {
    settings.coach_mode = manner != CoachManner::Silent;
    settings.coach_talks = manner == CoachManner::Talks;
}

/// How two friends share the screen.
enum class FriendsSeating { SideBySide, TurningTheBoard, FaceToFace };

inline FriendsSeating chosen_seating(const Settings& settings) {
    if (settings.turn_board) {
        return FriendsSeating::TurningTheBoard;
    }
    return settings.face_to_face ? FriendsSeating::FaceToFace : FriendsSeating::SideBySide;
}

inline void choose_seating(Settings& settings, FriendsSeating seating) {
    settings.turn_board = seating == FriendsSeating::TurningTheBoard;
    settings.face_to_face = seating == FriendsSeating::FaceToFace;
}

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
