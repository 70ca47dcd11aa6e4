#pragma once

#include <fmt/format.h>

#include <array>
#include <initializer_list>
#include <optional>
#include <string>

#include "analysis/judgement.hpp"
#include "text/language.hpp"
#include "text/piece_names.hpp"

namespace ferz {

/// A name in each Case. A text chooses one by its first letter, as in "{0:a}" for the accusative.
struct Noun {
    std::array<std::string, 5> forms;
};

/// The parts from which the coach's sentences are built. The listener's side is "you", and any
/// other is named by its colour.
struct CoachPhrases {
    Language language;
    std::optional<Color> listener;

    /// "you", "White"
    const char* side(Color color) const;
    /// "your queen", "Black's pawn on e5"
    Noun whose(Color owner, BoardPiece piece) const;
    /// A piece of the side that is the sentence's subject: "your queen", "the queen".
    Noun own(Color owner, BoardPiece piece) const;
    /// "the queen"
    Noun the(PieceType type) const;
    /// "it"
    Noun it(PieceType type) const;

    /// A text whose first argument is a side, in the form whose verb agrees with that side.
    template <typename... Args>
    std::string about(Color color, const char* english, TextInContext to_listener,
                      const Args&... args) const {
        return color == listener ? language.format_in(to_listener.context, to_listener.english,
                                                      side(color), args...)
                                 : language.format(english, side(color), args...);
    }

    /// A move as an infinitive: "take your pawn on e4 with the knight".
    std::string action(const Position& position, Move move) const;
    /// The point of a tactic as an infinitive: "fork your king and your rook". Empty if it has none
    /// beyond the material that it wins.
    std::string purpose(const Line& line, const Tactic& tactic) const;
    /// Both together, from the line's first move on.
    std::string plan(const Line& line, const Tactic& tactic) const;
    /// "Black wins a rook for a bishop.", if that is how the shown line ends and it is not obvious.
    std::string outcome(const Line& shown, const Tactic& tactic) const;
    /// The same for a line that was not played: "You would win a rook."
    std::string missed_outcome(const Line& shown, const Tactic& tactic) const;
};

/// The sentences that are not empty, each with a capital letter.
std::string as_paragraph(std::initializer_list<std::string> sentences);

}  // namespace ferz

template <>
struct fmt::formatter<ferz::Noun> {
    std::size_t form = 0;

    auto parse(format_parse_context& context) {
        if (context.begin() == context.end() || *context.begin() == '}') {
            return context.begin();
        }
        form = std::string_view("ngdai").find(*context.begin());
        return context.begin() + 1;
    }

    auto format(const ferz::Noun& noun, format_context& context) const {
        return fmt::format_to(context.out(), "{}", noun.forms.at(form));
    }
};
