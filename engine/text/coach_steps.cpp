#include "text/coach_steps.hpp"

#include "notation/letters.hpp"
#include "text/coach_phrases.hpp"

namespace ferz {
namespace {

using MarkColour = CommentMark::Colour;

std::string move_words(const CoachPhrases& say, const Line& line, int ply) {
    const Language& language = say.language;
    const Position& position = line.before(ply);
    const Move move = line.move(ply);
    const Color mover = position.side_to_move();
    if (move.is_null()) {
        return language.sentence("{side} passed.", {{"side", say.side(mover)}});
    }
    const PieceType type = piece_at(position, move.from()).type;
    const Noun piece = say.whose(mover, {type, NoSquare});
    if (move.is_castling()) {
        return language.sentence("{piece} castles.", {{"piece", piece}});
    }
    if (move.promotion() != NoPieceType) {
        return language.sentence(
            "{pawn} becomes a {piece}.",
            {{"pawn", piece}, {"piece", piece_name(language, move.promotion())}});
    }
    if (line.captures(ply)) {
        const Noun victim = say.whose(~mover, {position.captured_by(move), NoSquare});
        return language.sentence(line.recaptures(ply) ? mark_tr("{piece} takes {victim} in return.")
                                                      : mark_tr("{piece} takes {victim}."),
                                 {{"piece", piece}, {"victim", victim}});
    }
    if (position.in_check()) {
        return language.sentence(type == King ? mark_tr("{piece} steps out of check.")
                                              : mark_tr("{piece} blocks the check."),
                                 {{"piece", piece}});
    }
    const bool flees =
        ply > 0 && contains(victims_of(position, line.move(ply - 1).destination()), move.from());
    return language.sentence(
        flees ? mark_tr("{piece} escapes to {square}.") : mark_tr("{piece} goes to {square}."),
        {{"piece", piece}, {"square", square_name(move.to())}});
}

std::string check_words(const Language& language, const Position& position) {
    if (status_of(position) == Status::Stalemate) {
        return language.tr("It is stalemate.");
    }
    if (!position.in_check()) {
        return {};
    }
    return is_checkmate(position) ? language.tr("It is mate.") : language.tr("It is check.");
}

std::vector<ShownStep> steps_of(const CoachWords& words, const Line& shown, const Tactic& tactic,
                                MarkColour colour) {
    const CoachPhrases say{words.language(), words.listener()};
    const bool has_point =
        tactic.length > 0 && !is_mating(tactic.motif) && tactic.motif != Motif::Promotion;
    std::vector<ShownStep> steps;
    for (int ply = 0; ply < shown.size(); ++ply) {
        const std::string point = has_point && ply == tactic.ply ? say.purpose(shown, tactic) : "";
        const std::string text =
            as_paragraph({move_words(say, shown, ply), check_words(say.language, shown.after(ply)),
                          point.empty() ? "" : say.language.format("The idea is to {}.", point),
                          ply + 1 == shown.size() ? say.outcome(shown, tactic) : ""});
        Tactic here = point.empty() ? Tactic{} : tactic;
        here.ply = 0;
        const Line rest(shown.before(ply), shown.moves().subspan(ply));
        steps.push_back(
            {shown.before(ply), shown.move(ply), text,
             ply % 2 == 0 ? arrows_for(rest, here, colour) : std::vector<CommentMark>{}});
    }
    return steps;
}

Tactic tactic_of(const Cause* cause) {
    return cause != nullptr ? cause->tactic : Tactic{};
}

}  // namespace

Demonstration demonstrate(const CoachWords& words, const Judgement& judgement) {
    if (judgement.praise && judgement.praise->merit <= Merit::Tactic) {
        return {steps_of(words, judgement.shown_praised(), judgement.praise->tactic,
                         MarkColour::Green)};
    }
    const Position next = judgement.position.after(judgement.move());
    Demonstration shown{steps_of(words, judgement.shown_reply(),
                                 tactic_of(judgement.first_cause(false)), MarkColour::Red)};
    shown.played.insert(shown.played.begin(),
                        {judgement.position, judgement.move(),
                         as_paragraph({words.played(judgement.position, judgement.move()),
                                       check_words(words.language(), next)})});
    if (judgement.is_fault()) {
        shown.better = steps_of(words, judgement.shown_better(),
                                tactic_of(judgement.first_cause(true)), MarkColour::Green);
    }
    return shown;
}

std::vector<ShownStep> demonstrate(const CoachWords& words, const Threat& threat) {
    return steps_of(words, shown_part(threat.line, threat.tactic, assumed_rating), threat.tactic,
                    MarkColour::Red);
}

std::vector<ShownStep> demonstrate(const CoachWords& words, const Hint& hint) {
    return steps_of(words, shown_part(hint.line, hint.tactic, assumed_rating), hint.tactic,
                    MarkColour::Green);
}

std::vector<ShownStep> demonstrate(const CoachWords& words, const Line& line) {
    std::vector<ShownStep> steps = steps_of(words, line, {}, MarkColour::Green);
    for (ShownStep& step : steps) {
        step.marks.clear();
    }
    return steps;
}

const char* mark_meaning(const Language& language, MarkColour colour) {
    switch (colour) {
        case MarkColour::Green:
            return language.tr_in("arrow", "The better move");
        case MarkColour::Red:
            return language.tr_in("arrow", "The opponent's answer");
        case MarkColour::Yellow:
            return language.tr_in("arrow", "What is in danger");
        default:
            return "";
    }
}

}  // namespace ferz
