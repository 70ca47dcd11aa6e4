#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ferz {

/// What a line that stands in place of a game's tags says.
struct PositionLine {
    /// In bytes. Moves may follow on the same line.
    std::size_t size = 0;
    /// Not checked. Empty for a link that holds moves.
    std::string fen{};
    /// As a link names it.
    std::string variant{};
    /// An EPD's id, and its other operations.
    std::string title{};
    std::string remark{};
    std::vector<std::string> moves{};
};

/// Reads a FEN with or without a label, a line of EPD, or a link to an analysis board.
std::optional<PositionLine> read_position_line(std::string_view ahead);

bool is_web_address(std::string_view text);

/// With each "%20" and its like turned back into a byte.
std::string percent_decoded(std::string_view text);

}  // namespace ferz
