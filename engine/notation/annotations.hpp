#pragma once

#include <chrono>
#include <optional>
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

/// The comment without its commands.
std::string comment_words(std::string_view comment);

/// From [%cal] and [%csl].
std::vector<CommentMark> comment_marks(std::string_view comment);

/// From [%eval], for White, as written: "0.24", "#-3". Empty if there is none.
std::string_view comment_evaluation(std::string_view comment);

/// Removes a well-formed [%clk] from a comment, and returns its time.
std::optional<std::chrono::milliseconds> take_clock(std::string& comment);

/// "[%clk 0:04:57]", with a fraction of a second where there is one.
std::string clock_command(std::chrono::milliseconds time);

}  // namespace ferz
