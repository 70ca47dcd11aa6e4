#include "store/game_source.hpp"

#include <algorithm>
#include <cerrno>
#include <sstream>

#include "notation/code_points.hpp"
#include "notation/pgn_limits.hpp"
#include "notation/text_decoder.hpp"
#include "store/saved_game.hpp"

namespace ferz {
namespace {

std::string bytes_at(const GameSource& source, ByteRange range) {
    const std::size_t size =
        std::min<std::uint64_t>(range.end - range.begin, pgn_limits::text_bytes);
    if (source.path.empty()) {
        return source.text.substr(std::min<std::size_t>(range.begin, source.text.size()), size);
    }
    const Stored<std::unique_ptr<std::istream>> file = source.storage->open(source.path);
    std::string bytes(file ? size : 0, '\0');
    if (file) {
        (*file)->seekg(static_cast<std::streamoff>(range.begin));
        (*file)->read(bytes.data(), static_cast<std::streamsize>(size));
        bytes.resize(static_cast<std::size_t>((*file)->gcount()));
    }
    return bytes;
}

void gather_foreign_words(const RawGame& game, std::vector<std::string>& words) {
    const auto gather = [&words](std::string_view text) {
        if (words.size() < 5 &&
            !std::ranges::all_of(text, [](char byte) { return is_ascii(byte); })) {
            if (std::string shown = single_spaced(cut_to(text, 80));
                std::ranges::count(words, shown) == 0) {
                words.push_back(std::move(shown));
            }
        }
    };
    for (const Tag& tag : game.tags) {
        gather(tag.value);
    }
    for (const PgnToken& token : game.movetext) {
        gather(token.text);
    }
}

template <typename Games>
std::optional<PgnResult> find_game(Games& games, const GameSummary& wanted) {
    while (const RawGame* raw = games.next()) {
        if (digest_of(*raw) != wanted.digest) {
            continue;
        }
        PgnResult game = build_game(*raw);
        if (game ? identity_of(*game) != wanted.identity ||
                       GameContents(*game).notes() != wanted.notes
                 : wanted.identity != 0) {
            continue;
        }
        if (!game) {
            game.error().game = wanted.number;
            game.error().line += wanted.line - raw->line;
        }
        return game;
    }
    return std::nullopt;
}

}  // namespace

tl::expected<GameStream, int> open_source(const GameSource& source, const Watch& watch) {
    if (source.path.empty()) {
        return GameStream::open_text(source.text, source.options, watch);
    }
    Stored<std::unique_ptr<std::istream>> file = source.storage->open(source.path);
    if (!file) {
        return tl::unexpected(file.error().error_number);
    }
    return GameStream(*std::move(file), source.storage->facts(source.path).size, source.options,
                      watch);
}

SourceFacts for_each_game(const GameSource& source, const Watch& watch, const GameVisitor& visit) {
    tl::expected<GameStream, int> stream = open_source(source, watch);
    if (!stream) {
        return {stream.error()};
    }
    int error = 0;
    while (const RawGame* raw = stream->next()) {
        if (raw->fault && raw->fault->fault == PgnCause::ReadFailed) {
            error = EIO;
        }
        if (error != 0 || !visit(*raw, build_game(*raw))) {
            break;
        }
    }
    return {error, stream->encoding(), stream->is_encoding_guessed(), stream->is_archive()};
}

SourceListing list_games(const GameSource& source, const Watch& watch) {
    SourceListing listing;
    const SourceFacts facts = for_each_game(source, watch, [&](const RawGame& raw, PgnResult game) {
        if (listing.games.size() + listing.unreadable.size() == most_listed_games) {
            listing.cut_short = true;
            return false;
        }
        gather_foreign_words(raw, listing.foreign_words);
        listing.has_newer_game =
            listing.has_newer_game || stored_version(raw.tags) > saved_game_version;
        if (game) {
            listing.games.push_back(summarize(raw, *game));
            if (!listing.first) {
                listing.first = *std::move(game);
            }
            return true;
        }
        listing.unreadable.push_back(summarize(raw));
        if (++listing.bad_games <= most_listed_errors) {
            listing.errors.push_back(std::move(game.error()));
        }
        return true;
    });
    listing.open_error = facts.error;
    listing.guessed_encoding = facts.is_encoding_guessed ? facts.encoding : "";
    for (std::vector<GameSummary>* games : {&listing.games, &listing.unreadable}) {
        for (GameSummary& game : *games) {
            game.encoding = facts.encoding == "UTF-8" ? "" : facts.encoding;
            game.bytes = facts.is_archive ? ByteRange{} : game.bytes;
        }
    }
    return listing;
}

ListedGame read_listed(const GameSource& source, const GameSummary& game, const Watch& watch) {
    std::istringstream in_its_place(bytes_at(source, game.bytes));
    PgnSplitter splitter(in_its_place, {game.encoding, source.options.letters});
    std::optional<PgnResult> found = find_game(splitter, game);
    if (!found) {
        tl::expected<GameStream, int> whole = open_source(source, watch);
        if (!whole) {
            return tl::unexpected(
                StoreProblem{StoreProblem::Kind::CannotRead, source.path, whole.error()});
        }
        found = find_game(*whole, game);
    }
    if (!found) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::Changed, source.path});
    }
    return std::move(*found).map_error(
        [](PgnError error) { return ReadingFault(std::move(error)); });
}

std::vector<std::uint64_t> digests_in(std::string_view bytes, const std::string& encoding) {
    std::istringstream stream{std::string(bytes)};
    PgnSplitter splitter(stream, {encoding});
    std::vector<std::uint64_t> digests;
    while (const RawGame* raw = splitter.next()) {
        if (!raw->fault || raw->fault->fault != PgnCause::NoGames) {
            digests.push_back(digest_of(*raw));
        }
    }
    return digests;
}

std::string as_utf8(const std::string& bytes) {
    std::istringstream stream(bytes);
    TextDecoder decoder(stream);
    std::string text;
    while (decoder.read_more(text)) {
    }
    return text;
}

}  // namespace ferz
