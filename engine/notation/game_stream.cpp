#include "notation/game_stream.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

#include "notation/archive_games.hpp"
#include "notation/block_buffer.hpp"
#include "notation/position_line.hpp"
#include "system/input_file.hpp"
#include "system/paths.hpp"

namespace ferz {

class GameStream::State {
public:
    /// `size` is 0 where it is not known.
    State(std::shared_ptr<std::istream> source, std::uintmax_t size, const ReadingOptions& options,
          Watch watch)
        : source_(std::move(source)),
          size_(size),
          watch_(std::move(watch)),
          buffer_([this](std::span<char> block) { return fill(block); }),
          bytes_(&buffer_) {
        if (starts_archive(buffer_.ahead())) {
            archive_.emplace(buffer_, options);
        } else {
            splitter_.emplace(bytes_, options);
        }
    }

    const RawGame* next() {
        const RawGame* game = splitter_ ? splitter_->next() : next_from_archive(archive_.value());
        // A game that was cut short by the stop must not pass for a whole one.
        return watch_.stop.stop_requested() ? nullptr : game;
    }

    const TextDecoder* decoder() const {
        return splitter_ ? &splitter_->decoder() : archive_.value().decoder();
    }

    bool is_archive() const { return archive_.has_value(); }

private:
    /// Where the source can be read twice, one that is damaged or too large gives no game at all,
    /// and soon.
    const RawGame* next_from_archive(ArchiveGames& archive) {
        if (size_ == 0 || std::exchange(is_measured_, true)) {
            return archive.next();
        }
        source_->clear();
        source_->seekg(0);
        BlockBuffer again([this](std::span<char> block) { return read_source(block); });
        const std::optional<PgnCause> fault = ArchiveGames(again, {}).check_whole();
        source_->clear();
        source_->seekg(static_cast<std::streamoff>(done_));
        return fault ? archive.end_with(*fault) : archive.next();
    }

    std::optional<std::size_t> fill(std::span<char> block) {
        const std::optional<std::size_t> size = read_source(block);
        done_ += size.value_or(0);
        watch_.report(static_cast<double>(done_), static_cast<double>(size_));
        return size;
    }

    /// Ends early when told to stop, even in the middle of a file that is one endless game.
    std::optional<std::size_t> read_source(std::span<char> block) {
        if (watch_.stop.stop_requested()) {
            return 0;
        }
        source_->read(block.data(), static_cast<std::streamsize>(block.size()));
        return source_->bad() ? std::nullopt
                              : std::optional(static_cast<std::size_t>(source_->gcount()));
    }

    std::shared_ptr<std::istream> source_;
    std::uintmax_t size_;
    std::uintmax_t done_ = 0;
    bool is_measured_ = false;
    Watch watch_;
    BlockBuffer buffer_;
    std::istream bytes_;
    std::optional<PgnSplitter> splitter_;
    std::optional<ArchiveGames> archive_;
};

tl::expected<GameStream, int> GameStream::open_file(const std::string& path,
                                                    const ReadingOptions& options,
                                                    const Watch& watch) {
    const std::string local = path_of_address(path).value_or(path);
    auto opened = open_input_file(local);
    if (!opened) {
        return tl::unexpected(opened.error());
    }
    auto file = std::make_shared<std::ifstream>(*std::move(opened));
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path_from(local), error);
    return GameStream(std::move(file), error ? 0 : size, options, watch);
}

tl::expected<GameStream, int> GameStream::open_text(std::string text, const ReadingOptions& options,
                                                    const Watch& watch) {
    if (const std::optional<std::string> path = path_of_address(text)) {
        return open_file(*path, options, watch);
    }
    const std::size_t size = text.size();
    return GameStream(std::make_shared<std::istringstream>(std::move(text)), size, options, watch);
}

GameStream::GameStream(std::istream& bytes, const ReadingOptions& options)
    : GameStream(std::make_shared<std::istream>(bytes.rdbuf()), 0, options, {}) {}

GameStream::GameStream(std::shared_ptr<std::istream> bytes, std::uintmax_t size,
                       const ReadingOptions& options, const Watch& watch)
    : state_(std::make_unique<State>(std::move(bytes), size, options, watch)) {}

GameStream::GameStream(GameStream&&) noexcept = default;
GameStream& GameStream::operator=(GameStream&&) noexcept = default;
GameStream::~GameStream() = default;

const RawGame* GameStream::next() {
    return state_->next();
}

std::string GameStream::encoding() const {
    return state_->decoder() != nullptr ? state_->decoder()->encoding() : "UTF-8";
}

bool GameStream::is_encoding_guessed() const {
    return state_->decoder() != nullptr && state_->decoder()->is_guessed();
}

bool GameStream::is_archive() const {
    return state_->is_archive();
}

std::optional<std::string> path_of_address(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    for (const std::string_view start : {"file://localhost/", "file:///"}) {
        if (text.starts_with(start) && text.find('\n') == std::string_view::npos) {
            // On Windows a path begins with its drive, as in file:///C:/Games.
            const bool has_drive = text.substr(start.size()).find(":/") == 1;
            return percent_decoded(text.substr(start.size() - (has_drive ? 0 : 1)));
        }
    }
    return std::nullopt;
}

}  // namespace ferz
