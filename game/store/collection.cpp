#include "store/collection.hpp"

#include <algorithm>
#include <cerrno>
#include <iterator>

#include "notation/pgn_writer.hpp"

namespace ferz {
namespace {

using Digests = std::vector<std::uint64_t>;

/// Whether the game's bytes are the game and no more, and its neighbours read the same with `text`
/// in their place. Two games with no tags and no result would run together.
bool can_replace_bytes(std::string_view bytes, std::span<const GameSummary> games,
                       std::size_t index, std::string_view text) {
    const GameSummary& game = games[index];
    const std::size_t first = index == 0 ? 0 : index - 1;
    const std::size_t last = std::min(index + 1, games.size() - 1);
    const ByteRange around{games[first].bytes.begin, games[last].bytes.end};
    if (game.bytes.begin >= game.bytes.end || around.begin > game.bytes.begin ||
        around.end < game.bytes.end || around.end > bytes.size()) {
        return false;
    }
    Digests expected;
    for (std::size_t i = first; i <= last; ++i) {
        const Digests own = i == index ? digests_in(text, {}) : Digests{games[i].digest};
        expected.insert(expected.end(), own.begin(), own.end());
    }
    std::string changed(bytes.substr(around.begin, around.end - around.begin));
    changed.replace(game.bytes.begin - around.begin, game.bytes.end - game.bytes.begin, text);
    return digests_in(changed, game.encoding) == expected;
}

}  // namespace

std::vector<GameSummary> in_file_order(SourceListing listing) {
    std::vector<GameSummary> games = std::move(listing.games);
    const auto bad = games.insert(games.end(), std::make_move_iterator(listing.unreadable.begin()),
                                  std::make_move_iterator(listing.unreadable.end()));
    std::inplace_merge(games.begin(), bad, games.end(),
                       [](const auto& a, const auto& b) { return a.number < b.number; });
    return games;
}

std::optional<std::size_t> find_entry(std::span<const GameSummary> games,
                                      const GameSummary& wanted) {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < games.size(); ++i) {
        if (is_same_entry(games[i], wanted) && (!found || games[i].number == wanted.number)) {
            found = i;
        }
    }
    return found;
}

Stored<EditedCollection> with_game_replaced(const Path& path, std::string bytes,
                                            std::span<const GameSummary> games, std::size_t index,
                                            std::string_view text) {
    if (const ByteRange own = games[index].bytes; can_replace_bytes(bytes, games, index, text)) {
        bytes.replace(own.begin, own.end - own.begin, text);
        return EditedCollection{std::move(bytes)};
    }
    std::string anew;
    bool whole = true;
    for_each_game({{}, std::move(bytes)}, {}, [&](const RawGame& raw, const PgnResult& game) {
        if (raw.number == games[index].number) {
            anew += text;
        } else if (game) {
            anew += to_pgn(*game);
        } else {
            whole = false;
        }
        return whole;
    });
    if (!whole) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, path, EBADMSG});
    }
    return EditedCollection{std::move(anew), false};
}

}  // namespace ferz
