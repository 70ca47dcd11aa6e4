#include "store/game_summary.hpp"

#include <algorithm>

#include "notation/characters.hpp"
#include "opponent/levels.hpp"
#include "store/saved_game.hpp"

namespace ferz {
namespace {

std::string shown_tag(const Tags& tags, std::string_view name) {
    constexpr std::size_t longest = 200;
    return single_spaced(cut_to(tags.known(name), longest));
}

std::string known_date(const Tags& tags) {
    std::string date = shown_tag(tags, tags.known("Date").empty() ? "UTCDate" : "Date");
    date.resize(std::min(date.find(".?"), date.size()));
    std::replace(date.begin(), date.end(), '.', '-');
    return date;
}

GameResult result_in(const Tags& tags) {
    const std::string_view result = tags.get("Result");
    if (result == "1-0" || result == "0-1") {
        return result == "1-0" ? GameResult::WhiteWon : GameResult::BlackWon;
    }
    return result == "1/2-1/2" ? GameResult::Drawn : GameResult::Unfinished;
}

/// Russians write ё as е, and dates with dots or dashes, as they please.
std::string searchable(std::string_view text) {
    std::string words = lower_case(text);
    constexpr std::string_view yo = "ё";
    for (std::size_t at = words.find(yo); at != std::string::npos; at = words.find(yo, at)) {
        words.replace(at, yo.size(), "е");
    }
    std::replace(words.begin(), words.end(), '.', '-');
    return words;
}

bool holds_each_word(std::string_view text, std::string_view words) {
    while (!words.empty()) {
        const std::size_t size = std::min(words.find(' '), words.size());
        if (text.find(words.substr(0, size)) == std::string_view::npos) {
            return false;
        }
        words.remove_prefix(std::min(size + 1, words.size()));
    }
    return true;
}

bool passes_choices(const GameSummary& game, const GameFilter& filter) {
    const Opposition opposition = game.computer ? Opposition::Computer : Opposition::People;
    return (filter.outcome == Outcome::Any || filter.outcome == outcome_of(game)) &&
           (filter.opposition == Opposition::Any || filter.opposition == opposition) &&
           (!filter.level || (is_against_level(game) && filter.level == nearest_level(game.level)));
}

}  // namespace

GameSummary summarize(const RawGame& game) {
    const Tags& tags = game.tags;
    GameSummary summary{.number = game.number,
                        .white = shown_tag(tags, "White"),
                        .black = shown_tag(tags, "Black"),
                        .event = shown_tag(tags, "Event"),
                        .date = known_date(tags),
                        .started = shown_tag(tags, "FerzStarted"),
                        .eco = shown_tag(tags, "ECO"),
                        .opening = shown_tag(tags, "Opening"),
                        .result = result_in(tags),
                        .plies = game.main_line_plies};
    for (const Color side : colors) {
        if (const std::optional<int> rating = computer_rating(tags, side)) {
            summary.computer = side;
            summary.level = *rating;
        }
    }
    index_words(summary);
    return summary;
}

void index_words(GameSummary& game) {
    const std::string level = game.computer ? std::to_string(game.level) : "";
    game.words =
        searchable(game.white + ' ' + game.black + ' ' + game.event + ' ' + game.date + ' ' +
                   day_first(game.date) + ' ' + game.eco + ' ' + game.opening + ' ' + level);
}

void add_words(GameSummary& game, std::string_view text) {
    game.words += ' ' + searchable(text);
}

std::string day_first(const std::string& date) {
    const bool whole = date.size() == 10 && date[4] == '-' && date[7] == '-';
    return whole ? date.substr(8, 2) + '.' + date.substr(5, 2) + '.' + date.substr(0, 4) : date;
}

std::string short_name(const std::string& name) {
    const std::size_t comma = name.find(',');
    const std::size_t given = name.find_first_not_of(", ", comma);
    if (comma == 0 || given == std::string::npos) {
        return name;
    }
    const std::size_t initial_size = first_character(std::string_view(name).substr(given)).size;
    return name.substr(0, comma) + ' ' + name.substr(given, initial_size) + '.';
}

bool is_against_level(const GameSummary& game) {
    const std::string& name = game.computer == White ? game.white : game.black;
    return game.computer && (name.empty() || name == computer_name);
}

Outcome outcome_of(const GameSummary& game) {
    if (game.result == GameResult::Unfinished || game.result == GameResult::Drawn) {
        return game.result == GameResult::Drawn ? Outcome::Drawn : Outcome::Unfinished;
    }
    if (!game.computer) {
        return Outcome::Any;
    }
    const Color winner = game.result == GameResult::WhiteWon ? White : Black;
    return winner == *game.computer ? Outcome::Lost : Outcome::Won;
}

std::vector<std::size_t> filter_games(std::span<const GameSummary> games,
                                      const GameFilter& filter) {
    const std::string wanted = searchable(single_spaced(filter.text));
    std::vector<std::size_t> passed;
    for (std::size_t i = 0; i < games.size(); ++i) {
        if (passes_choices(games[i], filter) && holds_each_word(games[i].words, wanted)) {
            passed.push_back(i);
        }
    }
    return passed;
}

std::vector<LevelTally> scores_by_level(std::span<const GameSummary> games) {
    std::vector<LevelTally> scores(level_ratings.size());
    for (const GameSummary& game : games) {
        if (!is_against_level(game)) {
            continue;
        }
        const std::size_t level = nearest_level(game.level);
        const Outcome outcome = outcome_of(game);
        scores[level].level = level;
        scores[level].won += outcome == Outcome::Won ? 1 : 0;
        scores[level].drawn += outcome == Outcome::Drawn ? 1 : 0;
        scores[level].lost += outcome == Outcome::Lost ? 1 : 0;
    }
    std::erase_if(scores, [](const LevelTally& s) { return s.won + s.drawn + s.lost == 0; });
    return scores;
}

}  // namespace ferz
