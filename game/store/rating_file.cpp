#include "store/rating_file.hpp"

#include <algorithm>
#include <sstream>

#include "notation/characters.hpp"

namespace ferz {
namespace {

constexpr int rating_file_version = 1;
constexpr std::string_view rating_file_title = "ferz-rating";
constexpr std::array<std::string_view, 3> result_words{"loss", "draw", "win"};

struct RatingText {
    int version = 0;
    std::vector<RatedGame> games;
};

std::optional<RatedGame> read_rated_game(std::istream& words) {
    RatedGame game;
    std::string result;
    words >> game.finished_at >> game.opponent_rating >> result;
    const auto* const word = std::find(result_words.begin(), result_words.end(), result);
    if (word == result_words.end() || game.opponent_rating != clamp_rating(game.opponent_rating)) {
        return std::nullopt;
    }
    game.result = static_cast<PlayerResult>(word - result_words.begin());
    return game;
}

std::optional<RatingText> parse_rating_text(std::string_view text) {
    text = without_byte_order_mark(text);
    std::istringstream words{std::string(text)};
    std::string title;
    RatingText parsed;
    if (!(words >> title >> parsed.version) || title != rating_file_title || parsed.version < 1) {
        return std::nullopt;
    }
    while (parsed.version <= rating_file_version && !(words >> std::ws).eof()) {
        const std::optional<RatedGame> game = read_rated_game(words);
        if (!game) {
            return std::nullopt;
        }
        parsed.games.push_back(*game);
    }
    return parsed;
}

std::optional<int> version_of_rating_text(std::string_view text) {
    const std::optional<RatingText> parsed = parse_rating_text(text);
    return parsed ? std::optional(parsed->version) : std::nullopt;
}

std::vector<RatedGame> rated_games_in(const std::string& text) {
    return parse_rating_text(text).value_or(RatingText{}).games;
}

std::string to_rating_text(const std::vector<RatedGame>& games) {
    std::ostringstream text;
    text << rating_file_title << ' ' << rating_file_version << '\n';
    for (const RatedGame& game : games) {
        text << game.finished_at << ' ' << game.opponent_rating << ' '
             << result_words[static_cast<std::size_t>(game.result)] << '\n';
    }
    return text.str();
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

RatingFile::RatingFile(const std::string& data_folder, Disk disk)
    : file_(data_folder + "/rating.txt", rating_file_version, version_of_rating_text,
            std::move(disk)),
      rating_(rating_after(rated_games_in(file_.load().value_or("")))) {}

void RatingFile::record(const RatedGame& game) {
    rating_.add(game);
    unwritten_.push_back(game);
    flush();
}

void RatingFile::flush() {
    if (unwritten_.empty()) {
        return;
    }
    std::vector<RatedGame> games;
    const bool written = file_.update([&](const std::optional<std::string>& stored) {
        // Another window may have added games. Where the file is gone, ours are all that is left.
        games = stored ? rated_games_in(*stored) : rating_.games();
        for (const RatedGame& game : unwritten_) {
            if (std::find(games.begin(), games.end(), game) == games.end()) {
                games.push_back(game);
            }
        }
        return to_rating_text(games);
    });
    if (written) {
        unwritten_.clear();
        rating_ = rating_after(games);
    }
}

}  // namespace ferz
