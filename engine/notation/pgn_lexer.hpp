#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "notation/pgn_token.hpp"
#include "notation/text_decoder.hpp"

namespace ferz {

/// Cuts a stream into PGN tokens, holding only a window of it. It knows no chess, and goes on after
/// a fault.
class PgnLexer {
public:
    explicit PgnLexer(std::istream& bytes, const std::string& encoding = {})
        : decoder_(bytes, encoding) {}

    /// The text from the next token on: all that is left, or more than the longest tag.
    std::string_view peek();

    /// The line ends between the last token and the next one, after peek().
    int line_breaks() const { return line_breaks_; }
    long line() const { return line_; }

    PgnToken next();

    /// Passes over text that peek() showed and that holds no line end.
    void skip(std::size_t bytes);

    /// The text as it stands, as much of it as peek() shows, and the way to pass over any of it.
    std::string_view window();
    void advance(std::size_t bytes);

    /// Passes quickly over everything before the next empty line or tag.
    void skip_paragraph();

    /// Where in the bytes the text that peek() showed begins, and where the last token did.
    std::uint64_t byte_offset() const;
    std::uint64_t last_token_byte_offset() const;

    const TextDecoder& decoder() const { return decoder_; }

private:
    void refill();
    void skip_line();

    PgnToken make(PgnToken::Kind kind, std::size_t bytes);
    PgnToken fault(PgnCause cause, std::size_t bytes);
    PgnToken read_bracket(std::string_view text);
    PgnToken read_tag(std::string_view text);
    PgnToken read_comment(char closer);
    PgnToken read_nag(std::string_view text);
    PgnToken read_from_digit(std::string_view text);
    PgnToken read_word(std::string_view text);

    TextDecoder decoder_;
    std::string buffer_;
    std::size_t offset_ = 0;
    bool exhausted_ = false;
    long line_ = 1;
    int line_breaks_ = 1;
    int open_square_brackets_ = 0;
    /// The size of the text before the buffer.
    std::uint64_t passed_ = 0;
    std::uint64_t token_start_ = 0;
    /// Noted when the last token's start leaves the buffer, for the decoder soon forgets it.
    std::optional<std::uint64_t> token_byte_offset_;
};

}  // namespace ferz
