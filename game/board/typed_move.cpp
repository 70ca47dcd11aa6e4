#include "board/typed_move.hpp"

#include <algorithm>

#include "board/typed_letters.hpp"
#include "notation/code_points.hpp"
#include "notation/letters.hpp"
#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr std::size_t longest_text = 24;

/// A Russian layout has no b, d, f, g or h, and its а is on the F key, so files go by the key.
/// The piece letters and the look-alikes that lie on other keys keep their meaning.
char32_t letter_meant(char32_t letter, char key) {
    if (!is_cyrillic(letter) || key == 0) {
        return letter;
    }
    const bool capital = letter != lower_case(letter);
    const bool names_piece =
        std::u32string_view(U"КФЛС").find(upper_case(letter)) != std::u32string_view::npos;
    if (names_piece && (capital || key > 'h')) {
        return upper_case(letter);
    }
    if (key > 'h' && (lower_case(letter) == U'о' || key == 'o')) {
        return U'O';
    }
    if (key > 'h' && letter == U'е') {
        return U'e';
    }
    const bool english_piece = capital && (key == 'n' || key == 'b' || key == 'q');
    return english_piece ? upper_case(static_cast<char32_t>(key)) : static_cast<char32_t>(key);
}

/// The р of Кр shares its key with the h-file, so "Кh" may begin a king's move or a knight's.
std::vector<std::string> spellings_of(const std::string& text) {
    const std::string_view knight_to_h = "Кh";
    if (!text.starts_with(knight_to_h)) {
        return {text};
    }
    const std::string rest = text.substr(knight_to_h.size());
    if (!rest.empty() && is_digit(static_cast<char32_t>(rest.front()))) {
        return {text};
    }
    return {"Кр" + rest, text};
}

std::string essence(std::string text) {
    std::erase_if(text,
                  [](char c) { return std::string_view("x:+#=-").find(c) != std::string::npos; });
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == '0' || c == 'o'; }, 'O');
    return text;
}

std::vector<Move> moves_beginning(const Position& position, const std::string& text) {
    std::vector<Move> moves;
    for (const Move move : legal_moves(position)) {
        const auto fits = [&](const std::string& spelling) {
            const std::string start = essence(spelling);
            return essence(to_san(position, move, PieceLetters::English)).starts_with(start) ||
                   essence(to_san(position, move, PieceLetters::Russian)).starts_with(start) ||
                   (start.size() > 1 && to_uci(move, position.variant()).starts_with(start));
        };
        if (std::ranges::any_of(spellings_of(text), fits)) {
            moves.push_back(move);
        }
    }
    return moves;
}

}  // namespace

std::optional<MoveAttempt> TypedReading::attempt() const {
    if (move) {
        return MoveAttempt{move->from(), move->to(), move->promotion()};
    }
    if (error.cause == SanError::Cause::PromotionRequired && !error.candidates.empty()) {
        return MoveAttempt{error.candidates.front().from(), error.candidates.front().to()};
    }
    if (error.cause == SanError::Cause::Illegal) {
        return MoveAttempt{error.from, error.to, error.san.promotion};
    }
    return std::nullopt;
}

void TypedMove::type(char32_t letter, char key) {
    if (letter > U' ' && text_.size() < longest_text) {
        append_code_point(text_, letter_meant(letter, key));
        completions_shown_ = 0;
    }
}

void TypedMove::erase_last() {
    text_.resize(text_.empty() ? 0 : cut_to(text_, text_.size() - 1).size());
    completions_shown_ = 0;
}

void TypedMove::clear() {
    text_.clear();
    completions_shown_ = 0;
}

void TypedMove::complete(const Position& position, PieceLetters letters) {
    if (completions_shown_ == 0) {
        stem_ = text_;
    }
    const std::vector<Move> moves = moves_beginning(position, typed_in_english(stem_, letters_));
    if (!moves.empty()) {
        text_ = to_san(position, moves[completions_shown_++ % moves.size()], letters);
    }
}

TypedReading TypedMove::read(const Position& position) const {
    const std::vector<std::string> spellings = spellings_of(text_);
    TypedReading reading{
        .text = spellings.front(),
        .completions = moves_beginning(position, typed_in_english(text_, letters_))};
    for (const std::string& spelling : spellings) {
        const auto move = read_san(position, typed_in_english(spelling, letters_));
        if (move) {
            reading.text = spelling;
            reading.move = *move;
            return reading;
        }
        if (spelling == spellings.front()) {
            reading.error = move.error();
        }
    }
    // Only a fragment is completed: a whole move that is unlawful must not become another one.
    if (reading.error.cause == SanError::Cause::Unreadable && reading.completions.size() == 1) {
        reading.move = reading.completions.front();
    }
    return reading;
}

TypedReading TypedMove::read_among(const std::vector<Move>& moves) const {
    std::string squares = text_;
    std::erase_if(squares, [](char c) { return (c < 'a' || c > 'h') && (c < '1' || c > '8'); });
    const std::size_t target_at = std::max<std::size_t>(squares.size(), 2) - 2;
    const std::string origin = squares.substr(0, target_at);
    const std::optional<Square> target = parse_square(squares.substr(target_at));
    TypedReading reading{.text = text_};
    std::vector<Move> meant = moves;
    std::erase_if(meant, [&](Move move) {
        return move.to() != target || !square_name(move.from()).starts_with(origin);
    });
    if (meant.size() == 1) {
        reading.move = meant.front();
    } else if (const std::optional<Square> from = parse_square(origin); from && target) {
        reading.error.cause = SanError::Cause::Illegal;
        reading.error.from = *from;
        reading.error.to = *target;
    }
    return reading;
}

}  // namespace ferz
