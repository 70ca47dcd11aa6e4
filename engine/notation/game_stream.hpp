#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "notation/pgn_reader.hpp"
#include "notation/reading_options.hpp"
#include "system/watch.hpp"

namespace ferz {

/// The games of whatever a person hands over: a file, an archive of files, a pasted text or
/// standard input. They are streamed, one at a time.
class GameStream {
public:
    /// `path` may be a file:// address. The error is an errno.
    static tl::expected<GameStream, int> open_file(const std::string& path,
                                                   const ReadingOptions& options = {},
                                                   const Watch& watch = {});

    /// A text that is only a file:// address stands for that file.
    static tl::expected<GameStream, int> open_text(std::string text,
                                                   const ReadingOptions& options = {},
                                                   const Watch& watch = {});

    /// `size` is 0 where it is not known.
    GameStream(std::shared_ptr<std::istream> bytes, std::uintmax_t size,
               const ReadingOptions& options, const Watch& watch);

    /// `bytes` must outlive the stream.
    explicit GameStream(std::istream& bytes, const ReadingOptions& options = {});

    GameStream(GameStream&&) noexcept;
    GameStream& operator=(GameStream&&) noexcept;
    ~GameStream();

    /// For `build_game`, and valid until the next call. Null after the last game, and once the
    /// watch asks to stop. A source without any game, or one that breaks off, ends in a fault.
    const RawGame* next();

    /// The encoding that is taken for the text read so far: "UTF-8", "UTF-16LE", "WINDOWS-1251".
    std::string encoding() const;

    /// The text is not Unicode and no encoding was given, so the user should be told `encoding()`.
    bool is_encoding_guessed() const;

    /// Then a game's byte range lies in an unpacked member, and not in the file.
    bool is_archive() const;

private:
    class State;

    std::unique_ptr<State> state_;
};

/// The path, where a text is one file:// address on this machine, as a file manager copies it.
std::optional<std::string> path_of_address(std::string_view text);

}  // namespace ferz
