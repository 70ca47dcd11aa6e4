#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "play/new_game.hpp"
#include "system/paths.hpp"
#include "text/language.hpp"

namespace ferz {

/// How the application is to start: what the command line asks for.
struct Launch {
    std::optional<Path> file;
    std::optional<Position> position;
    std::optional<Versus> versus;
    std::optional<int> rating;
    std::optional<SideChoice> side;
    std::optional<TimeControl> time;
    /// For this run only.
    std::optional<LanguageId> language;
    std::uint64_t seed = 0;
    Path data_folder;
    /// Whether the fonts can draw the pieces in a move.
    bool has_figurines = true;

    bool starts_new_game() const { return position || versus || rating || side || time; }

    /// Flags mean the same on every day: of the usual terms only the level and the names stay.
    GameTerms terms(const GameTerms& usual) const {
        const bool black_moves = position && position->side_to_move() == Black;
        return {.versus = versus.value_or(Versus::Computer),
                .side = side.value_or(black_moves ? SideChoice::Black : SideChoice::White),
                .time = time,
                .names = usual.names,
                .rating = rating.value_or(usual.rating)};
    }
};

}  // namespace ferz
