#include "coach/task_words.hpp"

#include <array>

#include "notation/letters.hpp"
#include "text/piece_names.hpp"
#include "text/refusal_text.hpp"

namespace ferz {
namespace {

using FeedbackKind = TaskFeedback::Kind;

Noun name_of_piece_on(const Language& language, const Position& position, Square square) {
    return piece_name(language, type_of(position.piece_on(square)));
}

std::string capture_sentence(const Language& language, const Position& position, Move capture) {
    return capitalized(
        language.sentence("The {piece} takes your {victim}.",
                          {{"piece", name_of_piece_on(language, position, capture.from())},
                           {"victim", piece_name(language, position.captured_by(capture))}}));
}

// What the first move of the answer does, as anyone can see it.
std::string answer_sentence(const Language& language, const TaskFeedback& feedback) {
    const Position position = feedback.position.after(feedback.tried);
    const Move answer = feedback.answer.front();
    if (position.is_capture(answer)) {
        return capture_sentence(language, position, answer);
    }
    const Noun piece = name_of_piece_on(language, position, answer.from());
    if (answer.promotion() != NoPieceType) {
        return language.tr("The pawn promotes.");
    }
    if (position.after(answer).in_check()) {
        return language.tr("Your opponent answers with a check.");
    }
    if (position.in_check() && type_of(position.piece_on(answer.from())) != King) {
        return capitalized(language.sentence("The {piece} blocks the check.", {{"piece", piece}}));
    }
    return capitalized(
        language.sentence("The {piece} goes to {square}.",
                          {{"piece", piece}, {"square", square_name(answer.destination())}}));
}

std::string after_the_answer(const Language& language, const TaskFeedback& feedback,
                             const std::string& outcome) {
    return feedback.answer.empty() ? outcome : answer_sentence(language, feedback) + ' ' + outcome;
}

std::string slipped_sentence(const Language& language, const TaskFeedback& feedback) {
    const bool was_won = feedback.kind == FeedbackKind::WinSlipped;
    if (feedback.starts_again) {
        return was_won ? language.tr("The win has slipped away. Let's start again.")
                       : language.tr("The draw has slipped away. Let's start again.");
    }
    return was_won ? language.tr("Now there is no win, so the move is taken back.")
                   : language.tr("Now the game is lost, so the move is taken back.");
}

}  // namespace

std::string feedback_text(const CoachWords& words, const TaskFeedback& feedback) {
    const Language& language = words.language();
    const auto model = [&] { return words.moves(feedback.position, std::array{feedback.model}); };
    const auto then = [&](const std::string& outcome) {
        return after_the_answer(language, feedback, outcome);
    };
    switch (feedback.kind) {
        case FeedbackKind::RightSoFar:
            return language.tr("Right so far. Keep going.");
        case FeedbackKind::AsGood:
            return language.format("Your move is as good as {}.", model());
        case FeedbackKind::AsGoodAsRepertoire:
            return language.format("That is a sound move too. The one to remember is {}.", model());
        case FeedbackKind::OutOfRepertoire:
            return language.tr(
                "Right. This reply is not in the lesson, so think for yourself: any sound move "
                "will do.");
        case FeedbackKind::Refused:
            return refusal_text(language, feedback.position, *feedback.refusal);
        case FeedbackKind::WrongSquare:
            return language.format("You clicked {}. Have another look.",
                                   square_name(feedback.square));
        case FeedbackKind::WrongPiece:
            return language.sentence(
                "You moved the {moved}. Here, move the {piece}.",
                {{"moved", name_of_piece_on(language, feedback.position, feedback.tried.from())},
                 {"piece", name_of_piece_on(language, feedback.position, feedback.square)}});
        case FeedbackKind::WrongTarget:
            return language.sentence(
                "You went from {start} to {target}. Read once more where the task wants "
                "the {piece}.",
                {{"start", square_name(feedback.tried.from())},
                 {"target", square_name(feedback.tried.destination())},
                 {"piece", name_of_piece_on(language, feedback.position, feedback.tried.from())}});
        case FeedbackKind::WrongPromotion:
            return language.sentence(
                "The square is right, but you chose a {piece}. Choose another piece.",
                {{"piece", piece_name(language, feedback.tried.promotion())}});
        case FeedbackKind::NoCapture:
            return language.tr("That move captures nothing. Look for what you can take.");
        case FeedbackKind::NotCastling:
            return language.tr("That is not castling. Move the king two squares towards the rook.");
        case FeedbackKind::NoCheck:
            return language.tr("That move does not attack the king. Try again.");
        case FeedbackKind::Allowed:
            return language.tr(
                "The rules allow that move. Try the one in the task, to see why they forbid it.");
        case FeedbackKind::MateNeedsCheck:
            return language.tr("That move does not attack the king, so it cannot be mate.");
        case FeedbackKind::CheckIsAnswered:
            return fmt::format("{} {}", language.tr("That is check, but not mate."),
                               answer_sentence(language, feedback));
        case FeedbackKind::MateIsParried:
            return then(language.plural("After that there is no mate in {} move.",
                                        "After that there is no mate in {} moves.",
                                        feedback.moves_left));
        case FeedbackKind::Stalemate:
            return language.tr(
                "That is stalemate, a draw: the king is not in check and has no move. Try "
                "another.");
        case FeedbackKind::TakesThePiece:
            return answer_sentence(language, feedback);
        case FeedbackKind::Punished:
            return words.addressing(feedback.judgement->mover()).consequence(*feedback.judgement);
        case FeedbackKind::StandsWorse:
            return then(language.tr("Now you stand clearly worse."));
        case FeedbackKind::ChanceIsGone:
            return then(language.tr("Your chance to get ahead has gone."));
        case FeedbackKind::WinsLess:
            return then(language.tr("You are still ahead, but there was more to win."));
        case FeedbackKind::EasesTheirGame:
            return then(language.tr("Your opponent has an easier game than you need allow."));
        case FeedbackKind::WinSlipped:
        case FeedbackKind::DrawSlipped:
            return then(slipped_sentence(language, feedback));
        case FeedbackKind::Repetition:
            return language.tr(
                "That brings the same position for the third time, and your opponent could claim "
                "a draw.");
        case FeedbackKind::FiftyMoves:
            return language.tr(
                "After 50 moves your opponent could claim a draw. Start again, and ask for a hint "
                "if you are stuck.");
    }
    return {};
}

}  // namespace ferz
