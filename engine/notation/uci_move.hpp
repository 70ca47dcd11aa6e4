#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/position.hpp"

namespace ferz {

/// "e2e4", "e7e8q", and "0000" for a null move or none. Castling is "e1g1" in standard chess and
/// king to rook in Chess960.
std::string to_uci(Move move, Variant variant = Variant::Standard);

/// The legal move that `to_uci` writes as `text` in the position's variant.
std::optional<Move> parse_uci_move(const Position& position, std::string_view text);

}  // namespace ferz
