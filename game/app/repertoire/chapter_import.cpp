#include "app/repertoire/chapter_import.hpp"

#include "repertoire/chapter_side.hpp"
#include "store/store_text.hpp"
#include "text/pgn_text.hpp"

namespace ferz {
namespace {

/// A file of more is a database of games, and would slow every start.
constexpr std::size_t most_imported_moves = 200'000;

}  // namespace

ChaptersRead read_chapters(const GameSource& source, Color side, const Language& language,
                           const Watch& watch) {
    const Path& path = source.path;
    tl::expected<GameStream, int> games = open_source(source, watch);
    if (!games) {
        return {{},
                language.format("Cannot open {}: {}.", shown_file_name(path),
                                file_error_text(games.error(), language))};
    }
    ChaptersRead read;
    std::size_t moves = 0;
    for (const RawGame* raw = games->next(); raw != nullptr; raw = games->next()) {
        if (PgnResult game = build_game(*raw)) {
            const Color own = likely_side_of(*game).value_or(side);
            moves +=
                read.chapters.emplace_back(chapter_of(*std::move(game), own))->prepared().size();
        } else if (read.trouble.empty()) {
            read.trouble = shown_file_name(path) + ": " + describe(game.error(), language);
        }
        if (moves > most_imported_moves) {
            return {{},
                    language.format(
                        "The file has more than {} moves, which is too many for a repertoire.",
                        most_imported_moves)};
        }
    }
    return read;
}

}  // namespace ferz
