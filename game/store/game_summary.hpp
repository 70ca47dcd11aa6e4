#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/pgn_splitter.hpp"

namespace ferz {

enum class GameResult : std::uint8_t { Unfinished, WhiteWon, BlackWon, Drawn };

/// What a list shows of a game, and where the game is. A text that is unknown is empty.
struct GameSummary {
    /// Within the library's folder; empty for a game from elsewhere.
    std::string file;
    /// Within its file, from 1.
    long number = 1;
    std::string white;
    std::string black;
    std::string event;
    /// "2026-03-01", as far as it is known.
    std::string date;
    /// When Ferz first had the game: the order of the library.
    std::string started;
    std::string eco;
    std::string opening;
    GameResult result = GameResult::Unfinished;
    int plies = 0;
    std::optional<Color> computer;
    int level = 0;
    /// The texts above in small letters, for searching.
    std::string words;

    bool operator==(const GameSummary&) const = default;
};

GameSummary summarize(const RawGame& game);

/// Fills `words`.
void index_words(GameSummary& game);
/// Lets a search find the game by this text too.
void add_words(GameSummary& game, std::string_view text);

/// "01.03.2026". A date that is not whole stays as it is.
std::string day_first(const std::string& date);

/// "Tal M." for "Tal, Mikhail", so that both players fit in a row. Other names stay as they are.
std::string short_name(const std::string& name);

/// Against Ferz's own opponent, and not a person or a guest engine.
bool is_against_level(const GameSummary& game);

/// For the person who played the computer.
enum class Outcome : std::uint8_t { Any, Won, Lost, Drawn, Unfinished };
enum class Opposition : std::uint8_t { Any, Computer, People };

/// Any for a decisive game between two people.
Outcome outcome_of(const GameSummary& game);

struct GameFilter {
    /// Each of its words must occur, in any case.
    std::string text;
    Outcome outcome = Outcome::Any;
    Opposition opposition = Opposition::Any;
    /// An index into level_ratings.
    std::optional<std::size_t> level;

    bool operator==(const GameFilter&) const = default;
};

/// The indices of the games that pass.
std::vector<std::size_t> filter_games(std::span<const GameSummary> games, const GameFilter& filter);

struct LevelTally {
    /// An index into level_ratings.
    std::size_t level = 0;
    int won = 0;
    int drawn = 0;
    int lost = 0;

    bool operator==(const LevelTally&) const = default;
};

/// For each level against which a game was finished, weakest first.
std::vector<LevelTally> scores_by_level(std::span<const GameSummary> games);

}  // namespace ferz
