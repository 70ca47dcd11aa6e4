#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "play/new_game.hpp"
#include "store/roster.hpp"
#include "system/paths.hpp"
#include "text/language.hpp"

namespace ferz {

/// What one player's application leaves to the next in the same window.
struct Handover {
    Person to;
    /// The player who leaves, if that is to be removed from the list.
    std::optional<Person> removed{};
};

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
    /// A name. With none, whoever played last.
    std::optional<std::string> player;
    std::optional<Handover> handover;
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
