#include "store/collection.hpp"

#include <algorithm>
#include <cerrno>
#include <iterator>
#include <sstream>

#include "notation/pgn_writer.hpp"

namespace ferz {
namespace {

using Digests = std::vector<std::uint64_t>;

Digests digests_in(std::string_view bytes) {
    std::istringstream stream{std::string(bytes)};
    PgnSplitter splitter(stream);
    Digests digests;
    while (const RawGame* raw = splitter.next()) {
        if (!raw->fault || raw->fault->fault != PgnCause::NoGames) {
            digests.push_back(digest_of(*raw));
        }
    }
    return digests;
}

/// Whether the span is the game and no more, and its neighbours read the same with `text` there.
bool can_replace_span(std::string_view bytes, std::span<const GameSummary> games, std::size_t index,
                      std::string_view text) {
    const FileSpan span = games[index].span;
    const std::size_t from = index == 0 ? 0 : games[index - 1].span.offset;
    const std::size_t to = games[std::min(index + 1, games.size() - 1)].span.end();
    if (from > span.offset || to < span.end() || to > bytes.size() ||
        digests_in(bytes.substr(span.offset, span.size)) != Digests{games[index].digest}) {
        return false;
    }
    Digests expected = digests_in(bytes.substr(from, to - from));
    const auto own = std::find(expected.begin() + (index > 0 && !expected.empty() ? 1 : 0),
                               expected.end(), games[index].digest);
    if (own == expected.end()) {
        return false;
    }
    const Digests added = digests_in(text);
    expected.insert(expected.erase(own), added.begin(), added.end());
    std::string changed(bytes.substr(from, to - from));
    return digests_in(changed.replace(span.offset - from, span.size, text)) == expected;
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

Stored<EditedCollection> with_game_replaced(const std::string& path, std::string bytes,
                                            std::span<const GameSummary> games, std::size_t index,
                                            std::string_view text) {
    if (can_replace_span(bytes, games, index, text)) {
        bytes.replace(games[index].span.offset, games[index].span.size, text);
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
