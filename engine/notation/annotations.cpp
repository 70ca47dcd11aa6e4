#include "notation/annotations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "notation/code_points.hpp"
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
    // ChessBase's place for a diagram, [#], is a command in all but its form.
    std::size_t start = comment.find('[', from);
    while (start != std::string_view::npos && !comment.substr(start).starts_with("[%") &&
           !comment.substr(start).starts_with("[#]")) {
        start = comment.find('[', start + 1);
    }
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

bool draws_marks(const Command& command) {
    return command.name == "cal" || command.name == "csl";
}

std::string without_commands(std::string_view comment, bool (*unwanted)(const Command&)) {
    std::string rest;
    std::size_t at = 0;
    while (const std::optional<Command> command = next_command(comment, at)) {
        const bool drop = unwanted(*command);
        rest.append(comment.substr(at, (drop ? command->start : command->end) - at));
        rest.append(drop ? " " : "");
        at = command->end;
    }
    return tidy_comment(rest.append(comment.substr(at)));
}

constexpr std::string_view mark_colours = "GRBY";

/// "Ge2e4" or "Rd5".
std::optional<CommentMark> parse_mark(std::string_view text) {
    if (text.size() != 3 && text.size() != 5) {
        return std::nullopt;
    }
    const std::size_t colour = mark_colours.find(text[0]);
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

std::string tidy_comment(std::string_view comment) {
    std::string tidy;
    std::string_view gap;
    while (!comment.empty()) {
        const std::string_view line = comment.substr(0, comment.find('\n'));
        comment.remove_prefix(std::min(line.size() + 1, comment.size()));
        const std::string words = single_spaced(line);
        if (!words.empty()) {
            tidy.append(tidy.empty() ? "" : gap).append(words);
        }
        gap = words.empty() ? "\n\n" : " ";
    }
    return tidy;
}

std::string comment_words(std::string_view comment) {
    return without_commands(comment, [](const Command&) { return true; });
}

std::string with_comment_words(std::string_view comment, std::string_view words) {
    std::string text;
    for (std::optional<Command> command = next_command(comment, 0); command;
         command = next_command(comment, command->end)) {
        text.append(comment.substr(command->start, command->end - command->start)).append(" ");
    }
    return tidy_comment(text + tidy_comment(words));
}

std::string with_comment_marks(std::string_view comment, std::span<const CommentMark> marks) {
    std::string circles;
    std::string arrows;
    for (const CommentMark& mark : marks) {
        std::string& list = mark.from == mark.to ? circles : arrows;
        list +=
            fmt::format("{}{}{}{}", list.empty() ? "" : ",",
                        mark_colours[static_cast<std::size_t>(mark.colour)], square_name(mark.from),
                        mark.from == mark.to ? "" : square_name(mark.to));
    }
    return tidy_comment((circles.empty() ? "" : fmt::format("[%csl {}] ", circles)) +
                        (arrows.empty() ? "" : fmt::format("[%cal {}] ", arrows)) +
                        without_commands(comment, draws_marks));
}

std::vector<CommentMark> comment_marks(std::string_view comment) {
    std::vector<CommentMark> marks;
    for (std::optional<Command> command = next_command(comment, 0); command;
         command = next_command(comment, command->end)) {
        std::string_view list = draws_marks(*command) ? command->argument : "";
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
        comment = tidy_comment(comment.replace(command->start, command->end - command->start, " "));
    }
    return time;
}

std::optional<std::string> take_introduction(std::string& comment) {
    const std::size_t start = comment.find(introduction_command);
    if (start == std::string::npos) {
        return std::nullopt;
    }
    std::string words = comment.substr(start);
    for (std::size_t at = 0; at != std::string::npos; at = words.find(introduction_command, at)) {
        words.replace(at, introduction_command.size(), introduction_command.size(), ' ');
    }
    comment = tidy_comment(std::string_view(comment).substr(0, start));
    return tidy_comment(words);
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
