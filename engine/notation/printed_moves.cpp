#include "notation/printed_moves.hpp"

#include <array>

#include "notation/code_points.hpp"
#include "notation/pgn_spelling.hpp"
#include "notation/san_syntax.hpp"

namespace ferz {
namespace {

/// Takes what is asked for off the front of a text, and says whether it was there.
class FigureScanner {
public:
    explicit FigureScanner(std::string_view text) : rest_(text) {}

    bool take(std::u32string_view one_of) {
        const CodePoint c = first_plain_code_point(rest_);
        const bool found = c.size > 0 && one_of.find(c.code) != std::u32string_view::npos;
        rest_.remove_prefix(found ? c.size : 0);
        return found;
    }

    std::size_t take_digits() {
        std::size_t count = 0;
        while (count < rest_.size() && is_digit(static_cast<char32_t>(rest_[count]))) {
            ++count;
        }
        rest_.remove_prefix(count);
        return count;
    }

    /// One of the `marks` with digits after it.
    std::size_t take_digits_after(std::u32string_view marks) {
        FigureScanner ahead = *this;
        const std::size_t count = ahead.take(marks) ? ahead.take_digits() : 0;
        *this = count > 0 ? ahead : *this;
        return count;
    }

    bool take_unit() {
        constexpr std::array<std::string_view, 9> units{"sec", "min", "ms", "s", "m",
                                                        "сек", "мин", "с",  "м"};
        for (const std::string_view unit : units) {
            if (rest_.starts_with(unit)) {
                rest_.remove_prefix(unit.size());
                return true;
            }
        }
        return false;
    }

    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

}  // namespace

bool starts_bracketed_variation(std::string_view text) {
    const std::string_view inside = text.substr(1 + match_plain(text.substr(1), U"_"));
    FigureScanner number(inside);
    if (number.take_digits() > 0) {
        return number.take(U".");
    }
    // Nearly every bracket begins a tag, and nearly every tag's name has no digit.
    const std::string_view word = inside.substr(0, inside.substr(0, 16).find_first_of(" \n])!?\""));
    const bool has_move = word.size() <= 16 && word.size() > 1 &&
                          (word.find_first_of("12345678-") != std::string_view::npos);
    return has_move && !starts_tag(text) && parse_san(word);
}

std::size_t figure_size(std::string_view text) {
    FigureScanner figure(text);
    // The usual case first: a move number.
    if (figure.take_digits() > 0 && figure.rest().starts_with(". ")) {
        return 0;
    }
    figure = FigureScanner(text);
    const bool bracketed = figure.take(U"[");
    bool signed_or_mate = figure.take(U"+-");
    if (figure.take(U"#M")) {
        signed_or_mate = true;
        figure.take(U"+-");
    }
    if (figure.take_digits() == 0) {
        return 0;
    }
    bool clock = false;
    while (figure.take_digits_after(U":") == 2) {
        clock = true;
    }
    const std::size_t decimals = figure.take_digits_after(U".,");
    if (decimals > 0) {
        figure.take_digits_after(U"/");
    }
    const bool timed = figure.take_unit();
    const bool is_figure = signed_or_mate || clock || timed || decimals == 1 || decimals == 2;
    const bool ends =
        bracketed ? figure.take(U"]") : ends_word(first_plain_code_point(figure.rest()).code);
    return is_figure && ends && !match_result(text) ? text.size() - figure.rest().size() : 0;
}

}  // namespace ferz
