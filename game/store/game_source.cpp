#include "store/game_source.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>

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

}  // namespace

SourceListing list_games(const GameSource& source, const Watch& watch) {
    WatchedBytes bytes(source, watch);
    SourceListing listing{.open_error = bytes.open_error()};
    std::istream stream(&bytes);
    PgnSplitter splitter(stream);
    while (const RawGame* raw = listing.open_error == 0 ? splitter.next() : nullptr) {
        if (listing.games.size() == most_listed_games) {
            listing.cut_short = true;
            break;
        }
        PgnResult game = build_game(*raw);
        if (game) {
            listing.games.push_back(summarize(*raw));
            if (!listing.first) {
                listing.first = *std::move(game);
            }
        } else if (++listing.bad_games <= most_listed_errors) {
            listing.errors.push_back(std::move(game.error()));
        }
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

}  // namespace ferz
