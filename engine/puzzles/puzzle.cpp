#include "puzzles/puzzle.hpp"

#include <array>
#include <sstream>

#include "notation/uci_move.hpp"

namespace ferz {
namespace {

constexpr std::array<std::string_view, puzzle_theme_count> puzzle_theme_names{"stalemate",
                                                                              "underPromotion",
                                                                              "zugzwang",
                                                                              "pawnEndgame",
                                                                              "pieceEndgame",
                                                                              "perpetualCheck",
                                                                              "stoppingMate",
                                                                              "savingPiece",
                                                                              "backRankMate",
                                                                              "doubleCheck",
                                                                              "attraction",
                                                                              "overloading",
                                                                              "deflection",
                                                                              "intermezzo",
                                                                              "interference",
                                                                              "xRayAttack",
                                                                              "clearance",
                                                                              "mateIn1",
                                                                              "mateIn2",
                                                                              "longerMate",
                                                                              "capturingDefender",
                                                                              "trappedPiece",
                                                                              "promotion",
                                                                              "skewer",
                                                                              "discoveredAttack",
                                                                              "pin",
                                                                              "fork",
                                                                              "doubleAttack",
                                                                              "exchange",
                                                                              "hangingPiece",
                                                                              "mate",
                                                                              "defence"};
static_assert(!puzzle_theme_names.back().empty());

}  // namespace

std::string_view puzzle_theme_name(PuzzleTheme theme) {
    return puzzle_theme_names[static_cast<std::size_t>(theme)];
}

PuzzleThemes PuzzleThemes::named(std::string_view names) {
    PuzzleThemes themes;
    std::istringstream words{std::string(names)};
    for (std::string word; words >> word;) {
        const auto index = std::ranges::find(puzzle_theme_names, word) - puzzle_theme_names.begin();
        if (index < puzzle_theme_count) {
            themes.add(static_cast<PuzzleTheme>(index));
        }
    }
    return themes;
}

std::vector<PuzzleTheme> PuzzleThemes::all() const {
    std::vector<PuzzleTheme> themes;
    for (int index = 0; index < puzzle_theme_count; ++index) {
        if (has(static_cast<PuzzleTheme>(index))) {
            themes.push_back(static_cast<PuzzleTheme>(index));
        }
    }
    return themes;
}

std::string PuzzleThemes::names() const {
    std::string text;
    for (const PuzzleTheme theme : all()) {
        text.append(text.empty() ? "" : " ").append(puzzle_theme_name(theme));
    }
    return text;
}

std::string PuzzleLine::move_texts() const {
    std::string text = to_uci(lead_in, before.variant());
    for (const Move move : solution) {
        text += ' ' + to_uci(move, before.variant());
    }
    return text;
}

}  // namespace ferz
