#include "store/rating_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

#include "store/lasting_hash.hpp"
#include "store/titled_lines.hpp"

namespace ferz {
namespace {

constexpr std::string_view rating_file_title = "ferz-rating";
constexpr std::string_view times_file_title = "ferz-rated-games";
constexpr std::string_view first_rating_title = "ferz-first-rating";

std::optional<RatedGame> read_rated_game(const std::vector<std::string>& words) {
    RatedGame game;
    const std::optional<PlayerResult> result = result_of_word(words.back());
    if (words.size() != 3 || !result || !read_whole_word(words[0], game.finished_at) ||
        !read_whole_word(words[1], game.opponent_rating) ||
        game.opponent_rating != clamp_rating(game.opponent_rating)) {
        return std::nullopt;
    }
    game.result = *result;
    return game;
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
    std::string text = open_to_append(stored, rating_file_title);
    const std::size_t written = read_rated_games(text).value().value.size();
    for (const RatedGame& game : std::span(games).subspan(written)) {
        text += fmt::format("{} {} {}\n", game.finished_at, game.opponent_rating,
                            result_word(game.result));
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
    std::string text = open_to_append({}, times_file_title);
    for (const auto& [id, time] : times) {
        text += fmt::format("{} {}\n", id, time);
    }
    return text;
}

FileReading<std::optional<int>> read_first_rating(std::string_view text) {
    return read_titled_lines<std::optional<int>>(
        text, first_rating_title, [](const auto& words, std::optional<int>& first) {
            int rating = 0;
            const bool is_rating = words.size() == 1 && read_whole_word(words[0], rating) &&
                                   rating == clamp_rating(rating);
            first = is_rating ? rating : first;
            return is_rating;
        });
}

std::string write_first_rating(const std::optional<int>& first,
                               const std::optional<std::string>& /*stored*/) {
    return fmt::format("{}{}\n", open_to_append({}, first_rating_title),
                       first.value_or(default_rating));
}

PlayerRating rating_after(int first, const std::vector<RatedGame>& games) {
    PlayerRating rating = PlayerRating::starting_at(first);
    for (const RatedGame& game : games) {
        rating.add(game);
    }
    return rating;
}

}  // namespace

bool is_fair_start(const Position& start) {
    for (int number = 0; number < chess960_start_count; ++number) {
        if (start.placement() == chess960_setup(number).placement) {
            return true;
        }
    }
    return false;
}

PlayerResult result_against(Color computer, const GameEnd& game_end) {
    if (!game_end.winner) {
        return PlayerResult::Draw;
    }
    return game_end.winner == computer ? PlayerResult::Loss : PlayerResult::Win;
}

tl::expected<RatedGame, Unrated> as_rated_game(const GameRecord& record, std::int64_t finished_at) {
    const std::optional<Color> computer = record.computer_side();
    if (!computer) {
        return tl::unexpected(Unrated::NotAgainstComputer);
    }
    if (!record.players[*computer].name.empty()) {
        return tl::unexpected(Unrated::AgainstGuestEngine);
    }
    if (!record.game_end) {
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
    return RatedGame{finished_at, clamp_rating(record.players[*computer].rating),
                     result_against(*computer, *record.game_end)};
}

std::uint64_t rated_game_id(std::string_view started, std::uint64_t seed) {
    return LastingHash().add(started).add(seed).value();
}

RatingFile::RatingFile(const Path& data_folder, Storage& storage)
    : times_(data_folder / "rated-games.txt", {read_rated_times, write_rated_times}, storage),
      games_(data_folder / "rating.txt", {read_rated_games, write_rated_games}, storage),
      first_(data_folder / "first-rating.txt", {read_first_rating, write_first_rating}, storage) {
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

void RatingFile::start_from(int rating) {
    games_.reload();
    if (games_.value().empty()) {
        first_.edit([rating](std::optional<int>& first) { first = clamp_rating(rating); });
    }
    take_from_files();
}

bool RatingFile::reload() {
    const bool has_other_start = first_.reload();
    const bool changed = games_.reload() || has_other_start;
    if (changed) {
        take_from_files();
    }
    return changed;
}

Stored<> RatingFile::write_unsaved() {
    const Stored<> times = times_.flush();
    const Stored<> games = games_.flush();
    const Stored<> first = first_.flush();
    take_from_files();
    if (!games) {
        return games;
    }
    return times ? first : times;
}

void RatingFile::take_from_files() {
    rating_ = rating_after(first_.value().value_or(default_rating), games_.value());
    for (Store* file : std::array<Store*, 3>{&games_, &times_, &first_}) {
        for (const StoreProblem& notice : file->take_problems()) {
            tell(notice);
        }
    }
}

}  // namespace ferz
