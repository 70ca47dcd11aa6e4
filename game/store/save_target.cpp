#include "store/save_target.hpp"

#include <algorithm>
#include <unordered_set>

#include "store/collection.hpp"

namespace ferz {
namespace {

/// A game that was saved once and played on is found by the identity that it had then.
std::optional<std::size_t> find_earlier_state(const std::vector<GameSummary>& games,
                                              const PgnGame& game, GameIdentity opened_as) {
    const std::vector<GameIdentity> states = identities_so_far(game);
    const std::unordered_set<GameIdentity> unfinished(states.begin() + 1, states.end());
    for (const GameIdentity wanted : {opened_as, states.back()}) {
        const auto found = std::find_if(games.begin(), games.end(), [&](const GameSummary& other) {
            return wanted != 0 && other.identity == wanted;
        });
        if (found != games.end()) {
            return found - games.begin();
        }
    }
    const auto found = std::find_if(games.begin(), games.end(), [&](const GameSummary& other) {
        return other.result == GameResult::Unfinished && unfinished.contains(other.identity);
    });
    return found != games.end() ? std::optional<std::size_t>(found - games.begin()) : std::nullopt;
}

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

}  // namespace

Stored<SaveTarget> inspect_target(Storage& storage, const Path& path, const PgnGame& game,
                                  GameIdentity opened_as, const Watch& watch) {
    const FileFacts facts = storage.facts(path);
    SaveTarget target{path, facts.stamp, {}, {}};
    if (!target.exists()) {
        return target;
    }
    if (facts.is_protected) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::Protected, path});
    }
    SourceListing listing = list_games({path, {}, {}, &storage}, watch);
    if (listing.open_error != 0) {
        return tl::unexpected(
            StoreProblem{StoreProblem::Kind::CannotRead, path, listing.open_error});
    }
    // An archive can only be replaced.
    if (!listing.games.empty() && listing.games.front().bytes != ByteRange{}) {
        target.games = in_file_order(std::move(listing));
        target.earlier = find_earlier_state(target.games, game, opened_as);
    }
    return target;
}

Stored<> save_games(Storage& storage, const SaveTarget& target, const std::string& text,
                    SaveMode mode) {
    Stored<std::optional<std::string>> old = mode == SaveMode::Replace
                                                 ? Stored<std::optional<std::string>>()
                                                 : storage.read(target.path);
    if (!old) {
        return tl::unexpected(old.error());
    }
    if (const FileFacts now = storage.facts(target.path);
        now.is_protected || now.stamp != target.stamp) {
        using enum StoreProblem::Kind;
        return tl::unexpected(StoreProblem{now.is_protected ? Protected : Changed, target.path});
    }
    std::string bytes = std::move(*old).value_or("");
    if (mode != SaveMode::Update || !target.earlier) {
        return storage.replace(target.path, with_game_added(std::move(bytes), text));
    }
    return with_game_replaced(target.path, std::move(bytes), target.games, *target.earlier, text)
        .and_then([&](const EditedCollection& edited) {
            return storage.replace(target.path, edited.bytes);
        });
}

}  // namespace ferz
