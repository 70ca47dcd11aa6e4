#include "cli/uci_arguments.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "notation/attempt.hpp"
#include "notation/uci_move.hpp"
#include "text/refusal_text.hpp"
#include "text/setup_text.hpp"

namespace ferz {
namespace {

using GoNumbers = std::map<std::string, std::int64_t, std::less<>>;

bool takes_a_number(std::string_view word) {
    constexpr std::array<std::string_view, 10> keywords{"wtime",     "btime", "winc",  "binc",
                                                        "movestogo", "depth", "nodes", "mate",
                                                        "movetime",  "perft"};
    return std::ranges::find(keywords, word) != keywords.end();
}

void apply_numbers(const GoNumbers& numbers, Color us, GoArguments& go) {
    const auto small = [&](std::string_view name) -> std::optional<int> {
        constexpr std::int64_t largest = 2'000'000'000;
        const auto found = numbers.find(name);
        return found == numbers.end() ? std::nullopt
                                      : std::optional(static_cast<int>(
                                            std::clamp<std::int64_t>(found->second, 0, largest)));
    };
    using std::chrono::milliseconds;
    SearchLimits& limits = go.limits;
    if (const auto remaining = small(us == White ? "wtime" : "btime")) {
        limits.clock =
            SearchClock{.remaining = milliseconds(*remaining),
                        .increment = milliseconds(small(us == White ? "winc" : "binc").value_or(0)),
                        .moves_to_go = small("movestogo").value_or(0)};
    }
    if (const auto remaining = small(us == White ? "btime" : "wtime")) {
        go.other_time = milliseconds(*remaining);
    }
    if (const auto time = small("movetime")) {
        limits.move_time = milliseconds(*time);
    }
    if (const auto nodes = numbers.find("nodes"); nodes != numbers.end()) {
        limits.nodes = std::max<std::int64_t>(nodes->second, 0);
    }
    limits.depth = small("depth").value_or(limits.depth);
    limits.mate = small("mate");
    go.perft_depth = small("perft");
}

}  // namespace

std::optional<std::int64_t> parse_integer(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

std::string quoted_input(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown(text.substr(0, longest));
    std::ranges::replace_if(
        shown, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    return '"' + shown + (text.size() > longest ? "...\"" : "\"");
}

tl::expected<GameSoFar, std::string> parse_position_arguments(std::istream& words,
                                                              Variant variant) {
    std::string kind;
    std::string fen;
    words >> kind;
    for (std::string word; words >> word && word != "moves";) {
        fen += word + ' ';
    }
    if (kind != "fen" && (kind != "startpos" || !fen.empty())) {
        return tl::unexpected<std::string>(
            R"(expected "startpos" or "fen" and a FEN, then "moves")");
    }
    const auto start = parse_fen(kind == "fen" ? fen : start_fen, variant);
    if (!start) {
        return tl::unexpected(describe(start.error(), Language()));
    }
    GameSoFar game(*start);
    int number = 1;
    for (std::string word; words >> word; ++number) {
        const Position& position = game.position();
        if (word == "0000" && !position.in_check()) {
            game.play(Move::null());
            continue;
        }
        const auto move = try_move(position, parse_attempt(word));
        if (!move) {
            return tl::unexpected(fmt::format("move {}, {}: {}", number, quoted_input(word),
                                              refusal_text(Language(), position, move.error())));
        }
        game.play(*move);
    }
    return game;
}

GoArguments parse_go_arguments(std::istream& words, const Position& position) {
    GoArguments go;
    GoNumbers numbers;
    bool listing_moves = false;
    for (std::string word; words >> word;) {
        if (takes_a_number(word)) {
            std::string value;
            words >> value;
            const std::optional<std::int64_t> number = parse_integer(value);
            if (!number) {
                go.complaints.push_back(
                    fmt::format("{} needs a number, not {}", word, quoted_input(value)));
            }
            // A limit that cannot be read must not turn into no limit.
            numbers[word] = number.value_or(0);
        } else if (word == "infinite") {
            go.infinite = true;
        } else if (word == "ponder") {
            go.ponder = true;
        } else if (word == "searchmoves") {
            listing_moves = true;
        } else if (const auto move = parse_uci_move(position, word); move && listing_moves) {
            go.limits.only_moves.push_back(*move);
        } else {
            go.complaints.push_back(fmt::format("ignoring {}", quoted_input(word)));
        }
    }
    apply_numbers(numbers, position.side_to_move(), go);
    return go;
}

}  // namespace ferz
