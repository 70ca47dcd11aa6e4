#pragma once

#include <fmt/format.h>

#include <initializer_list>
#include <optional>
#include <span>
#include <string>

#include "analysis/judgement.hpp"
#include "notation/san.hpp"
#include "text/language.hpp"
#include "text/piece_names.hpp"

namespace ferz {

/// What fills the slots of the coach's sentences. The listener's side is "you", and any other is
/// named by its colour.
struct CoachPhrases {
    Language language;
    std::optional<Color> listener;
    /// Set for a player who reads notation. Any other is told moves in words.
    std::optional<PieceLetters> notation{};

    /// "you", "White". A verb agrees with it thus: "{side} {side: you=win | other=wins}".
    Noun side(Color color) const;
    /// "your queen", "Black's pawn on e5"
    Noun whose(Color owner, BoardPiece piece) const;
    /// A piece of the side that is the sentence's subject: "your queen", "the queen".
    Noun own(Color owner, BoardPiece piece) const;
    /// "the queen"
    Noun the(PieceType type) const;
    /// "it"
    Noun it(PieceType type) const;
    /// "it", for the piece whose move the same sentence has just named.
    Noun that(PieceType type) const;
    /// The piece on that square, so that it can be found: "the rook on a8", "the queen". With
    /// `is_at_stake`, the listener's is "your rook".
    Noun piece_on(const Position& position, Square square, bool is_at_stake = false) const;

    /// A move as an infinitive: "take your pawn on e4 with the knight".
    std::string action(const Position& position, Move move) const;
    /// "Nc6+" or "12.Nc6+ Kb7". In words, only the first move: "a check on c6".
    Noun moves(const Line& line) const;
    /// The same as an infinitive: "play Nc6+", "give check with the knight on c6".
    Noun playing(const Line& line) const;
    /// "a rook for a bishop". Empty if the line wins nothing for good, or too many kinds to list.
    Noun prize(const Line& shown) const;
    /// "a fork", "mate in two"
    Noun motif(const Tactic& tactic) const;

private:
    Noun verb(const char* english, Slots slots = {}) const;
    Noun move_as_verb(const Position& position, Move move) const;
};

/// "12...Nf6 13.e5"
std::string numbered_moves(Position position, std::span<const Move> line, PieceLetters letters);

/// One of several wordings, the same for the same position.
const char* wording_for(const Position& position, std::span<const char* const> wordings);

/// The sentences that are not empty, each with a capital letter.
std::string as_paragraph(std::initializer_list<std::string> sentences);

}  // namespace ferz
