#include "notation/annotations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "notation/characters.hpp"
#include "notation/letters.hpp"

namespace ferz {
namespace {

struct Command {
    std::size_t start;
    std::size_t end;
    std::string_view name;
    std::string_view argument;
};

std::optional<Command> next_command(std::string_view comment, std::size_t from) {
    const std::size_t start = comment.find("[%", from);
    const std::size_t bracket = comment.find(']', start);
    if (bracket == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view inside = comment.substr(start + 2, bracket - start - 2);
    const std::size_t space = std::min(inside.find(' '), inside.size());
    return Command{start, bracket + 1, inside.substr(0, space),
                   inside.substr(std::min(space + 1, inside.size()))};
}

std::optional<Command> find_command(std::string_view comment, std::string_view name) {
    std::optional<Command> command = next_command(comment, 0);
    while (command && command->name != name) {
        command = next_command(comment, command->end);
    }
    return command;
}

/// "Ge2e4" or "Rd5".
std::optional<CommentMark> parse_mark(std::string_view text) {
    if (text.size() != 3 && text.size() != 5) {
        return std::nullopt;
    }
    const std::size_t colour = std::string_view("GRBY").find(text[0]);
    const std::optional<Square> from = parse_square(text.substr(1, 2));
    const std::optional<Square> to = parse_square(text.substr(text.size() - 2));
    if (colour == std::string_view::npos || !from || !to) {
        return std::nullopt;
    }
    return CommentMark{static_cast<CommentMark::Colour>(colour), *from, *to};
}

std::optional<std::chrono::milliseconds> parse_clock(std::string_view text) {
    const char* at = text.data();
    const char* const end = at + text.size();
    long long seconds = 0;
    for (int field = 0; field < 3; ++field) {
        std::uint32_t value = 0;
        const auto [next, error] = std::from_chars(at, end, value);
        if (error != std::errc() || (field < 2 && (next == end || *next != ':'))) {
            return std::nullopt;
        }
        seconds = seconds * 60 + value;
        at = field < 2 ? next + 1 : next;
    }
    std::chrono::milliseconds time = std::chrono::seconds(seconds);
    if (at != end && *at == '.') {
        for (int worth = 100; ++at != end && is_digit(static_cast<char32_t>(*at)); worth /= 10) {
            time += std::chrono::milliseconds((*at - '0') * worth);
        }
    }
    return at == end ? std::optional(time) : std::nullopt;
}

}  // namespace

std::string comment_words(std::string_view comment) {
    std::string words;
    std::size_t at = 0;
    while (const std::optional<Command> command = next_command(comment, at)) {
        words.append(comment.substr(at, command->start - at)).append(" ");
        at = command->end;
    }
    return single_spaced(words.append(comment.substr(at)));
}

std::vector<CommentMark> comment_marks(std::string_view comment) {
    std::vector<CommentMark> marks;
    for (std::optional<Command> command = next_command(comment, 0); command;
         command = next_command(comment, command->end)) {
        std::string_view list =
            command->name == "cal" || command->name == "csl" ? command->argument : "";
        while (!list.empty()) {
            const std::size_t size = std::min(list.find_first_of(", "), list.size());
            if (const std::optional<CommentMark> mark = parse_mark(list.substr(0, size))) {
                marks.push_back(*mark);
            }
            list.remove_prefix(std::min(size + 1, list.size()));
        }
    }
    return marks;
}

std::string_view comment_evaluation(std::string_view comment) {
    const std::optional<Command> command = find_command(comment, "eval");
    return command ? command->argument.substr(0, command->argument.find(',')) : std::string_view();
}

std::optional<std::chrono::milliseconds> take_clock(std::string& comment) {
    const std::optional<Command> command = find_command(comment, "clk");
    const auto time = command ? parse_clock(command->argument) : std::nullopt;
    if (command && time) {
        comment =
            single_spaced(comment.replace(command->start, command->end - command->start, " "));
    }
    return time;
}

std::string clock_command(std::chrono::milliseconds time) {
    const long long total = std::max<long long>(time.count(), 0);
    std::string text = fmt::format("[%clk {}:{:02}:{:02}.{:03}", total / 3'600'000,
                                   total / 60'000 % 60, total / 1000 % 60, total % 1000);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') {
        text.pop_back();
    }
    return text + ']';
}

}  // namespace ferz
