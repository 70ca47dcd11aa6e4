#include "text/plan_words.hpp"

#include "analysis/features.hpp"
#include "notation/letters.hpp"
#include "text/coach_phrases.hpp"
#include "text/opening_text.hpp"
#include "text/plan_phrases.hpp"
#include "text/standing_words.hpp"

namespace ferz {
namespace {

// Where the step's piece goes: "to c4", "via d2 to c4".
std::string way_text(const Language& language, const Manoeuvre& step) {
    std::vector<std::string> stops;
    Square at = step.piece.square;
    for (const Move move : step.moves) {
        if (move.from() == at) {
            at = move.destination();
            stops.push_back(square_name(at));
        }
    }
    if (stops.size() == 1) {
        return language.format_in("way", "to {}", stops[0]);
    }
    if (step.piece.type == Pawn) {
        return language.format_in("way", "to {} and on to {}", stops[0], stops.back());
    }
    return stops.size() == 2
               ? language.format_in("way", "via {} to {}", stops[0], stops[1])
               : language.format_in("way", "via {} and {} to {}", stops[0], stops[1], stops[2]);
}

// A plan tells its men by their squares. A hint, which shows no arrows, adds whose they are.
enum class Naming { BySquare, ByOwner };

std::string filled(const CoachPhrases& say, const char* english, const Position& position,
                   const Manoeuvre& step, Naming naming) {
    const Language& language = say.language;
    const Color us = position.side_to_move();
    const Move move = step.moves.front();
    const Square key = step.key != NoSquare ? step.key : move.destination();
    const auto name = [&](BoardPiece man) {
        const bool is_ours = man && contains(position.pieces(us), man.square);
        const bool is_royal = man.type == King || man.type == Queen;
        return man_name(say, position, man.square,
                        naming == Naming::ByOwner || (is_royal && !is_ours));
    };
    const std::string trade =
        language.sentence(step.piece.type == Queen ? mark_tr("trade queens on {to}")
                                                   : mark_tr("trade {piece} for {target}"),
                          {{"piece", name(step.piece)},
                           {"target", name(step.target)},
                           {"to", square_name(move.destination())}});
    return language.sentence(english,
                             {{"piece", name(step.piece)},
                              {"target", name(step.target)},
                              {"other", name(step.other)},
                              {"king", say.whose(~us, {King, NoSquare})},
                              {"from", square_name(move.from())},
                              {"to", square_name(move.destination())},
                              {"way", way_text(language, step)},
                              {"key", square_name(key)},
                              {"file", square_name(key).substr(0, 1)},
                              {"wing", wing_text(language, move.destination())},
                              {"asleep", square_list(language, sleeping_pieces(position, us))},
                              {"trade", trade},
                              {"action", say.action(position, move)}});
}

std::string aim_text(const CoachPhrases& say, const Position& position, const Manoeuvre& step) {
    return filled(say, phrase_for(step.kind).plan, position, step, Naming::BySquare);
}

std::string guideline_text(const CoachPhrases& say, const Plan& plan) {
    const Language& language = say.language;
    switch (plan.guideline) {
        case Guideline::TradePieces:
            return language.tr(
                sleeping_pieces(plan.position, plan.side()) != 0 && is_opening_phase(plan.position)
                    ? mark_tr("With the extra material, it is enough to get the pieces out safely "
                              "and then trade them.")
                    : mark_tr("With the extra material, every trade of pieces is welcome."));
        case Guideline::KeepPieces:
            return language.tr(
                "With less material, the hope lies in active play and not in trades.");
        case Guideline::StormTheKing:
            return language.tr(
                "The kings are on opposite wings, so it is a race to open lines with the pawns.");
        case Guideline::RunWithPasser:
            return language.tr(
                "The main trump is a passed pawn, so the aim is to bring that forward.");
        case Guideline::Castle:
            return language.tr("After that the king should castle.");
        case Guideline::None:
            break;
    }
    return {};
}

// What a blow consists of, beyond its first move.
std::string blow_text(const CoachPhrases& say, const Hint& hint) {
    if (hint.prize) {
        return say.language.sentence(
            hint.step.kind == PlanKind::Combination ? mark_tr("That wins {prize}.")
                                                    : mark_tr("That also wins {prize}."),
            {{"prize", man_name(say, hint.line.before(0), hint.prize.square, false)}});
    }
    if (hint.tactic.length > 1 && hint.tactic.motif == Motif::Material) {
        const Noun prize = say.prize(hint.line.first(hint.tactic.length));
        return prize.empty() ? "" : say.language.sentence("That wins {prize}.", {{"prize", prize}});
    }
    return hint.tactic.length > 1
               ? CoachWords(say.language).addressing(say.listener).point(hint.line, hint.tactic)
               : "";
}

// The piece at which a blow aims, on the square where it stands now.
Square target_now(const Hint& hint) {
    const Position& position = hint.line.before(0);
    for (const Square square : Squares(position.pieces(~position.side_to_move()))) {
        if (hint.line.follow(square, 0, hint.tactic.ply + 1) == hint.tactic.target.square) {
            return hint.tactic.target ? square : NoSquare;
        }
    }
    return NoSquare;
}

const char* idea_of_theme(Theme theme) {
    switch (theme) {
        case Theme::Fork:
        case Theme::DoubleAttack:
            return mark_tr("Look for a move that attacks two things at once. {target} is one.");
        case Theme::Pin:
            return mark_tr("A pin can win you material. Look at what stands behind {target}.");
        case Theme::Skewer:
            return mark_tr("Look for a skewer: {target} can be won through another piece.");
        case Theme::DiscoveredAttack:
            return mark_tr("Move one piece to uncover the attack of another on {target}.");
        case Theme::TrappedPiece:
            return mark_tr("{target} is short of squares. Can you trap it?");
        case Theme::RemovedDefender:
            return mark_tr("{target} depends on one defender. Get rid of that defender.");
        default:
            return nullptr;
    }
}

std::string idea_text(const CoachPhrases& say, const Hint& hint) {
    constexpr int longest_short_mate = 3;
    const Language& language = say.language;
    const Position& position = hint.line.before(0);
    if (is_method(hint.step.kind)) {
        return language.format("This is a standard ending. The method is to {}.",
                               aim_text(say, position, hint.step));
    }
    const int moves = (hint.tactic.length + 1) / 2;
    if (hint.step.kind == PlanKind::Mate && moves > 1) {
        return moves <= longest_short_mate
                   ? language.plural("You can force mate in {} move.",
                                     "You can force mate in {} moves.", moves)
                   : language.plural(
                         "You can force mate, but it is long: {} move. Look for the first step.",
                         "You can force mate, but it is long: {} moves. Look for the first step.",
                         moves);
    }
    Manoeuvre step = hint.step;
    const char* idea = phrase_for(step.kind).idea;
    if (const Square target = step.kind == PlanKind::Combination ? target_now(hint) : NoSquare;
        target != NoSquare && idea_of_theme(theme_of(hint.tactic.motif)) != nullptr) {
        step.target = piece_at(position, target);
        idea = idea_of_theme(theme_of(hint.tactic.motif));
    }
    const Noun prize = man_name(say, position, hint.prize.square, true);
    return as_paragraph(
        {with_capitals(filled(say, idea, position, step, Naming::ByOwner)),
         hint.prize ? language.sentence("In the end you can win {prize}.", {{"prize", prize}})
                    : ""});
}

}  // namespace

std::array<std::string, 3> hint_texts(const CoachWords& words, const Hint& hint) {
    const Language& language = words.language();
    const Position& position = hint.line.before(0);
    const CoachPhrases say{language, position.side_to_move()};
    const Move move = hint.line.move(0);
    const std::string piece = language.sentence(
        "Move the {piece} on {square}.", {{"piece", piece_name(language, hint.step.piece.type)},
                                          {"square", square_name(move.from())}});
    const bool names_no_move =
        is_method(hint.step.kind) || hint.tactic.length > 0 || move.promotion() != NoPieceType;
    const std::string answer = language.format_in(
        "hint", "The move is to {}.",
        names_no_move ? say.action(position, move) : aim_text(say, position, hint.step));
    return {idea_text(say, hint), piece, as_paragraph({answer, blow_text(say, hint)})};
}

std::string plan_text(const CoachWords& words, const Outlook& outlook, const Plan& plan) {
    const Language& language = words.language();
    const CoachPhrases say{language, words.listener()};
    const Manoeuvre& first = plan.steps.front();
    const bool is_to_move = plan.position == outlook.standing.position;
    std::string sequel;
    if (plan.steps.size() > 1) {
        sequel = language.format("The next aim is to {}.",
                                 aim_text(say, plan.position, plan.steps.back()));
    } else if (is_to_move && is_method(first.kind)) {
        sequel = language.format("The first step is to {}.",
                                 say.action(plan.position, first.moves.front()));
    } else if (is_to_move && outlook.hint) {
        sequel = blow_text(say, *outlook.hint);
    }
    const std::string idea =
        outlook.opening ? opening_idea(language, *outlook.opening, plan.side()) : "";
    const std::string aim = aim_text(say, plan.position, first);
    return as_paragraph(
        {idea.empty() ? "" : language.format("The general idea of the opening: {}", idea),
         idea.empty() ? language.sentence("{side: you=Your | other={side}'s} plan is to {aim}.",
                                          {{"side", say.side(plan.side())}, {"aim", aim}})
                      : language.format("Here it is good to {}.", aim),
         sequel, guideline_text(say, plan)});
}

}  // namespace ferz
