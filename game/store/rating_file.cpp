#include "store/rating_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <span>
#include <sstream>

#include "notation/characters.hpp"
#include "store/lasting_hash.hpp"

namespace ferz {
namespace {

constexpr int rating_file_version = 1;
constexpr std::string_view rating_file_title = "ferz-rating";
constexpr std::string_view times_file_title = "ferz-rated-games";
constexpr std::array<std::string_view, 3> result_words{"loss", "draw", "win"};

/// The words of each line that has any, by its number. A note begins with '#'.
std::map<long, std::vector<std::string>> words_by_line(std::string_view text) {
    std::map<long, std::vector<std::string>> lines;
    std::istringstream stream{lower_case(text)};
    long number = 1;
    for (std::string line; std::getline(stream, line); ++number) {
        std::istringstream words(single_spaced(line.substr(0, line.find('#'))));
        for (std::string word; words >> word;) {
            lines[number].push_back(word);
        }
    }
    return lines;
}

template <typename Number>
bool read_whole_word(const std::string& word, Number& number) {
    const char* const end = word.data() + word.size();
    return std::from_chars(word.data(), end, number) == std::from_chars_result{end, std::errc()};
}

std::optional<RatedGame> read_rated_game(const std::vector<std::string>& words) {
    RatedGame game;
    const auto* const word = std::find(result_words.begin(), result_words.end(), words.back());
    if (words.size() != 3 || word == result_words.end() ||
        !read_whole_word(words[0], game.finished_at) ||
        !read_whole_word(words[1], game.opponent_rating) ||
        game.opponent_rating != clamp_rating(game.opponent_rating)) {
        return std::nullopt;
    }
    game.result = static_cast<PlayerResult>(word - result_words.begin());
    return game;
}

/// A title with the version, and then lines that `take` accepts or not. A file that has nothing
/// but lines which make no sense is damaged.
template <typename Value, typename Take>
FileReading<Value> read_titled_lines(std::string_view text, std::string_view title, Take take) {
    FileContent<Value> content;
    const auto lines = words_by_line(text);
    for (const auto& [number, words] : lines) {
        int version = 0;
        if (words.size() == 2 && words[0] == title && read_whole_word(words[1], version)) {
            if (version > rating_file_version) {
                return tl::unexpected(FileFault::NewerVersion);
            }
        } else if (!take(words, content.value)) {
            content.bad_lines.push_back(number);
        }
    }
    if (!lines.empty() && content.bad_lines.size() == lines.size()) {
        return tl::unexpected(FileFault::Damaged);
    }
    return content;
}

FileReading<std::vector<RatedGame>> read_rated_games(std::string_view text) {
    return read_titled_lines<std::vector<RatedGame>>(
        text, rating_file_title, [](const auto& words, std::vector<RatedGame>& games) {
            const std::optional<RatedGame> game = read_rated_game(words);
            if (game) {
                games.push_back(*game);
            }
            return game.has_value();
        });
}

/// Games are only ever added, so the lines that are there stay as they are.
std::string write_rated_games(const std::vector<RatedGame>& games,
                              const std::optional<std::string>& stored) {
    std::string text = stored.value_or("");
    const std::size_t written = read_rated_games(text).value().value.size();
    if (text.empty()) {
        text = fmt::format("{} {}", rating_file_title, rating_file_version);
    }
    text += text.ends_with('\n') ? "" : "\n";
    for (const RatedGame& game : std::span(games).subspan(written)) {
        text += fmt::format("{} {} {}\n", game.finished_at, game.opponent_rating,
                            result_words[static_cast<std::size_t>(game.result)]);
    }
    return text;
}

FileReading<RatingFile::Times> read_rated_times(std::string_view text) {
    return read_titled_lines<RatingFile::Times>(
        text, times_file_title, [](const auto& words, RatingFile::Times& times) {
            std::uint64_t id = 0;
            std::int64_t time = 0;
            return words.size() == 2 && read_whole_word(words[0], id) &&
                   read_whole_word(words[1], time) && times.emplace(id, time).second;
        });
}

std::string write_rated_times(const RatingFile::Times& times,
                              const std::optional<std::string>& /*stored*/) {
    std::string text = fmt::format("{} {}\n", times_file_title, rating_file_version);
    for (const auto& [id, time] : times) {
        text += fmt::format("{} {}\n", id, time);
    }
    return text;
}

PlayerRating rating_after(const std::vector<RatedGame>& games) {
    PlayerRating rating;
    for (const RatedGame& game : games) {
        rating.add(game);
    }
    return rating;
}

bool is_fair_start(const Position& start) {
    for (int number = 0; number < chess960_start_count; ++number) {
        if (start.placement() == chess960_setup(number).placement) {
            return true;
        }
    }
    return false;
}

}  // namespace

tl::expected<RatedGame, Unrated> as_rated_game(const GameRecord& record, std::int64_t finished_at) {
    const std::optional<Color> computer = record.computer_side();
    if (!computer) {
        return tl::unexpected(Unrated::NotAgainstComputer);
    }
    if (!record.players[*computer].name.empty()) {
        return tl::unexpected(Unrated::AgainstGuestEngine);
    }
    if (!record.ending) {
        return tl::unexpected(Unrated::Unfinished);
    }
    if (record.assisted) {
        return tl::unexpected(Unrated::Assisted);
    }
    if (!is_fair_start(record.tree.position(GameTree::root)) ||
        record.players[White].time != record.players[Black].time) {
        return tl::unexpected(Unrated::UnequalTerms);
    }
    if (record.tree.path_to(record.tree.line_end()).size() < 2) {
        return tl::unexpected(Unrated::BarelyBegun);
    }
    const std::optional<Color> winner = record.ending->winner;
    const PlayerResult result = !winner              ? PlayerResult::Draw
                                : winner == computer ? PlayerResult::Loss
                                                     : PlayerResult::Win;
    return RatedGame{finished_at, clamp_rating(record.players[*computer].rating), result};
}

std::uint64_t rated_game_id(std::string_view started, std::uint64_t seed) {
    return LastingHash().add(started).add(seed).value();
}

RatingFile::RatingFile(const std::string& data_folder, const Disk& disk)
    : times_(data_folder + "/rated-games.txt", {read_rated_times, write_rated_times}, disk),
      games_(data_folder + "/rating.txt", {read_rated_games, write_rated_games}, disk) {
    take_from_files();
}

bool RatingFile::record(RatedGame game, std::uint64_t id) {
    if (id != 0) {
        times_.edit([id, time = game.finished_at](Times& times) {
            std::int64_t free = time;
            const auto takes_it = [&](const auto& entry) { return entry.second == free; };
            while (std::any_of(times.begin(), times.end(), takes_it)) {
                ++free;
            }
            times.try_emplace(id, free);
        });
    }
    games_.reload();
    const std::size_t before = games_.value().size();
    games_.edit([this, game, id](std::vector<RatedGame>& games) {
        RatedGame timed = game;
        if (const auto found = times_.value().find(id); found != times_.value().end()) {
            timed.finished_at = found->second;
        }
        const auto is_it = [&](const RatedGame& other) {
            return id != 0 ? other.finished_at == timed.finished_at : other == timed;
        };
        if (std::none_of(games.begin(), games.end(), is_it)) {
            games.push_back(timed);
        }
    });
    static_cast<void>(flush());
    return games_.value().size() > before;
}

bool RatingFile::reload() {
    const bool changed = games_.reload();
    if (changed) {
        take_from_files();
    }
    return changed;
}

Stored<> RatingFile::write_unsaved() {
    const Stored<> times = times_.flush();
    const Stored<> games = games_.flush();
    take_from_files();
    return games ? times : games;
}

void RatingFile::take_from_files() {
    rating_ = rating_after(games_.value());
    for (Store* file : std::array<Store*, 2>{&games_, &times_}) {
        for (const StoreProblem& notice : file->take_problems()) {
            tell(notice);
        }
    }
}

}  // namespace ferz
