#include "store/saved_game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "analysis/openings.hpp"

namespace ferz {
namespace {

constexpr std::array<const char*, 2> side_tags{"White", "Black"};
constexpr std::string_view own_prefix = "Ferz";

/// Stored words: a release may add one, and must never change one.
constexpr std::array<std::pair<EndReason, std::string_view>, 12> ending_words{{
    {EndReason::Checkmate, "checkmate"},
    {EndReason::Resignation, "resignation"},
    {EndReason::FlagFall, "flag-fall"},
    {EndReason::Stalemate, "stalemate"},
    {EndReason::InsufficientMaterial, "insufficient-material"},
    {EndReason::LockedPosition, "locked-position"},
    {EndReason::SeventyFiveMoves, "seventy-five-moves"},
    {EndReason::FivefoldRepetition, "fivefold-repetition"},
    {EndReason::FiftyMoves, "fifty-moves"},
    {EndReason::ThreefoldRepetition, "threefold-repetition"},
    {EndReason::Agreement, "agreement"},
    {EndReason::Unstated, "unstated"},
}};

std::string side_tag(Color side, std::string_view suffix) {
    return fmt::format("{}{}{}", own_prefix, side_tags[side], suffix);
}

/// Takes a number, and the one character after it, off the front of a text.
template <typename Number>
std::optional<Number> take_number(std::string_view& text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(std::min(static_cast<std::size_t>(end - text.data()) + 1, text.size()));
    return error == std::errc() ? std::optional(number) : std::nullopt;
}

template <typename Number>
std::optional<Number> number_in(std::string_view text) {
    const std::optional<Number> number = take_number<Number>(text);
    return text.empty() ? number : std::nullopt;
}

const char* result_text(const std::optional<Ending>& ending) {
    if (!ending) {
        return "*";
    }
    if (!ending->winner) {
        return "1/2-1/2";
    }
    return *ending->winner == White ? "1-0" : "0-1";
}

std::optional<Ending> ending_for(std::string_view result, EndReason reason) {
    for (const Ending& ending : {Ending{reason, White}, Ending{reason, Black}, Ending{reason}}) {
        if (result == result_text(ending)) {
            return ending;
        }
    }
    return std::nullopt;
}

std::string seconds_text(const TimeControl& time) {
    return fmt::format("{}+{}", static_cast<double>(time.base.count()) / 1000,
                       static_cast<double>(time.increment.count()) / 1000);
}

void write_plain_players(Tags& tags, const GameRecord& record) {
    for (const Color side : colors) {
        const Player& player = record.players[side];
        const std::string name = side_tags[side];
        if (!player.name.empty() || player.is_computer) {
            tags.set(name, player.name.empty() ? std::string(computer_name) : player.name);
        }
        if (player.is_computer) {
            tags.set(name + "Type", "program");
        }
        if (player.is_computer && player.name.empty()) {
            tags.set(name + "Elo", std::to_string(player.rating));
        } else if (player.is_computer) {
            tags.erase(name + "Elo");
        }
        if (player.time) {
            const bool equal = player.time == record.players[~side].time;
            tags.set((equal ? "" : name) + "TimeControl", seconds_text(*player.time));
        }
    }
}

void write_opening(PgnGame& pgn) {
    pgn.tags.erase("ECO");
    pgn.tags.erase("Opening");
    if (const std::optional<Opening> opening = opening_at(pgn.tree, pgn.tree.line_end())) {
        pgn.tags.set("ECO", std::string(opening->eco));
        pgn.tags.set("Opening", std::string(opening->name));
    }
}

/// "FerzWhiteClock" holds the time left, the base and the increment, in milliseconds.
bool read_player(const Tags& tags, Color side, GameRecord& record) {
    Player& player = record.players[side];
    const std::optional<int> rating = computer_rating(tags, side);
    player.is_computer = rating.has_value();
    player.rating = rating.value_or(0);
    if (player.is_computer && player.name == computer_name) {
        player.name.clear();
    }
    std::string_view clock = tags.get(side_tag(side, "Clock"));
    if (!clock.empty()) {
        const auto left = take_number<std::uint32_t>(clock);
        const auto base = take_number<std::uint32_t>(clock);
        const auto increment = number_in<std::uint32_t>(clock);
        if (!left || !base || !increment) {
            return false;
        }
        record.time_left[side] = Millis(*left);
        player.time = TimeControl{Millis(*base), Millis(*increment)};
    }
    return player.is_computer == tags.has(side_tag(side, "Level"));
}

/// Names, moves and the tags that are not Ferz's own.
SavedGame common_part(PgnGame& game) {
    SavedGame saved{.record = {.tree = std::move(game.tree)}};
    for (const Color side : colors) {
        saved.record.players[side].name = game.tags.known(side_tags[side]);
    }
    for (const Tag& tag : game.tags) {
        if (!tag.name.starts_with(own_prefix)) {
            saved.tags.set(tag.name, tag.value);
        }
    }
    return saved;
}

}  // namespace

SavedGame new_saved_game(GameRecord record, GameMode mode, std::string started) {
    std::string date = started.substr(0, started.find(' '));
    std::replace(date.begin(), date.end(), '-', '.');
    SavedGame game{std::move(record), mode, std::move(started), {}};
    game.tags.set("Site", std::string(computer_name));
    game.tags.set("Date", date);
    return game;
}

PgnGame to_plain_pgn(const SavedGame& game) {
    PgnGame pgn{game.tags, game.record.tree};
    write_plain_players(pgn.tags, game.record);
    pgn.tags.set("Result", result_text(game.record.ending));
    if (game.record.ending && game.record.ending->reason == EndReason::FlagFall) {
        pgn.tags.set("Termination", "time forfeit");
    }
    if (game.tags.get("Site") == computer_name) {
        write_opening(pgn);
    }
    return pgn;
}

PgnGame to_stored_pgn(const SavedGame& game) {
    const GameRecord& record = game.record;
    PgnGame pgn = to_plain_pgn(game);
    pgn.tags.set("FerzVersion", std::to_string(saved_game_version));
    pgn.tags.set("FerzStarted", game.started);
    pgn.tags.set("FerzSeed", std::to_string(record.seed));
    for (const Color side : colors) {
        const Player& player = record.players[side];
        if (player.is_computer) {
            pgn.tags.set(side_tag(side, "Level"), std::to_string(player.rating));
        }
        if (player.time) {
            pgn.tags.set(
                side_tag(side, "Clock"),
                fmt::format("{} {}+{}", std::max(record.time_left[side], Millis(0)).count(),
                            player.time->base.count(), player.time->increment.count()));
        }
    }
    for (const auto& [reason, word] : ending_words) {
        if (record.ending && record.ending->reason == reason) {
            pgn.tags.set("FerzEnding", std::string(word));
        }
    }
    if (record.assisted) {
        pgn.tags.set("FerzAssisted", "yes");
    }
    pgn.tags.set("FerzBottom", record.bottom == White ? "white" : "black");
    pgn.tags.set("FerzMode", game.mode == GameMode::Play ? "play" : "analysis");
    return pgn;
}

int stored_version(const Tags& tags) {
    return number_in<int>(tags.get("FerzVersion")).value_or(0);
}

std::optional<SavedGame> from_stored_pgn(PgnGame game) {
    const Tags& tags = game.tags;
    SavedGame saved = common_part(game);
    GameRecord& record = saved.record;
    const auto seed = number_in<std::uint64_t>(tags.get("FerzSeed"));
    if (stored_version(tags) != saved_game_version || !seed || !read_player(tags, White, record) ||
        !read_player(tags, Black, record)) {
        return std::nullopt;
    }
    const auto* word =
        std::find_if(ending_words.begin(), ending_words.end(),
                     [&](const auto& entry) { return entry.second == tags.get("FerzEnding"); });
    record.ending = ending_for(tags.get("Result"),
                               word == ending_words.end() ? EndReason::Unstated : word->first);
    record.seed = *seed;
    record.assisted = tags.has("FerzAssisted");
    const bool black_below = tags.has("FerzBottom") ? tags.get("FerzBottom") == "black"
                                                    : record.players[White].is_computer;
    record.bottom = black_below ? Black : White;
    saved.mode = tags.get("FerzMode") == "analysis" ? GameMode::Analysis : GameMode::Play;
    saved.started = tags.get("FerzStarted");
    return saved;
}

SavedGame from_plain_pgn(PgnGame game, std::string now) {
    SavedGame saved = common_part(game);
    saved.mode = GameMode::Analysis;
    saved.started = std::move(now);
    const GameTree& tree = saved.record.tree;
    const NodeId end = tree.line_end();
    const std::optional<Ending> stated = ending_for(saved.tags.get("Result"), EndReason::Unstated);
    const std::optional<Ending> on_board =
        ending_on_board(tree.position(end), tree.keys_before(end));
    const bool agree = on_board && (!stated || stated->winner == on_board->winner);
    saved.record.ending = agree ? on_board : stated;
    return saved;
}

std::optional<int> computer_rating(const Tags& tags, Color side) {
    return number_in<int>(tags.get(side_tag(side, "Level")));
}

}  // namespace ferz
