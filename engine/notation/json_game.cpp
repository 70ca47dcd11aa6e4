#include "notation/json_game.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cstdint>
#include <optional>
#include <sstream>
#include <utility>

#include "notation/annotations.hpp"
#include "notation/code_points.hpp"

namespace ferz {
namespace {

using SiteJson = nlohmann::json;

/// Null where the path leads to nothing.
template <typename... Keys>
const SiteJson& field(const SiteJson& object, const char* key, Keys... further) {
    static const SiteJson nothing;
    const auto found = object.find(key);
    const SiteJson& value = found == object.end() ? nothing : *found;
    if constexpr (sizeof...(further) > 0) {
        return field(value, further...);
    } else {
        return value;
    }
}

/// A string, or a number as it is written: 1100.0, which a table of games leaves, is "1100".
std::string scalar_of(const SiteJson& value) {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    return value.is_number() ? fmt::format("{:.0f}", value.get<double>()) : "";
}

std::string keyword_of(const SiteJson& value) {
    return lower_case(single_spaced(scalar_of(value)));
}

/// Not negative, and as milliseconds before the year 10000.
std::optional<std::int64_t> amount_of(const SiteJson& value) {
    const std::string text = scalar_of(value);
    std::int64_t amount = -1;
    std::from_chars(text.data(), text.data() + text.size(), amount);
    return amount >= 0 && amount < 250'000'000'000'000 ? std::optional(amount) : std::nullopt;
}

void set_if_said(Tags& tags, const std::string& name, std::string value) {
    if (!value.empty()) {
        tags.set(name, std::move(value));
    }
}

void add_player_tags(Tags& tags, const std::string& side, const SiteJson& player) {
    const std::string level = scalar_of(field(player, "aiLevel"));
    tags.set(side, level.empty() ? "Anonymous" : "lichess AI level " + level);
    set_if_said(tags, side, scalar_of(field(player, "name")));
    set_if_said(tags, side, scalar_of(field(player, "user", "name")));
    set_if_said(tags, side + "Elo", scalar_of(field(player, "rating")));
    set_if_said(tags, side + "Title", scalar_of(field(player, "user", "title")));
    const std::string change = scalar_of(field(player, "ratingDiff"));
    set_if_said(tags, side + "RatingDiff",
                change.empty() || change.starts_with('-') ? change : '+' + change);
}

void add_date_tags(Tags& tags, std::chrono::milliseconds since_epoch) {
    const auto days = std::chrono::floor<std::chrono::days>(since_epoch);
    const std::chrono::year_month_day day{std::chrono::sys_days(days)};
    const std::string date =
        fmt::format("{}.{:02}.{:02}", static_cast<int>(day.year()),
                    static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
    tags.set("Date", date);
    tags.set("UTCDate", date);
    tags.set("UTCTime", fmt::format("{:%H:%M:%S}",
                                    std::chrono::floor<std::chrono::seconds>(since_epoch - days)));
}

struct LichessStatus {
    std::string_view name;
    const char* termination;
    const char* result_with_no_winner;
};

void add_result_tags(Tags& tags, const SiteJson& game) {
    constexpr std::array<LichessStatus, 9> unusual{{{"", "", "*"},
                                                    {"created", "Unterminated", "*"},
                                                    {"started", "Unterminated", "*"},
                                                    {"aborted", "Abandoned", "*"},
                                                    {"nostart", "Abandoned", "*"},
                                                    {"unknownfinish", "Unknown", "*"},
                                                    {"cheat", "Rules infraction", "*"},
                                                    {"timeout", "Time forfeit", "1/2-1/2"},
                                                    {"outoftime", "Time forfeit", "1/2-1/2"}}};
    const auto found =
        std::ranges::find(unusual, keyword_of(field(game, "status")), &LichessStatus::name);
    const LichessStatus status =
        found == unusual.end() ? LichessStatus{"", "Normal", "1/2-1/2"} : *found;
    const std::string winner = keyword_of(field(game, "winner"));
    tags.set("Result", winner == "white"   ? "1-0"
                       : winner == "black" ? "0-1"
                                           : status.result_with_no_winner);
    set_if_said(tags, "Termination", status.termination);
}

Tags lichess_tags(const SiteJson& game) {
    Tags tags;
    if (const std::string speed = scalar_of(field(game, "speed")); !speed.empty()) {
        const char* stakes = field(game, "rated") == true ? "Rated" : "Casual";
        tags.set("Event", fmt::format("{} {} game", stakes, speed));
    }
    if (const std::string id = scalar_of(field(game, "id")); !id.empty()) {
        tags.set("Site", "https://lichess.org/" + id);
        tags.set("GameId", id);
    }
    if (const std::optional<std::int64_t> created = amount_of(field(game, "createdAt"))) {
        // A table of games may hold seconds. As milliseconds they would be a day before 1974.
        const bool is_in_seconds = *created < 100'000'000'000;
        add_date_tags(tags, std::chrono::milliseconds(*created * (is_in_seconds ? 1000 : 1)));
    }
    add_player_tags(tags, "White", field(game, "players", "white"));
    add_player_tags(tags, "Black", field(game, "players", "black"));
    const std::string variant = keyword_of(field(game, "variant"));
    set_if_said(tags, "Variant",
                variant == "standard"       ? "Standard"
                : variant == "fromposition" ? "From Position"
                                            : scalar_of(field(game, "variant")));
    if (const std::optional<std::int64_t> base = amount_of(field(game, "clock", "initial"))) {
        tags.set(
            "TimeControl",
            fmt::format("{}+{}", *base, amount_of(field(game, "clock", "increment")).value_or(0)));
    }
    set_if_said(tags, "ECO", scalar_of(field(game, "opening", "eco")));
    set_if_said(tags, "Opening", scalar_of(field(game, "opening", "name")));
    set_if_said(tags, "FEN", scalar_of(field(game, "initialFen")));
    add_result_tags(tags, game);
    return tags;
}

/// What follows a move in PGN: the server's analysis of it, and the time that was left.
std::string lichess_notes(const SiteJson& analysis, const SiteJson& centiseconds) {
    std::string comment;
    if (const SiteJson& score = field(analysis, "eval"); score.is_number()) {
        comment = fmt::format("[%eval {:.2f}] ", score.get<double>() / 100);
    } else if (const std::string mate = scalar_of(field(analysis, "mate")); !mate.empty()) {
        comment = fmt::format("[%eval #{}] ", mate);
    }
    if (const std::optional<std::int64_t> left = amount_of(centiseconds)) {
        comment += clock_command(std::chrono::seconds((*left + 50) / 100)) + ' ';
    }
    comment += scalar_of(field(analysis, "judgment", "comment"));
    std::ranges::replace(comment, '}', ')');

    const std::string verdict = scalar_of(field(analysis, "judgment", "name"));
    const std::string better = scalar_of(field(analysis, "variation"));
    return std::string(verdict == "Inaccuracy" ? " $6"
                       : verdict == "Mistake"  ? " $2"
                       : verdict == "Blunder"  ? " $4"
                                               : "") +
           (comment.empty() ? "" : " {" + comment + '}') +
           (better.empty() ? "" : " (" + better + ')');
}

std::string lichess_movetext(const SiteJson& game) {
    const auto of_ply = [&game](const char* list, std::size_t ply) -> const SiteJson& {
        const SiteJson& values = field(game, list);
        return values.is_array() && ply < values.size() ? values[ply] : field(values, "");
    };
    // Under a tag, no word passes for a title.
    std::string text = "[Event \"?\"]\n";
    std::istringstream moves(scalar_of(field(game, "moves")));
    std::size_t ply = 0;
    for (std::string move; moves >> move; ++ply) {
        text.append(" ").append(move).append(
            lichess_notes(of_ply("analysis", ply), of_ply("clocks", ply)));
    }
    return text;
}

}  // namespace

tl::expected<JsonGame, PgnCause> read_json_game(const std::string& object) {
    const SiteJson game = SiteJson::parse(object, nullptr, false);
    if (game.is_discarded()) {
        return tl::unexpected(PgnCause::BadJson);
    }
    if (field(game, "pgn").is_string()) {
        return JsonGame{scalar_of(field(game, "pgn"))};
    }
    if (field(game, "moves").is_string()) {
        return JsonGame{lichess_movetext(game), lichess_tags(game)};
    }
    // Chess.com has no PGN for bughouse, which is then refused by its name.
    if (std::string rules = scalar_of(field(game, "rules")); !rules.empty() && rules != "chess") {
        JsonGame other{"*"};
        other.tags.set("Variant", std::move(rules));
        return other;
    }
    return tl::unexpected(PgnCause::JsonWithoutGame);
}

}  // namespace ferz
