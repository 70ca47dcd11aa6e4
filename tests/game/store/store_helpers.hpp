#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "notation/pgn_writer.hpp"
#include "store/autosave.hpp"
#include "store/library.hpp"
#include "support/scratch_folder.hpp"

namespace ferz::test {

inline SavedGame saved_game(std::string_view moves, std::array<Player, 2> players = {},
                            std::string started = "2026-03-01 18:05:09") {
    PgnGame pgn = read_first_game(moves).value();
    GameRecord record = fresh_game(Position::start(), std::move(players), 1);
    record.game_end = from_plain_pgn(pgn, {}).record.game_end;
    record.tree = std::move(pgn.tree);
    date_new_game(record, std::move(started));
    return {std::move(record), GameMode::Play};
}

/// Short games only: "1. e4 e5 *".
inline std::string moves_of(const PgnGame& game) {
    const std::string pgn = to_pgn(game);
    const std::size_t start = pgn.find("\n\n") + 2;
    return pgn.substr(start, pgn.size() - start - 2);
}

inline std::string current_moves(const Autosave& autosave) {
    return autosave.current() != nullptr ? moves_of(to_plain_pgn(*autosave.current())) : "none";
}

inline std::string sample_case(const std::string& name) {
    return local_disk().read(FERZ_SAMPLES "/cases/" + name).value().value();
}

inline std::string look_alike(const std::string& name) {
    return local_disk().read(FERZ_SAMPLES "/look-alikes/" + name).value().value();
}

/// The files of deleted/, one after another.
inline std::string deleted_text(const ScratchFolder& folder) {
    std::string text;
    for (const std::string& name : folder.names_in("deleted")) {
        text += folder.read("deleted/" + name);
    }
    return text;
}

/// The games that the library shows, as it would export them.
inline std::string shown_text(const ScratchFolder& folder) {
    const Library library(folder.path());
    return library.as_pgn(library.list().games).value();
}

inline std::string site_game(std::string_view white, std::string_view black, int day,
                             std::string_view moves) {
    return fmt::format("[White \"{}\"]\n[Black \"{}\"]\n[Date \"2026.01.{:02}\"]\n\n{}\n\n", white,
                       black, day, moves);
}

/// Masha's, the latest first.
inline GameSource site_export() {
    return {{},
            site_game("Zoe", "masha", 4, "1. e4 c5 1-0") +
                site_game("Masha", "Boris", 3, "1. f3 e5 2. g4 Qh4# 0-1") +
                site_game("Anna", "Masha", 2, "1. e4 c5 2. Nf3 0-1") +
                site_game("Masha", "Anna", 1, "1. d4 d5 2. c4 1/2-1/2")};
}

inline std::shared_ptr<LibraryListing> surveyed(const Library& library,
                                                const LibraryChoices& choices = {{"Masha"}}) {
    auto listing = std::make_shared<LibraryListing>(library.list());
    listing->survey = survey(listing->games, choices);
    return listing;
}

using Texts = std::vector<std::string>;

/// Sorted.
inline Texts library_moves(const ScratchFolder& folder) {
    const Library library(folder.path());
    Texts all;
    for (const GameSummary& game : library.list().games) {
        all.push_back(moves_of(library.read(game).value()));
    }
    std::sort(all.begin(), all.end());
    return all;
}

}  // namespace ferz::test
