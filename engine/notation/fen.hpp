#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "rules/position.hpp"

namespace ferz {

inline constexpr std::string_view start_fen =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// The highest halfmove clock or move number that a FEN may hold. Higher ones are written as this.
inline constexpr int largest_fen_counter = 1'000'000;

enum class FenField : std::uint8_t {
    Placement,
    SideToMove,
    Castling,
    EnPassant,
    HalfmoveClock,
    FullmoveNumber
};

enum class FenProblem : std::uint8_t {
    MissingField,
    /// The field holds `text`, which is none of its values.
    BadValue,
    /// The placement has `number` ranks, not eight.
    WrongRankCount,
    /// Rank `number`, written `text`, does not add up to eight squares.
    WrongRankLength,
    /// Rank `number` holds the character `text`.
    UnknownPiece,
    /// `text` follows the last field.
    TrailingText,
    /// Well formed, but see `setup`.
    ImpossiblePosition,
};

struct FenError {
    FenField field;
    FenProblem problem;
    /// The text at fault, cut to a length that suits a message.
    std::string text;
    int number = 0;
    std::optional<SetupError> setup;
};

/// Reads the fields without asking whether the position can be played. The two counters may be
/// left out. Castling rights given by file letter make the variant Chess960.
tl::expected<Setup, FenError> parse_fen_setup(std::string_view fen,
                                              Variant variant = Variant::Standard);

tl::expected<Position, FenError> parse_fen(std::string_view fen,
                                           Variant variant = Variant::Standard);

/// Chess960 rights are written by file letter, so the text alone tells the variant.
std::string to_fen(const Setup& setup);

/// Has an en passant square only where that capture is legal.
std::string to_fen(const Position& position);

}  // namespace ferz
