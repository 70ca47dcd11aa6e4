#include "coach/task_words.hpp"

#include <array>

#include "notation/letters.hpp"
#include "text/coach_phrases.hpp"
#include "text/piece_names.hpp"
#include "text/refusal_text.hpp"
#include "text/standing_words.hpp"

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

const char* shortfall_phrase(Shortfall::Kind kind) {
    using enum Shortfall::Kind;
    switch (kind) {
        case AttacksNothing:
            return mark_tr("From {square} the {piece} attacks nothing. A fork needs two targets.");
        case AttacksOnlyOne:
            return mark_tr(
                "From {square} the {piece} attacks only {man}. A fork needs two targets.");
        case PinsNothing:
            return mark_tr(
                "From {square} the {piece} pins nothing. Look for two enemy pieces on one line.");
        case SparesPinnedMan:
            return mark_tr("{man} is pinned, and that move does not attack it again.");
        case SkewersNothing:
            return mark_tr(
                "From {square} the {piece} attacks no piece that has another behind it, so that is "
                "no skewer.");
        case UncoversNothing:
            return mark_tr(
                "That move uncovers no attack. Look for a piece of yours that stands in the way of "
                "another.");
        case LeavesWayOut:
            return mark_tr("{man} still has a safe square. Take away its last one.");
        case LeavesDefender:
            return mark_tr("{man} is the defender, and that move leaves it at its post.");
        case TakesNothing:
            return mark_tr("That move takes nothing, and here something can be won at once.");
        case MissesTarget:
            return mark_tr("From {square} the {piece} does not attack {man}.");
        case OffCentre:
            return mark_tr(
                "The square {square} is not in the centre. The central squares are d4, e4, d5 and "
                "e5.");
        case OnTheEdge:
            return mark_tr(
                "On {square} the {piece} stands at the edge, far from the centre, and reaches few "
                "squares.");
        case LessScope:
            return mark_tr(
                "On {square} the {piece} has little scope. Find a square from which it sees more.");
        case NoOutpost:
            return mark_tr(
                "The square {square} is no outpost. Look for a square that your pawn guards and no "
                "enemy pawn can attack.");
        case ClosedFile:
            return mark_tr("The file of {square} has a pawn on it. A rook wants a file with none.");
        case KingStaysAway:
            return mark_tr("On {square} the {piece} is no nearer to the centre.");
    }
    return "";
}

std::string shortfall_sentence(const Language& language, const TaskFeedback& feedback) {
    const Position& position = feedback.position;
    const std::string text =
        language.sentence(shortfall_phrase(feedback.shortfall->kind),
                          {{"square", square_name(feedback.tried.destination())},
                           {"piece", name_of_piece_on(language, position, feedback.tried.from())},
                           {"man", man_name({language, position.side_to_move()}, position,
                                            feedback.shortfall->subject, true)}});
    return capitalized(text);
}

// Why the try is not the kind of move that leads to mate here.
std::string no_mate_sentence(const Language& language, const TaskFeedback& feedback) {
    const Position after = feedback.position.after(feedback.tried);
    const Move answer = feedback.answer.front();
    const bool wants_check = feedback.model && feedback.position.after(feedback.model).in_check();
    if (!after.in_check()) {
        return wants_check
                   ? language.tr(
                         "That is too slow: with no check, your opponent has time to defend.")
                   : language.tr("That move does not leave your opponent helpless against mate.");
    }
    if (answer.from() != after.king_square(after.side_to_move()) || after.is_capture(answer)) {
        return language.tr("That check can be met, and no mate follows.");
    }
    return wants_check || !feedback.model
               ? language.tr(
                     "That check lets the king out. Look for one that leaves it no way to escape.")
               : language.tr("A check only drives the king away. First take its way out from it.");
}

std::string ruling_text(const CoachWords& words, const TaskFeedback& feedback) {
    const Language& language = words.language();
    const auto model = [&] { return words.moves(feedback.position, std::array{feedback.model}); };
    const auto then = [&](const std::string& outcome) {
        return after_the_answer(language, feedback, outcome);
    };
    switch (feedback.kind) {
        case FeedbackKind::RightSoFar:
            return language.tr("Right so far. Keep going.");
        case FeedbackKind::AsGood:
            return as_good_text(words, feedback.position, std::array{feedback.model});
        case FeedbackKind::AsGoodAsRepertoire:
            return language.format("That is a sound move too. The one to remember is {}.", model());
        case FeedbackKind::OutOfRepertoire:
            return language.tr(
                "Right. This reply is not in the lesson, so think for yourself: any sound move "
                "will do.");
        case FeedbackKind::Refused:
            return refusal_text(language, feedback.position, *feedback.refusal);
        case FeedbackKind::WrongSquare:
            return language.format("You pressed {}. Have another look.",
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
        case FeedbackKind::UnaskedMate:
            return language.tr(
                "That is checkmate, well seen! But this task asks for another move.");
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
            return then(no_mate_sentence(language, feedback));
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

}  // namespace

std::string as_good_text(const CoachWords& words, const Position& position,
                         std::span<const Move> line) {
    const CoachPhrases say = words.addressing(position.side_to_move()).phrases(notation_rating);
    return say.notation
               ? words.language().format("Your move is as good as {}.", words.moves(position, line))
               : words.language().sentence("Your move is just as good. You could also {play}.",
                                           {{"play", say.action(position, line.front())}});
}

std::string feedback_text(const CoachWords& words, const TaskFeedback& feedback) {
    if (!feedback.shortfall) {
        return ruling_text(words, feedback);
    }
    // What the try loses is worth a word too. That it merely wins less is not.
    const bool loses =
        feedback.kind == FeedbackKind::TakesThePiece || feedback.kind == FeedbackKind::Punished;
    return as_paragraph({shortfall_sentence(words.language(), feedback),
                         loses ? ruling_text(words, feedback) : ""});
}

}  // namespace ferz
