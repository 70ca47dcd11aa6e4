#include "store/autosave_file.hpp"

#include <sstream>

#include "notation/pgn_reader.hpp"
#include "notation/pgn_spelling.hpp"
#include "notation/pgn_writer.hpp"

namespace ferz {
namespace {

/// A file that was cut short is still good PGN, of a shorter game. Only its end gives it away.
bool ends_with_result(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    return match_result(text.substr(text.find_last_of(" \n") + 1)).has_value();
}

std::optional<SavedGame> resumable(PgnGame game) {
    if (game.tags.has("FerzVersion")) {
        return from_stored_pgn(std::move(game));
    }
    // Someone has put a game of their own here, to go on with it.
    SavedGame saved = from_plain_pgn(std::move(game), {});
    saved.mode = GameMode::Play;
    return saved;
}

}  // namespace

std::string to_autosave_text(const AutosavedGame& entry) {
    PgnGame pgn = to_stored_pgn(entry.game);
    if (!entry.filed_as.empty()) {
        pgn.tags.set("FerzFiledAs", entry.filed_as);
    }
    if (!entry.replaces.empty()) {
        pgn.tags.set("FerzReplaces", entry.replaces);
    }
    mark_as_copy(pgn.tags, entry.copy_of);
    return to_pgn(pgn);
}

tl::expected<std::vector<AutosavedGame>, AutosaveFault> parse_autosave_text(
    const std::string& text) {
    std::istringstream stream(text);
    PgnSplitter splitter(stream);
    std::vector<AutosavedGame> entries;
    while (const RawGame* raw = splitter.next()) {
        if (stored_version(raw->tags) > saved_game_version) {
            return tl::unexpected(AutosaveFault::NewerVersion);
        }
        PgnResult pgn = build_game(*raw);
        std::optional<SavedGame> game = pgn ? resumable(*std::move(pgn)) : std::nullopt;
        if (!game) {
            return tl::unexpected(AutosaveFault::Damaged);
        }
        entries.push_back({*std::move(game), std::string(raw->tags.get("FerzFiledAs")),
                           std::string(raw->tags.get("FerzReplaces")), copied_game(raw->tags)});
    }
    if (!ends_with_result(text)) {
        return tl::unexpected(AutosaveFault::Damaged);
    }
    return entries;
}

}  // namespace ferz
