#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "notation/pgn_splitter.hpp"
#include "opponent/characters.hpp"
#include "store/game_contents.hpp"
#include "store/game_identity.hpp"

namespace ferz {

/// What a list shows of a game, and where the game is. A text that is unknown is empty.
struct GameSummary {
    /// Within the library's folder; empty for a game from elsewhere.
    std::string file;
    /// Within its file, from 1.
    long number = 1;
    long line = 1;
    /// Empty in an archive. The file may have changed, so whoever reads them checks the digest.
    ByteRange bytes;
    /// Of the file, unless that is UTF-8: one game is too little to guess from.
    std::string encoding;
    std::uint64_t digest = 0;
    /// 0 for a game that cannot be read.
    GameIdentity identity = 0;
    GameOrigin copy_of{};
    /// Its `moment_of` and `round_of`.
    std::uint64_t moment = 0;
    std::uint64_t round = 0;
    /// As `GameContents` has them.
    std::uint64_t notes = 0;
    unsigned extras = 0;
    /// Not 0 for a game that was played in Ferz.
    std::uint64_t seed = 0;

    std::string white;
    std::string black;
    std::string event;
    /// "2026-03-01", as far as it is known.
    std::string date;
    /// The order of the library: when Ferz first had the game or, for one from a collection, when
    /// it was played.
    std::string started;
    std::string eco;
    std::string opening;
    GameResult result = GameResult::Unfinished;
    int plies = 0;
    std::optional<Color> computer;
    int level = 0;
    bool is_reviewed = false;
    /// Another text of this game is in the library, and that one counts.
    bool is_other_version = false;
    /// A study, or moves tried on the board, and not a game that somebody played.
    bool is_analysis = false;
    /// The side that the player had, if that is known.
    std::optional<Color> player;
    /// The texts above in small letters, for searching.
    std::string words;

    const std::string& name_of(Color side) const { return side == White ? white : black; }
    /// For scores and reports: it was played to a result, and no other text of it is counted.
    bool counts() const {
        return result != GameResult::Unfinished && !is_analysis && !is_other_version;
    }
    bool operator==(const GameSummary&) const = default;
};

/// By the tags that Lichess gives a study's chapters.
bool is_chapter_of_study(const Tags& tags);

/// From the tags alone.
GameSummary summarize(const RawGame& raw);
/// With the identity, and with an opening that the tags do not name.
GameSummary summarize(const RawGame& raw, const PgnGame& game);

/// Whether two listings of a file, which may have changed between them, mean the same game.
bool is_same_entry(const GameSummary& a, const GameSummary& b);

/// What a changed copy of this game is to remember.
GameOrigin original_of(const GameSummary& game);

/// Equal for two texts of a game that say the same, however they are written.
std::uint64_t fingerprint_of(const GameSummary& game);

/// Fills `words`.
void index_words(GameSummary& game);
/// Lets a search find the game by this text too.
void add_words(GameSummary& game, std::string_view text);

/// "Tal M." for "Tal, Mikhail", so that both players fit in a row. Other names stay as they are.
std::string short_name(const std::string& name);

/// The character that the computer played as, if any.
std::optional<Character> character_in(const GameSummary& game);

/// Against Ferz's own opponent, and not a person or a guest engine.
bool is_against_level(const GameSummary& game);

/// In small letters, and with what people write in more than one way made the same.
std::string searchable(std::string_view text);

}  // namespace ferz
