#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "notation/pgn_splitter.hpp"
#include "opponent/characters.hpp"
#include "store/game_identity.hpp"

namespace ferz {

enum class GameResult : std::uint8_t { Unfinished, WhiteWon, BlackWon, Drawn };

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
    GameIdentity copy_of = 0;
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
    /// A person has written in it: words or variations that are not the coach's.
    bool has_notes = false;
    /// A study, or moves tried on the board, and not a game that somebody played.
    bool is_analysis = false;
    /// The side that the player had, if that is known.
    std::optional<Color> player;
    /// The texts above in small letters, for searching.
    std::string words;

    bool operator==(const GameSummary&) const = default;
};

/// From the tags alone.
GameSummary summarize(const RawGame& raw);
/// With the identity, and with an opening that the tags do not name.
GameSummary summarize(const RawGame& raw, const PgnGame& game);

/// Whether two listings of a file, which may have changed between them, mean the same game.
bool is_same_entry(const GameSummary& a, const GameSummary& b);

/// The game of a collection that this one is, or stands in for. 0 for Ferz's own.
GameIdentity original_of(const GameSummary& game);

/// Whether the library shows `copy` in place of `other`. A filed game stands in for the game of a
/// collection that it came from, and for a lesser copy of itself in which nobody has written.
bool stands_in_for(const GameSummary& copy, const GameSummary& other);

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
