#include "store/saved_game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "analysis/openings.hpp"
#include "puzzles/exercise.hpp"
#include "text/character_text.hpp"

namespace ferz {
namespace {

constexpr std::array<const char*, 2> side_tags{"White", "Black"};
constexpr std::string_view own_prefix = "Ferz";

/// Stored words: a release may add one, and must never change one.
constexpr std::array<std::pair<EndReason, std::string_view>, 12> game_end_words{{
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

const char* result_text(const std::optional<GameEnd>& game_end) {
    if (!game_end) {
        return "*";
    }
    if (!game_end->winner) {
        return "1/2-1/2";
    }
    return *game_end->winner == White ? "1-0" : "0-1";
}

std::optional<GameEnd> game_end_for(std::string_view result, EndReason reason) {
    for (const GameEnd& game_end :
         {GameEnd{reason, White}, GameEnd{reason, Black}, GameEnd{reason}}) {
        if (result == result_text(game_end)) {
            return game_end;
        }
    }
    return std::nullopt;
}

std::string seconds_text(const TimeControl& time) {
    return fmt::format("{}+{}", static_cast<double>(time.base.count()) / 1000,
                       static_cast<double>(time.increment.count()) / 1000);
}

/// PGN parts the names of those who shared a side with colons.
std::string names_of(const Player& player) {
    const auto named = [](const std::string& name) {
        return name.empty() ? std::string(computer_name) : name;
    };
    std::string names;
    for (const std::string& earlier : player.predecessors) {
        names += named(earlier) + ':';
    }
    return names +
           (player.character ? character_name(Language(), *player.character) : named(player.name));
}

/// The reverse, for a computer whose name is still the whole tag.
void split_names(Player& player, int predecessors) {
    const auto unnamed = [](const std::string& name) { return name == computer_name ? "" : name; };
    for (; predecessors > 0 && player.name.find(':') != std::string::npos; --predecessors) {
        const std::size_t colon = player.name.find(':');
        player.predecessors.push_back(unnamed(player.name.substr(0, colon)));
        player.name.erase(0, colon + 1);
    }
    player.name = unnamed(player.name);
}

void write_plain_players(Tags& tags, const GameRecord& record) {
    for (const Color side : colors) {
        const Player& player = record.players[side];
        const std::string name = side_tags[side];
        if (!player.name.empty() || player.is_computer()) {
            tags.set(name, names_of(player));
        }
        if (player.is_computer()) {
            tags.set(name + "Type", "program");
        }
        if (player.seat == Seat::Ferz && player.predecessors.empty()) {
            tags.set(name + "Elo", std::to_string(player.rating));
        } else if (player.is_computer()) {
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
    player.rating = rating.value_or(0);
    if (rating) {
        split_names(player, number_in<int>(tags.get(side_tag(side, "Handovers"))).value_or(0));
        // One that a later release has added plays on as its plain level.
        if (const std::string_view id = tags.get(side_tag(side, "Character")); !id.empty()) {
            player.character = character_with_id(id);
            player.name.clear();
        }
        player.seat = player.name.empty() ? Seat::Ferz : Seat::Guest;
    }
    std::string_view clock = tags.get(side_tag(side, "Clock"));
    if (!clock.empty()) {
        const auto left = take_number<std::uint32_t>(clock);
        const auto base = take_number<std::uint32_t>(clock);
        const auto increment = number_in<std::uint32_t>(clock);
        const std::string delay_tag = side_tag(side, "Delay");
        const auto delay =
            number_in<std::uint32_t>(tags.has(delay_tag) ? tags.get(delay_tag) : "0");
        if (!left || !base || !increment || !delay) {
            return false;
        }
        record.time_left[side] = Millis(*left);
        player.time = TimeControl{Millis(*base), Millis(*increment), Millis(*delay)};
    }
    return player.is_computer() == tags.has(side_tag(side, "Level"));
}

/// Names, moves and the tags that are not Ferz's own.
SavedGame common_part(PgnGame& game) {
    SavedGame saved{.record = {.tree = std::move(game.tree)}};
    for (const Color side : colors) {
        saved.record.players[side].name = game.tags.known(side_tags[side]);
    }
    for (const Tag& tag : game.tags) {
        if (!tag.name.starts_with(own_prefix)) {
            saved.record.tags.set(tag.name, tag.value);
        }
    }
    return saved;
}

}  // namespace

void date_new_game(GameRecord& record, std::string started) {
    std::string date = started.substr(0, started.find(' '));
    std::replace(date.begin(), date.end(), '-', '.');
    record.started = std::move(started);
    record.tags.set("Site", std::string(computer_name));
    record.tags.set("Date", date);
}

PgnGame to_plain_pgn(const SavedGame& game) {
    PgnGame pgn{game.record.tags, game.record.tree};
    write_plain_players(pgn.tags, game.record);
    pgn.tags.set("Result", result_text(game.record.game_end));
    if (game.record.game_end && game.record.game_end->reason == EndReason::FlagFall) {
        pgn.tags.set("Termination", "time forfeit");
    }
    if (game.record.tags.get("Site") == computer_name) {
        write_opening(pgn);
    }
    return pgn;
}

PgnGame to_stored_pgn(const SavedGame& game) {
    const GameRecord& record = game.record;
    PgnGame pgn = to_plain_pgn(game);
    pgn.tags.set("FerzVersion", std::to_string(saved_game_version));
    pgn.tags.set("FerzStarted", record.started);
    pgn.tags.set("FerzSeed", std::to_string(record.seed));
    for (const Color side : colors) {
        const Player& player = record.players[side];
        if (player.is_computer()) {
            pgn.tags.set(side_tag(side, "Level"), std::to_string(player.rating));
        }
        if (player.character) {
            pgn.tags.set(side_tag(side, "Character"), std::string(player.character->id));
        }
        if (!player.predecessors.empty()) {
            pgn.tags.set(side_tag(side, "Handovers"), std::to_string(player.predecessors.size()));
        }
        if (player.time) {
            pgn.tags.set(
                side_tag(side, "Clock"),
                fmt::format("{} {}+{}", std::max(record.time_left[side], Millis(0)).count(),
                            player.time->base.count(), player.time->increment.count()));
        }
        if (player.time && player.time->delay > Millis(0)) {
            pgn.tags.set(side_tag(side, "Delay"), std::to_string(player.time->delay.count()));
        }
    }
    for (const auto& [reason, word] : game_end_words) {
        if (record.game_end && record.game_end->reason == reason) {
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
    const auto word =
        std::find_if(game_end_words.begin(), game_end_words.end(),
                     [&](const auto& entry) { return entry.second == tags.get("FerzEnding"); });
    record.game_end = game_end_for(
        tags.get("Result"), word == game_end_words.end() ? EndReason::Unstated : word->first);
    record.seed = *seed;
    record.assisted = tags.has("FerzAssisted");
    const bool black_below = tags.has("FerzBottom") ? tags.get("FerzBottom") == "black"
                                                    : record.players[White].is_computer();
    record.bottom = black_below ? Black : White;
    saved.mode = tags.get("FerzMode") == "analysis" ? GameMode::Analysis : GameMode::Play;
    saved.record.started = tags.get("FerzStarted");
    return saved;
}

SavedGame from_plain_pgn(PgnGame game, std::string now) {
    SavedGame saved = common_part(game);
    saved.mode = GameMode::Analysis;
    saved.record.started = std::move(now);
    saved.record.bottom = orientation_in(saved.record.tags).value_or(White);
    const GameTree& tree = saved.record.tree;
    const NodeId end = tree.line_end();
    const std::optional<GameEnd> stated =
        game_end_for(saved.record.tags.get("Result"), EndReason::Unstated);
    const std::optional<GameEnd> on_board =
        game_end_on_board(tree.position(end), tree.keys_before(end));
    const bool agree = on_board && (!stated || stated->winner == on_board->winner);
    saved.record.game_end = agree ? on_board : stated;
    return saved;
}

std::optional<int> computer_rating(const Tags& tags, Color side) {
    return number_in<int>(tags.get(side_tag(side, "Level")));
}

}  // namespace ferz
