#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/types.hpp"

/// Programs embed commands such as [%eval 0.3] in a comment. They stay in its text, so even unknown
/// ones are written back; these functions read them there.
namespace ferz {

/// An arrow, or a circle where both squares are the same.
struct CommentMark {
    enum class Colour : std::uint8_t { Green, Red, Blue, Yellow };

    Colour colour;
    Square from;
    Square to;

    bool operator==(const CommentMark&) const = default;
};

/// Single spaces between words, an empty line between paragraphs, and no blanks at the ends.
std::string tidy_comment(std::string_view comment);

/// The comment without its commands.
std::string comment_words(std::string_view comment);

/// From [%cal] and [%csl].
std::vector<CommentMark> comment_marks(std::string_view comment);

/// The comment with other words, and its commands as they were.
std::string with_comment_words(std::string_view comment, std::string_view words);

/// The comment with these marks in place of its own.
std::string with_comment_marks(std::string_view comment, std::span<const CommentMark> marks);

/// From [%eval], for White, as written: "0.24", "#-3". Empty if there is none.
std::string_view comment_evaluation(std::string_view comment);

/// Removes a well-formed [%clk] from a comment, and returns its time.
std::optional<std::chrono::milliseconds> take_clock(std::string& comment);

/// In PGN, words belong to the move after them only next to a bracket. Anywhere else, this command
/// says that the rest of its comment does.
inline constexpr std::string_view introduction_command = "[%before]";

/// Removes that command from a comment with all that follows it, and returns those words.
std::optional<std::string> take_introduction(std::string& comment);

/// "[%clk 0:04:57]", with a fraction of a second where there is one.
std::string clock_command(std::chrono::milliseconds time);

}  // namespace ferz
