#include "text/setup_text.hpp"

#include "text/piece_names.hpp"

namespace ferz {
namespace {

// Each takes the list of the squares at fault, and may leave it out.
const char* setup_problem_format(SetupProblem problem, bool white) {
    switch (problem) {
        case SetupProblem::NoKing:
            return white ? mark_tr("White has no king.") : mark_tr("Black has no king.");
        case SetupProblem::SeveralKings:
            return white ? mark_tr("White has more than one king: on {}.")
                         : mark_tr("Black has more than one king: on {}.");
        case SetupProblem::PawnOnBackRank:
            return mark_tr("A pawn can't stand on the first or the last rank: see {}.");
        case SetupProblem::TooManyPawns:
            return white ? mark_tr("White has more than eight pawns.")
                         : mark_tr("Black has more than eight pawns.");
        case SetupProblem::TooManyPieces:
            return white
                       ? mark_tr(
                             "White has more pieces than promoting the missing pawns could give.")
                       : mark_tr(
                             "Black has more pieces than promoting the missing pawns could give.");
        case SetupProblem::KingsTouch:
            return mark_tr("The kings can't stand next to each other.");
        case SetupProblem::WaitingSideInCheck:
            return white ? mark_tr("White is in check from {}, but it is Black's turn.")
                         : mark_tr("Black is in check from {}, but it is White's turn.");
        case SetupProblem::ImpossibleCheck:
            return mark_tr("No move could have given this check from {}.");
    }
    return "";
}

struct FenFieldWords {
    const char* name;
    const char* expected;
};

// By FenField.
constexpr std::array<FenFieldWords, 6> fen_field_words{{
    {mark_tr("piece placement"), mark_tr("eight ranks separated by slashes")},
    {mark_tr("side to move"), mark_tr("w or b")},
    {mark_tr("castling rights"), mark_tr("a dash, or letters from KQkq or the rooks' files")},
    {mark_tr("en passant square"), mark_tr("a dash, or a square such as e3")},
    {mark_tr("halfmove clock"), mark_tr("a whole number up to {}")},
    {mark_tr("move number"), mark_tr("a whole number up to {}")},
}};

const FenFieldWords& words_for(FenField field) {
    return fen_field_words.at(static_cast<std::size_t>(field));
}

std::string fen_problem_text(const FenError& error, const Language& language) {
    const std::string expected =
        language.format(words_for(error.field).expected, largest_fen_counter);
    switch (error.problem) {
        case FenProblem::MissingField:
            return language.format("It is missing. Expected {}.", expected);
        case FenProblem::BadValue:
            return language.format("Found “{}”. Expected {}.", error.text, expected);
        case FenProblem::WrongRankCount:
            return language.plural("It has {} rank instead of 8.", "It has {} ranks instead of 8.",
                                   error.number);
        case FenProblem::WrongRankLength:
            return language.format("Rank {} (“{}”) does not add up to 8 squares.", error.number,
                                   error.text);
        case FenProblem::UnknownPiece:
            return language.format("Rank {} holds “{}”, which is not a piece letter.", error.number,
                                   error.text);
        case FenProblem::TrailingText:
            return language.format("Extra text follows it: “{}”.", error.text);
        case FenProblem::ImpossiblePosition:
            break;
    }
    return error.setup ? describe(*error.setup, language) : "";
}

}  // namespace

std::string describe(const SetupError& error, const Language& language) {
    return language.format(setup_problem_format(error.problem, error.color == White),
                           square_list(language, error.squares));
}

std::string describe(const FenError& error, const Language& language) {
    return language.format("Error in FEN field {} ({}). {}", static_cast<int>(error.field) + 1,
                           language.tr(words_for(error.field).name),
                           fen_problem_text(error, language));
}

}  // namespace ferz
