#include "store/game_source.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <limits>
#include <memory>
#include <sstream>

#include "notation/pgn_limits.hpp"
#include "notation/text_decoder.hpp"
#include "store/saved_game.hpp"

namespace ferz {
namespace {

/// Passes a source's bytes on, reports how far it is, and ends early when told to stop: even in
/// the middle of a file that is one endless game.
class WatchedBytes : public std::streambuf {
public:
    WatchedBytes(const GameSource& source, Watch watch) : watch_(std::move(watch)) {
        if (source.path.empty()) {
            stream_ = std::make_unique<std::istringstream>(source.text);
            size_ = static_cast<double>(source.text.size());
            return;
        }
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(source.path, error);
        size_ = error ? 0 : static_cast<double>(size);
        stream_ = std::make_unique<std::ifstream>(source.path, std::ios::binary);
        stream_->peek();  // A folder opens, and fails only when it is read.
        open_error_ = stream_->fail() ? errno : 0;
    }

    int open_error() const { return open_error_; }

protected:
    int_type underflow() override {
        stream_->read(block_.data(), static_cast<std::streamsize>(block_.size()));
        if (stream_->bad()) {
            // The one way in which a buffer can make its stream bad.
            throw std::ios_base::failure("read");
        }
        if (watch_.stop.stop_requested() || stream_->gcount() == 0) {
            return traits_type::eof();
        }
        done_ += static_cast<double>(stream_->gcount());
        watch_.report(done_, size_);
        setg(block_.data(), block_.data(), block_.data() + stream_->gcount());
        return traits_type::to_int_type(block_[0]);
    }

private:
    Watch watch_;
    std::unique_ptr<std::istream> stream_;
    std::array<char, 16384> block_{};
    double size_ = 0;
    double done_ = 0;
    int open_error_ = 0;
};

/// Finds the byte at which each line begins, counting lines as the PGN reader does.
class LineFinder {
public:
    explicit LineFinder(const GameSource& source) : bytes_(source, {}) {}

    /// For lines in rising order. The size of the source, past its last line.
    std::uint64_t start_of(long line) {
        for (int byte = 0; line_ < line && (byte = bytes_.sbumpc()) != EOF;) {
            ++offset_;
            line_ += byte == '\n' || (byte == '\r' && bytes_.sgetc() != '\n') ? 1 : 0;
        }
        return offset_;
    }

private:
    WatchedBytes bytes_;
    long line_ = 1;
    std::uint64_t offset_ = 0;
};

void find_spans(const GameSource& source, SourceListing& listing) {
    std::vector<GameSummary*> in_order(listing.games.size() + listing.unreadable.size());
    for (std::vector<GameSummary>* games : {&listing.games, &listing.unreadable}) {
        for (GameSummary& game : *games) {
            in_order[static_cast<std::size_t>(game.number - 1)] = &game;
        }
    }
    LineFinder lines(source);
    for (std::size_t i = 0; i < in_order.size(); ++i) {
        FileSpan& span = in_order[i]->span;
        span.offset = lines.start_of(in_order[i]->line);
        if (i + 1 < in_order.size()) {
            span.size = lines.start_of(in_order[i + 1]->line) - span.offset;
        } else if (!listing.cut_short) {
            span.size = lines.start_of(std::numeric_limits<long>::max()) - span.offset;
        }
    }
}

std::string bytes_at(const GameSource& source, FileSpan span) {
    if (source.path.empty()) {
        return source.text.substr(std::min<std::size_t>(span.offset, source.text.size()),
                                  span.size);
    }
    std::ifstream file(source.path, std::ios::binary);
    std::string bytes(std::min<std::uint64_t>(span.size, pgn_limits::text_bytes), '\0');
    file.seekg(static_cast<std::streamoff>(span.offset));
    file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

std::optional<PgnResult> find_game(std::istream& stream, const GameSummary& wanted) {
    PgnSplitter splitter(stream);
    while (const RawGame* raw = splitter.next()) {
        if (digest_of(*raw) != wanted.digest) {
            continue;
        }
        PgnResult game = build_game(*raw);
        if ((game ? identity_of(*game) : 0) != wanted.identity) {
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

int for_each_game(const GameSource& source, const Watch& watch, const GameVisitor& visit) {
    WatchedBytes bytes(source, watch);
    std::istream stream(&bytes);
    PgnSplitter splitter(stream);
    while (const RawGame* raw = bytes.open_error() == 0 ? splitter.next() : nullptr) {
        if (watch.stop.stop_requested() || !visit(*raw, build_game(*raw))) {
            break;
        }
    }
    return stream.bad() ? EIO : bytes.open_error();
}

SourceListing list_games(const GameSource& source, const Watch& watch) {
    SourceListing listing;
    listing.open_error = for_each_game(source, watch, [&](const RawGame& raw, PgnResult game) {
        if (listing.games.size() + listing.unreadable.size() == most_listed_games) {
            listing.cut_short = true;
            return false;
        }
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
    // What is not text may have no end.
    if (!listing.games.empty() && !watch.stop.stop_requested()) {
        find_spans(source, listing);
    }
    return listing;
}

PgnResult read_game(const GameSource& source, long number, const Watch& watch) {
    WatchedBytes bytes(source, watch);
    std::istream stream(&bytes);
    PgnSplitter splitter(stream);
    while (const RawGame* raw = bytes.open_error() == 0 ? splitter.next() : nullptr) {
        if (raw->number == number) {
            return build_game(*raw);
        }
    }
    return tl::unexpected(PgnError{PgnCause::ReadFailed});
}

ListedGame read_listed(const GameSource& source, const GameSummary& game, const Watch& watch) {
    std::istringstream span(bytes_at(source, game.span));
    std::optional<PgnResult> found = find_game(span, game);
    if (!found) {
        WatchedBytes bytes(source, watch);
        if (bytes.open_error() != 0) {
            return tl::unexpected(
                StoreProblem{StoreProblem::Kind::CannotRead, source.path, bytes.open_error()});
        }
        std::istream whole(&bytes);
        found = find_game(whole, game);
    }
    if (!found) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::Changed, source.path});
    }
    return std::move(*found).map_error(
        [](PgnError error) { return ReadingFault(std::move(error)); });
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
