#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>
#include <tl/expected.hpp>

#include "notation/pgn_error.hpp"
#include "notation/pgn_game.hpp"
#include "notation/pgn_splitter.hpp"

namespace ferz {

using PgnResult = tl::expected<PgnGame, PgnError>;

/// Plays a game's text through, and so checks it. Where its piece letters are not the standard's,
/// the language is the one in which the game is lawful.
PgnResult build_game(const RawGame& raw);

/// Streams the games of a file in any accepted encoding and notation. A bad game is an error in its
/// place, and the games after it are still read.
class PgnReader {
public:
    explicit PgnReader(std::istream& bytes, const ReadingOptions& options = {})
        : splitter_(bytes, options) {}

    /// Nothing after the last game.
    std::optional<PgnResult> next();

private:
    PgnSplitter splitter_;
};

/// The first game of a text.
PgnResult read_first_game(std::string_view text);

}  // namespace ferz
