#include "store/save_target.hpp"

#include <sstream>

#include "notation/pgn_writer.hpp"
#include "store/collection.hpp"
#include "store/deleted_games.hpp"

namespace ferz {
namespace {

std::string with_game_added(std::string bytes, const std::string& game) {
    // UTF-8 can follow a code page in one file, but not UTF-16, whose Latin letters hold zeros.
    if (bytes.find('\0') != std::string::npos) {
        bytes = as_utf8(bytes);
    }
    while (!bytes.empty() && !bytes.ends_with("\n\n") && !bytes.ends_with("\n\r\n")) {
        bytes += '\n';
    }
    return bytes + game;
}

/// What an update would lose. Empty if the new text holds all of the old.
std::string lost_by_update(const SaveTarget& target, const PgnResult& game,
                           const std::string& whole) {
    const ListedGame old = read_listed(target.file, target.games[*target.earlier]);
    if (!old || !game) {
        return whole;
    }
    return GameContents(*game).holds(GameContents(*old)) ? "" : to_pgn(*old);
}

}  // namespace

Stored<SaveTarget> inspect_target(Storage& storage, const Path& path,
                                  std::span<const GamePlace> places, const Watch& watch) {
    const FileFacts facts = storage.facts(path);
    SaveTarget target{{path, {}, {}, &storage}, facts.stamp};
    if (!target.exists()) {
        return target;
    }
    if (facts.is_protected) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::Protected, path});
    }
    std::error_code ignored;
    const Path here = std::filesystem::current_path(ignored);
    const GamePlace* own = nullptr;
    for (const GamePlace& place : places) {
        own = resolved(here, place.path) == resolved(here, path) ? &place : own;
    }
    target.file.options = own != nullptr ? own->options : ReadingOptions{};
    SourceListing listing = list_games(target.file, watch);
    if (listing.open_error != 0) {
        return tl::unexpected(
            StoreProblem{StoreProblem::Kind::CannotRead, path, listing.open_error});
    }
    // An archive can only be replaced.
    if (!listing.games.empty() && listing.games.front().bytes != ByteRange{}) {
        target.games = in_file_order(std::move(listing));
        target.earlier = own != nullptr ? find_entry(target.games, own->game) : std::nullopt;
    }
    return target;
}

Stored<GamePlace> save_games(const SaveTarget& target, const std::string& text, SaveMode mode,
                             const Path& data_folder) {
    Storage& storage = *target.file.storage;
    const Path& path = target.file.path;
    Stored<std::optional<std::string>> old = storage.read(path);
    if (!old) {
        return tl::unexpected(old.error());
    }
    if (const FileFacts now = storage.facts(path); now.is_protected || now.stamp != target.stamp) {
        using enum StoreProblem::Kind;
        return tl::unexpected(StoreProblem{now.is_protected ? Protected : Changed, path});
    }
    GamePlace place{path, {}, target.file.options};
    std::istringstream stream(text);
    PgnSplitter splitter(stream);
    const RawGame* raw = splitter.next();
    const PgnResult game = raw != nullptr ? build_game(*raw) : tl::unexpected(PgnError{});
    place.game = game ? summarize(*raw, *game) : GameSummary{};

    std::string bytes = std::move(*old).value_or("");
    std::string lost;
    if (target.earlier &&
        (mode == SaveMode::Update || (mode == SaveMode::Replace && target.others() == 0))) {
        place.game.number = target.games[*target.earlier].number;
        lost = lost_by_update(target, game, bytes);
        Stored<EditedCollection> edited =
            with_game_replaced(path, std::move(bytes), target.games, *target.earlier, text);
        if (!edited) {
            return tl::unexpected(edited.error());
        }
        bytes = std::move(edited->bytes);
    } else if (mode == SaveMode::Replace) {
        lost = std::exchange(bytes, text);
    } else {
        place.game.number = std::ssize(target.games) + 1;
        bytes = with_game_added(std::move(bytes), text);
    }
    return (lost.empty() ? Stored<>()
                         : keep_as_deleted(storage, data_folder, path.filename(), lost))
        .and_then([&] { return patiently([&] { return storage.replace(path, bytes); }); })
        .map([&] { return place; });
}

}  // namespace ferz
