#include "coach/lesson_text.hpp"

#include "notation/letters.hpp"
#include "text/piece_names.hpp"
#include "text/refusal_text.hpp"
#include "text/setup_text.hpp"

namespace ferz {
namespace {

std::string slip_text(const Language& language, const TaskRun& run, const TaskSlip& slip) {
    switch (slip.kind) {
        case TaskSlip::Kind::WrongSquare:
            return language.format("You clicked {}. Have another look.", square_name(slip.square));
        case TaskSlip::Kind::WrongPiece: {
            const GameTree& opening = run.task().opening;
            const Piece piece = opening.position(opening.line_end()).piece_on(run.task().piece);
            return language.format("In this task, move only the {}.",
                                   piece_name(language, type_of(piece), Case::Instrumental));
        }
        case TaskSlip::Kind::OtherMove:
            return language.tr("That move is allowed, but the task asks for another. Try again.");
        case TaskSlip::Kind::NoCheck:
            return language.tr("That move does not attack the king. Try again.");
        case TaskSlip::Kind::NotMate:
            return language.format(
                "That is check, but not mate: the move from {} to {} escapes it.",
                square_name(slip.answer.from()), square_name(slip.answer.to()));
        case TaskSlip::Kind::Stalemate:
            return language.tr(
                "That is stalemate, a draw: the king is not in check and has no move. Try "
                "another.");
        case TaskSlip::Kind::PieceLost:
            return language.format("The king would take your piece on {}. Try another move.",
                                   square_name(slip.answer.to()));
        case TaskSlip::Kind::FiftyMoves:
            return language.tr(
                "After 50 moves your opponent could claim a draw. Start again, and ask for a hint "
                "if you are stuck.");
    }
    return {};
}

std::string lesson_problem_text(const LessonError& error, const Language& language) {
    switch (error.problem) {
        case LessonProblem::NotToml:
            return language.format("This is not valid TOML: {}", error.detail);
        case LessonProblem::MissingKey:
            return language.format("The key “{}” is missing.", error.detail);
        case LessonProblem::UnknownKey:
            return language.format("There is no such key as “{}”.", error.detail);
        case LessonProblem::BadValue:
            return language.format("The key “{}” cannot have this value.", error.detail);
        case LessonProblem::IllegalMove:
            return language.format("The move {} is not legal here.", error.detail);
        case LessonProblem::MoveIsNotRefused:
            return language.format("The move {} is legal, but the task needs one that is refused.",
                                   error.detail);
        case LessonProblem::GoalOutOfReach:
            return language.format("The goal “{}” does not fit this position.", error.detail);
        case LessonProblem::BadFen:
            break;
    }
    return error.fen ? describe(*error.fen, language) : "";
}

}  // namespace

std::string feedback_text(const Language& language, const TaskRun& run) {
    if (const auto& refusal = run.refusal()) {
        return refusal_text(language, run.position(), *refusal);
    }
    const auto& slip = run.slip();
    return slip ? slip_text(language, run, *slip) : "";
}

std::string describe(const LessonError& error, const Language& language) {
    return fmt::format("{}:{}: {}", error.path, error.line, lesson_problem_text(error, language));
}

}  // namespace ferz
