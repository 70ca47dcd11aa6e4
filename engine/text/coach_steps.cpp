#include "text/coach_steps.hpp"

#include "notation/letters.hpp"
#include "text/coach_points.hpp"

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
    const bool has_point = tactic.length > 0 && !is_mating(tactic.motif) &&
                           tactic.motif != Motif::Promotion && tactic.motif != Motif::Material &&
                           !is_flaw(tactic.motif) && !is_plain_capture(tactic.motif);
    const bool wins = wins_material(tactic.motif) && tactic.length > 0 && shown.size() > 1;
    const Noun prize = wins ? say.prize(shown) : Noun();
    const std::string winnings =
        prize.empty()
            ? ""
            : say.language.sentence("{side} {side: you=win | other=wins} {prize}.",
                                    {{"side", say.side(shown.attacker())}, {"prize", prize}});
    std::vector<ShownStep> steps;
    for (int ply = 0; ply < shown.size(); ++ply) {
        Tactic here = has_point && ply == tactic.ply ? tactic : Tactic{};
        here.ply = 0;
        // The board has moved on, so pieces are named by where they stand at this step.
        const Line rest = shown.from(ply);
        const std::string text =
            as_paragraph({move_words(say, shown, ply), check_words(say.language, shown.after(ply)),
                          here.length > 0 ? point_text(say, rest, here) + '.' : "",
                          ply + 1 == shown.size() ? winnings : ""});
        steps.push_back(
            {shown.before(ply), shown.move(ply), text,
             ply % 2 == 0 ? arrows_for(rest, here, colour) : std::vector<CommentMark>{}});
    }
    return steps;
}

}  // namespace

Demonstration demonstrate(const CoachWords& words, const Judgement& judgement) {
    if (judgement.praise && judgement.praise->is_stroke()) {
        return {steps_of(words, judgement.shown_praised(), judgement.praise->tactic,
                         MarkColour::Green)};
    }
    const Position next = judgement.position.after(judgement.move());
    Demonstration shown{
        steps_of(words, judgement.shown_reply(), judgement.reply_point(), MarkColour::Red)};
    shown.played.insert(
        shown.played.begin(),
        {judgement.position, judgement.move(),
         as_paragraph({words.played(judgement.position, judgement.move()),
                       check_words(words.language(), next), words.purpose(judgement)})});
    if (judgement.is_fault()) {
        shown.better =
            steps_of(words, judgement.shown_better(), judgement.better_point, MarkColour::Green);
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
