#include "notation/pgn_lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "notation/annotations.hpp"
#include "notation/code_points.hpp"
#include "notation/pgn_limits.hpp"
#include "notation/pgn_spelling.hpp"
#include "notation/printed_moves.hpp"

namespace ferz {
namespace {

using TokenKind = PgnToken::Kind;

constexpr std::size_t lookahead = 2 * pgn_limits::tag_bytes;
constexpr std::size_t excerpt_bytes = 40;
constexpr int highest_nag = 255;

bool is_ascii_alphanumeric(char byte) {
    const auto c = static_cast<char32_t>(byte);
    return is_ascii_letter(c) || is_digit(c);
}

std::size_t digits_at(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() && is_digit(static_cast<char32_t>(text[size]))) {
        ++size;
    }
    return size;
}

/// The "(Q)" of "e8(Q)".
std::size_t bracketed_promotion(std::string_view text, std::size_t at) {
    if (text[at] != '(' || at == 0 || (text[at - 1] != '1' && text[at - 1] != '8')) {
        return 0;
    }
    const CodePoint piece = first_code_point(text.substr(at + 1));
    const bool letter = is_ascii_letter(piece.code) || piece.size > 1;
    return letter && text.substr(at + 1 + piece.size).starts_with(')') ? piece.size + 2 : 0;
}

std::size_t word_size(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size()) {
        if (is_ascii_alphanumeric(text[size])) {
            ++size;
        } else if (const std::size_t promotion = bracketed_promotion(text, size)) {
            size += promotion;
        } else {
            const CodePoint c = first_plain_code_point(text.substr(size));
            if (ends_word(c.code) || match_glyph(text.substr(size))) {
                break;
            }
            size += c.size;
        }
    }
    return size;
}

/// Remarks that repeat what the move already says, written apart from it.
std::size_t redundant_mark(std::string_view text) {
    constexpr std::array<std::u32string_view, 9> marks{U"e._p.", U"e.p", U"ep", U"(e.p.)", U"(ep)",
                                                       U"(=)",   U"++",  U"+",  U"#"};
    for (const std::u32string_view mark : marks) {
        const std::size_t size = match_plain(text, mark);
        const char32_t next = size > 0 ? first_plain_code_point(text.substr(size)).code : 0;
        if (size > 0 && (ends_word(next) || next == '+' || next == '#')) {
            return size;
        }
    }
    return 0;
}

bool may_be_redundant(std::string_view text, char32_t first) {
    return first == '+' || first == '#' || first == '(' ||
           (first == 'e' && text.size() > 1 && (text[1] == '.' || text[1] == 'p'));
}

/// A tag at the start of a line inside a comment, with no brace to close it, begins the next game.
bool starts_next_game(std::string_view text) {
    if (!starts_tag(text)) {
        return false;
    }
    const std::size_t brace = text.find_first_of("{}");
    return brace == std::string_view::npos || text[brace] == '{';
}

}  // namespace

std::string_view PgnLexer::peek() {
    while (true) {
        const std::string_view text = window();
        const CodePoint c = first_plain_code_point(text);
        if (c.code == '\n') {
            ++line_;
            line_breaks_ = std::min(line_breaks_ + 1, 2);
            ++offset_;
        } else if (c.code == ' ' || c.code == ',' || c.code == '.' ||
                   (c.code == '\\' && text.starts_with("\\$"))) {
            // The backslash is left over from Markdown, or from a program's source.
            offset_ += c.size;
        } else if (c.code == '%' && line_breaks_ > 0) {
            skip_line();
        } else if (const std::size_t mark =
                       may_be_redundant(text, c.code) ? redundant_mark(text) : 0) {
            offset_ += mark;
        } else {
            return text;
        }
    }
}

PgnToken PgnLexer::next() {
    const std::string_view text = peek();
    token_start_ = passed_ + offset_;
    token_byte_offset_.reset();
    if (text.empty()) {
        return make(TokenKind::End, 0);
    }
    switch (text[0]) {
        case '\0':
            return fault(PgnCause::NotText, std::min(text.find_first_not_of('\0'), text.size()));
        case '[':
            return read_bracket(text);
        case '{':
            return read_comment('}');
        case ';':
            if (open_square_brackets_ > 0) {
                // Books part two variations so: it closes one, and is read again to open the next.
                buffer_[offset_] = '(';
                return make(TokenKind::VariationEnd, 0);
            }
            return read_comment('\n');
        case '(':
            return make(TokenKind::VariationStart, 1);
        case ')':
            return make(TokenKind::VariationEnd, 1);
        case ']':
            if (open_square_brackets_ > 0) {
                --open_square_brackets_;
                return make(TokenKind::VariationEnd, 1);
            }
            [[fallthrough]];
        case '}':
            return fault(PgnCause::UnexpectedToken, 1);
        case '$':
            return read_nag(text);
        default:
            break;
    }
    const char32_t first = first_code_point(text).code;
    if (const std::size_t figure = is_ascii_letter(first) && first != 'M' ? 0 : figure_size(text)) {
        return make(TokenKind::Figure, figure);
    }
    const bool numeric = is_digit(first) || first == '*' || first == U'½';
    return numeric ? read_from_digit(text) : read_word(text);
}

std::uint64_t PgnLexer::byte_offset() const {
    return decoder_.byte_offset(passed_ + offset_);
}

std::uint64_t PgnLexer::last_token_byte_offset() const {
    return token_byte_offset_ ? *token_byte_offset_ : decoder_.byte_offset(token_start_);
}

void PgnLexer::skip(std::size_t bytes) {
    offset_ += bytes;
    line_breaks_ = 0;
}

void PgnLexer::skip_paragraph() {
    for (std::string_view text = window(); !text.empty(); text = window()) {
        if (text.starts_with("\n\n") || (text[0] == '[' && starts_tag(text))) {
            return;
        }
        const auto stop = std::find_if(text.begin() + 1, text.end(),
                                       [](char c) { return c == '\n' || c == '['; });
        advance(static_cast<std::size_t>(stop - text.begin()));
    }
}

std::string_view PgnLexer::window() {
    if (buffer_.size() - offset_ < lookahead) {
        refill();
    }
    return {buffer_.data() + offset_, buffer_.size() - offset_};
}

void PgnLexer::refill() {
    while (!exhausted_ && buffer_.size() - offset_ < lookahead) {
        token_byte_offset_ = last_token_byte_offset();
        buffer_.erase(0, offset_);
        passed_ += offset_;
        offset_ = 0;
        exhausted_ = !decoder_.read_more(buffer_);
    }
}

void PgnLexer::advance(std::size_t bytes) {
    const char* start = buffer_.data() + offset_;
    line_ += std::count(start, start + bytes, '\n');
    skip(bytes);
}

void PgnLexer::skip_line() {
    for (std::string_view text = window(); !text.empty() && text[0] != '\n'; text = window()) {
        offset_ += std::min(text.find('\n'), text.size());
    }
}

PgnToken PgnLexer::make(TokenKind kind, std::size_t bytes) {
    PgnToken token{kind, {}, 0, line_, {buffer_.data() + offset_, bytes}, {}};
    skip(bytes);
    return token;
}

PgnToken PgnLexer::fault(PgnCause cause, std::size_t bytes) {
    PgnToken token = make(TokenKind::Fault, bytes);
    token.fault = cause;
    token.text = single_spaced(cut_to(token.text, excerpt_bytes));
    return token;
}

PgnToken PgnLexer::read_bracket(std::string_view text) {
    if (const std::size_t figure = figure_size(text)) {
        return make(TokenKind::Figure, figure);
    }
    if (starts_bracketed_variation(text)) {
        ++open_square_brackets_;
        return make(TokenKind::VariationStart, 1);
    }
    open_square_brackets_ = 0;
    return read_tag(text);
}

PgnToken PgnLexer::read_tag(std::string_view text) {
    const std::string_view room = cut_to(text, pgn_limits::tag_bytes);
    const std::string_view line = room.substr(0, room.find('\n'));
    if (std::optional<SpelledTag> tag = match_tag(line)) {
        PgnToken token{TokenKind::Tag, {}, 0, line_, std::move(tag->value), std::move(tag->name)};
        skip(tag->size);
        return token;
    }
    const bool too_long = line.size() < text.size() && text[line.size()] != '\n';
    PgnToken token = fault(too_long ? PgnCause::TagTooLong : PgnCause::BadTag, line.size());
    skip_line();
    return token;
}

PgnToken PgnLexer::read_comment(char closer) {
    PgnToken token = make(TokenKind::Comment, 1);
    std::string comment;
    bool closed = closer == '\n';
    for (std::string_view text = window(); !text.empty(); text = window()) {
        const auto stop = std::find_if(text.begin(), text.end(),
                                       [&](char c) { return c == closer || c == '\n'; });
        const auto size = static_cast<std::size_t>(stop - text.begin());
        if (comment.size() <= pgn_limits::comment_bytes) {
            comment.append(text.substr(0, size + (stop != text.end() && *stop != closer ? 1 : 0)));
        }
        skip(size);
        if (stop == text.end()) {
            continue;
        }
        // Between two comments to the end of the line, an empty one parts their paragraphs.
        if (closer == '\n' && window().starts_with("\n;\n;")) {
            comment += comment.size() <= pgn_limits::comment_bytes ? "\n\n" : "";
            advance(4);
            continue;
        }
        if (window().starts_with(closer)) {
            skip(closer == '\n' ? 0 : 1);
            closed = true;
            break;
        }
        advance(1);
        if (starts_next_game(window())) {
            line_breaks_ = 2;
            break;
        }
    }
    if (closed && comment.size() <= pgn_limits::comment_bytes) {
        token.text = tidy_comment(comment);
        return token;
    }
    token.kind = TokenKind::Fault;
    token.fault = closed ? PgnCause::CommentTooLong : PgnCause::UnclosedComment;
    token.text += single_spaced(cut_to(comment, excerpt_bytes));
    return token;
}

PgnToken PgnLexer::read_nag(std::string_view text) {
    const std::size_t size = 1 + digits_at(text.substr(1));
    int nag = -1;
    std::from_chars(text.data() + 1, text.data() + size, nag);
    if (nag < 0 || nag > highest_nag) {
        return fault(PgnCause::BadNag, size);
    }
    PgnToken token = make(TokenKind::Nag, size);
    token.number = nag;
    return token;
}

PgnToken PgnLexer::read_from_digit(std::string_view text) {
    const std::size_t digits = digits_at(text);
    const std::string_view after = text.substr(digits);
    if (digits <= 1 && (text[0] == '0' || !after.starts_with('.'))) {
        if (const std::optional<SpelledResult> result = match_result(text)) {
            PgnToken token = make(TokenKind::Result, result->size);
            token.text = result->standard;
            return token;
        }
    }
    // Without a dot, a number is a move's only if a move follows: "1 e4", but not "2024".
    const std::size_t gap =
        after.starts_with('.') ? 0 : std::min(after.find_first_not_of(" \t\n"), after.size());
    const CodePoint next = first_plain_code_point(after.substr(gap));
    const bool before_move = next.code == '.' || next.code == ' ' || is_ascii_letter(next.code) ||
                             next.code > U'ÿ' || after.substr(gap).starts_with("0-0");
    const bool bracket = after.starts_with(')');
    if (digits == 0 || digits > 6 || text[0] == '0' || !(before_move || bracket)) {
        return text[0] == '*' ? make(TokenKind::Word, 1) : read_word(text);
    }
    const bool for_black =
        match_plain(after, U"_._.") > 0 || (next.size > 1 && after.starts_with("…"));
    PgnToken token = make(TokenKind::MoveNumber, digits + (bracket ? 1 : 0));
    if (!for_black) {
        std::from_chars(text.data(), text.data() + digits, token.number);
    }
    return token;
}

PgnToken PgnLexer::read_word(std::string_view text) {
    const bool plain_move =
        text.size() > 1 && is_ascii_alphanumeric(text[0]) && is_ascii_alphanumeric(text[1]);
    if (const auto glyph = plain_move ? std::nullopt : match_glyph(text)) {
        PgnToken token = make(TokenKind::Nag, glyph->size);
        token.number = glyph->nag;
        return token;
    }
    const std::size_t size = word_size(text);
    if (size > pgn_limits::token_bytes) {
        return fault(PgnCause::TokenTooLong, size);
    }
    const CodePoint first = first_plain_code_point(text);
    const bool link =
        size == first.size && (first.code == '-' || first.code == 'x' || first.code == ':');
    return make(link ? TokenKind::Link : TokenKind::Word, size);
}

}  // namespace ferz
