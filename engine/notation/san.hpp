#pragma once

#include <array>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "notation/reading_options.hpp"
#include "notation/san_syntax.hpp"
#include "rules/position.hpp"

namespace ferz {

enum class PieceLetters : std::uint8_t { English, Russian, German, Spanish, Figurines };

inline constexpr std::array all_piece_letters{PieceLetters::English, PieceLetters::Russian,
                                              PieceLetters::German, PieceLetters::Spanish,
                                              PieceLetters::Figurines};

/// The figurines have no code.
const LetterSet& letter_set(PieceLetters letters);

/// "N", "К" or "♘". Empty for a pawn.
std::string_view san_letter(PieceType type, PieceLetters letters);

/// Standard algebraic notation for a legal or null move. Russian has a colon for a capture.
std::string to_san(const Position& position, Move move,
                   PieceLetters letters = PieceLetters::English);

/// The same for a writer of many moves, who has the position after each at hand.
void append_san(std::string& text, const Position& before, Move move, const Position& after,
                PieceLetters letters = PieceLetters::English);

/// A text, such as a comment, with the English moves in it written in other letters.
std::string with_moves_in(PieceLetters letters, std::string_view text);

/// Why a text is no move in a position.
struct SanError {
    enum class Cause : std::uint8_t {
        Unreadable,
        /// The side has no such piece, or none where the text says.
        NoSuchPiece,
        /// It has several, and none comes near to making the move.
        OutOfReach,
        /// The piece on `from` is meant, and the rules forbid it to go to `to`.
        Illegal,
        /// Each of `candidates` fits.
        Ambiguous,
        /// Each of `candidates` fits, and they differ only in the new piece.
        PromotionRequired,
        /// K and К look alike, and the game does not show whether king or knight is meant.
        /// `candidates` holds the readings that are legal.
        KingOrKnight,
        NullMoveInCheck,
    };

    Cause cause = Cause::Unreadable;
    San san{};
    Square from = NoSquare;
    Square to = NoSquare;
    std::vector<Move> candidates{};
};

/// The one legal move, or the null move, that `san` stands for.
tl::expected<Move, SanError> resolve_san(const Position& position, const San& san);

/// The bishop's move where a text begins with a small b, or a Russian с, and no pawn is meant.
/// Otherwise `as_written`, which is what that text gives as it stands.
tl::expected<Move, SanError> or_small_bishop(const Position& position, std::string_view text,
                                             tl::expected<Move, SanError> as_written);

/// Reads a move as a player types it: any spelling of `parse_san`, and also a bishop in a small
/// letter where no pawn is meant. Latin K is the king and Cyrillic К the knight. Never a null move.
tl::expected<Move, SanError> read_san(const Position& position, std::string_view text);

}  // namespace ferz
