#pragma once

#include <optional>
#include <string_view>
#include <tl/expected.hpp>

#include "notation/fen.hpp"

namespace ferz {

/// A position as people pass one on: a FEN that may stop after the side to move, with or without
/// "FEN:" before it; a line of EPD; or a link that holds a FEN. Where no variant is given and the
/// castling rights make sense only in Chess960, it is Chess960.
tl::expected<Position, FenError> parse_loose_fen(std::string_view text,
                                                 std::optional<Variant> variant = std::nullopt);

}  // namespace ferz
