#include "notation/pgn_prose.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "notation/code_points.hpp"
#include "notation/pgn_spelling.hpp"
#include "notation/san_syntax.hpp"

namespace ferz {
namespace {

constexpr std::size_t longest_prose_line = 2000;
constexpr int most_prose_lines = 8;

std::string_view first_line(std::string_view text) {
    text = cut_to(text, longest_prose_line);
    return text.substr(0, std::min(text.find('\n'), text.find('\0')));
}

/// Passes over spaces and the characters of `also`.
std::string_view after_gap(std::string_view text, std::u32string_view also) {
    for (CodePoint c = first_plain_code_point(text);
         c.code == ' ' || also.find(c.code) != std::u32string_view::npos;
         c = first_plain_code_point(text)) {
        text.remove_prefix(c.size);
    }
    return text;
}

std::string_view next_line(std::string_view text) {
    return after_gap(text.substr(first_line(text).size()), U"\n");
}

bool starts_with_move(std::string_view text) {
    std::size_t size = 0;
    for (CodePoint c = first_plain_code_point(text); !ends_word(c.code);
         c = first_plain_code_point(text.substr(size))) {
        size += c.size;
    }
    const std::string_view word = text.substr(0, size);
    // Any capital may be some language's piece.
    const bool lettered = size > 2 && word[0] >= 'A' && word[0] <= 'Z' && word[1] >= 'a';
    return parse_san(word) || (lettered && parse_san(std::string("N").append(word.substr(1))));
}

bool starts_with_first_move(std::string_view text) {
    const std::size_t number = std::max(match_plain(text, U"1_."), match_plain(text, U"1)"));
    return number > 0 && starts_with_move(after_gap(text.substr(number), U".\n"));
}

bool starts_game(std::string_view text) {
    return starts_tag(text) || starts_with_first_move(text);
}

struct LineTraits {
    int longest_word = 0;  // In letters, among the words without digits.
    int squares = 0;       // Small letters with a digit after them.
    bool has_comment = false;
};

LineTraits traits_of(std::string_view line) {
    LineTraits traits;
    traits.has_comment = line.find_first_of("{};") != std::string_view::npos;
    int letters = 0;
    char32_t previous = 0;
    for (bool more = true; more;) {
        const CodePoint c = first_code_point(line);
        if (is_ascii_letter(c.code) || is_cyrillic(c.code)) {
            ++letters;
        } else {
            if (!is_digit(c.code)) {
                traits.longest_word = std::max(traits.longest_word, letters);
            } else if (letters > 0 && letters <= 4 && previous == lower_case(previous)) {
                ++traits.squares;
            }
            letters = 0;
        }
        previous = c.code;
        line.remove_prefix(c.size);
        more = c.size > 0;
    }
    return traits;
}

/// "-----" or "* * *".
bool is_ruler(std::string_view line) {
    return line.size() >= 5 && after_gap(line, U"-=*_~#").empty();
}

bool is_plain_prose(std::string_view line) {
    const LineTraits traits = traits_of(line);
    return is_ruler(line) || (traits.longest_word >= 4 && traits.squares == 0 &&
                              !traits.has_comment && !line.starts_with('['));
}

std::string_view after_prose(std::string_view text) {
    for (int lines = 0; lines < most_prose_lines && is_plain_prose(first_line(text)); ++lines) {
        text = next_line(text);
    }
    return text;
}

bool reads_as_moves(std::string_view ahead) {
    const std::string_view line = first_line(ahead);
    const LineTraits traits = traits_of(line);
    const bool wordy = traits.longest_word >= 4 && !traits.has_comment;
    if (wordy && traits.squares <= 2 && starts_game(after_prose(next_line(ahead)))) {
        return false;  // "1.e4 for beginners", above a game.
    }
    const std::string_view unnumbered = after_gap(ahead, U"0123456789.)\n");
    const bool numbered = is_digit(first_code_point(line).code) && !match_result(line);
    if (numbered) {
        return starts_with_move(unnumbered) || traits.squares > 0 || unnumbered.starts_with('{') ||
               (line.starts_with("1.") && line.find(" 2.") != std::string_view::npos);
    }
    return !is_ruler(line) && starts_with_move(line) && traits.squares > 0;
}

/// Where a game begins on the same line as its title.
std::size_t game_within(std::string_view ahead) {
    const std::string_view line = first_line(ahead);
    const bool game_below = starts_game(after_prose(next_line(ahead)));
    for (std::size_t i = 1; i < line.size(); ++i) {
        const bool after_space = line[i - 1] == ' ' || line[i - 1] == '\t';
        if (starts_tag(line.substr(i)) ||
            (after_space && starts_with_first_move(line.substr(i)) &&
             (!game_below || traits_of(line.substr(i)).squares > 6))) {
            return i;
        }
    }
    return line.size();
}

}  // namespace

bool resembles_fen(std::string_view ahead) {
    std::string_view first_word = {
        ahead.begin(),
        std::find_if(ahead.begin(), ahead.end(), [](char c) { return c == ' ' || c == '\n'; })};
    first_word = first_word.substr(0, first_word.find("\u00A0"));
    return std::count(first_word.begin(), first_word.end(), '/') >= 6 &&
           first_word.find_first_of(":.{[;") == std::string_view::npos &&
           first_word.find("//") == std::string_view::npos;
}

std::size_t title_size(std::string_view ahead) {
    if (resembles_fen(ahead)) {
        return game_within(ahead);
    }
    if (ahead.starts_with('{') || starts_tag(ahead) || reads_as_moves(ahead) ||
        (ahead.starts_with('$') && is_digit(first_code_point(ahead.substr(1)).code))) {
        return 0;
    }
    if (ahead.starts_with(';')) {
        return tags_follow(next_line(ahead)) || next_line(ahead).starts_with(';')
                   ? first_line(ahead).size()
                   : 0;
    }
    return game_within(ahead);
}

std::size_t aside_size(std::string_view ahead) {
    const std::string_view line = first_line(ahead);
    if (!is_plain_prose(line)) {
        return 0;
    }
    const std::string_view rest = after_prose(ahead);
    // A last line that ends in a result belongs to the game, with whatever mistake it holds.
    const bool has_result = match_result(line.substr(line.rfind(' ') + 1)) && !is_ruler(line);
    return (rest.empty() || starts_game(rest)) && !has_result ? line.size() : 0;
}

std::size_t closing_words_size(std::string_view ahead) {
    constexpr std::array<std::string_view, 10> verdicts{"resign", "draw",  "mate", "wins", "сдал",
                                                        "сдают",  "ничья", "мат",  "пат",  "выигр"};
    std::size_t size = 0;
    for (CodePoint c = first_plain_code_point(ahead);
         is_ascii_letter(c.code) || is_cyrillic(c.code) || c.code == ' ' || c.code == '.';
         c = first_plain_code_point(ahead.substr(size))) {
        size += c.size;
    }
    const std::string_view rest = ahead.substr(size);
    if (size < 4 || !(rest.empty() || rest[0] == '\n' || match_result(rest))) {
        return 0;
    }
    const std::string words = lower_case(ahead.substr(0, size));
    const bool found = std::any_of(verdicts.begin(), verdicts.end(), [&](std::string_view verdict) {
        return words.find(verdict) != std::string::npos;
    });
    return found ? size : 0;
}

bool tags_follow(std::string_view ahead) {
    return starts_tag(after_prose(after_gap(ahead, U"\n")));
}

}  // namespace ferz
