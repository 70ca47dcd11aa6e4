#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "notation/game_stream.hpp"
#include "store/game_summary.hpp"
#include "system/disk.hpp"
#include "system/watch.hpp"

namespace ferz {

/// A file of games or, with no path, a pasted text.
struct GameSource {
    Path path;
    std::string text;
    ReadingOptions options{};
    Storage* storage = &local_disk();
};

/// Lists are kept in memory, so they stop here; `ferz-engine pgn` has no such limit.
inline constexpr std::size_t most_listed_games = 200'000;
inline constexpr std::size_t most_listed_errors = 200;

struct SourceListing {
    /// The errno, if the file could not be opened.
    int open_error = 0;
    /// What the text was taken to be in, if it is not Unicode.
    std::string guessed_encoding;
    /// The first few names and comments that depend on the encoding.
    std::vector<std::string> foreign_words;
    /// The games that can be opened.
    std::vector<GameSummary> games;
    /// The first of them, so that a single game need not be read twice.
    std::optional<PgnGame> first;
    std::vector<PgnError> errors;
    /// The games that cannot be opened, as far as their tags describe them.
    std::vector<GameSummary> unreadable;
    /// Some game was stored by a later release.
    bool has_newer_game = false;
    std::size_t bad_games = 0;
    bool cut_short = false;
};

/// Takes a game and what came of playing it through. False ends the reading.
using GameVisitor = std::function<bool(const RawGame&, PgnResult)>;

struct SourceFacts {
    /// The errno, if the source could not be read.
    int error = 0;
    std::string encoding{};
    bool is_encoding_guessed = false;
    bool is_archive = false;
};

/// The error is an errno.
tl::expected<GameStream, int> open_source(const GameSource& source, const Watch& watch);

/// A stop cuts no game in half.
SourceFacts for_each_game(const GameSource& source, const Watch& watch, const GameVisitor& visit);

/// Plays every game through. What a stopped reading returns is of no use.
SourceListing list_games(const GameSource& source, const Watch& watch = {});

/// The game's own fault, or that its file is gone or no longer holds it.
using ReadingFault = std::variant<PgnError, StoreProblem>;
using ListedGame = tl::expected<PgnGame, ReadingFault>;

/// The game that a list showed. It takes no time while the game is where it was, and is looked for
/// through the whole source if not.
ListedGame read_listed(const GameSource& source, const GameSummary& game, const Watch& watch = {});

/// The games of some bytes from the middle of a file, by their digests.
std::vector<std::uint64_t> digests_in(std::string_view bytes, const std::string& encoding);

/// A small text in any encoding, with plain line ends.
std::string as_utf8(const std::string& bytes);

}  // namespace ferz
