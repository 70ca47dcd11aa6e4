#pragma once

#include <algorithm>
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
    return read_file(FERZ_SAMPLES "/cases/" + name).value().value();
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
