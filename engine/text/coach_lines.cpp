#include "notation/letters.hpp"
#include "rules/move_generation.hpp"
#include "text/coach_points.hpp"

namespace ferz {
namespace {

// Of a line that wins material in no way that has a name, the capture that brings the most.
std::optional<Tactic> richest_capture(const Line& line) {
    std::optional<Tactic> richest;
    int most = 0;
    for (int ply = 0; ply < line.size(); ply += 2) {
        const Square square = line.move(ply).to();
        const BoardPiece victim = piece_at(line.before(ply), square);
        int end = ply + 1;
        while (line.recaptures(end)) {
            ++end;
        }
        const int kept = line.gain_before(end) - line.gain_before(ply);
        if (line.captures(ply) && victim && kept > most && (ply == 0 || !line.recaptures(ply)) &&
            line.origin_of(square, ply) == square) {
            most = kept;
            richest = {Motif::SafeCapture, ply, line.size(), piece_at(line.after(ply), square),
                       victim};
        }
    }
    return richest;
}

// Whether a reader would not guess how the gain is collected.
bool needs_its_line(Motif motif) {
    return motif != Motif::Fork && motif != Motif::Skewer && motif != Motif::PinnedTarget &&
           motif != Motif::TrappedPiece && motif != Motif::Promotion;
}

// Whether a beginner can picture it a move ahead, with the pieces not yet in place.
bool is_easy_to_foresee(const Line& line, const Tactic& tactic) {
    return tactic.motif == Motif::SafeCapture ||
           (tactic.ply <= 2 && line.free_answers(tactic.ply) == 0 &&
            (tactic.motif == Motif::Fork || tactic.motif == Motif::Skewer ||
             tactic.motif == Motif::Promotion));
}

// The moves up to the point. Where the defender had a choice they are only an example.
ToldPoint after_moves_of(const CoachPhrases& say, const Line& moves, const std::string& point) {
    if (moves.free_answers(moves.size()) == 0) {
        return {moves, point};
    }
    const Line rest = moves.from(1);
    return {moves.first(1),
            say.language.sentence(
                "play may go {rest}, and {point}",
                {{"rest", numbered_moves(rest.before(0), rest.moves(), say.notation.value())},
                 {"point", point}})};
}

// A threat, for a beginner who has just been told one move.
std::string unnamed_threat(const CoachPhrases& say, const Line& line, Tactic threat) {
    if (threat.target) {
        threat.motif = Motif::ThreatensCapture;
        return point_text(say, line, threat);
    }
    return say.language.sentence(
        threat.motif == Motif::ThreatensMate
            ? mark_tr("{side} {side: you=threaten | other=threatens} a mating attack")
            : mark_tr("{side} {side: you=threaten | other=threatens} {threatened} with a move to "
                      "{square}"),
        {{"side", say.side(line.attacker())},
         {"threatened", say.motif({.motif = threat.threatened})},
         {"square", square_name(threat.about.to())}});
}

}  // namespace

Line up_to_last_capture(const Line& line) {
    int plies = line.size();
    while (plies > 1 && !is_noisy(line.before(plies - 1), line.move(plies - 1))) {
        --plies;
    }
    return line.first(plies);
}

ToldPoint told_point(const CoachPhrases& say, const Line& line, const Tactic& tactic, int rating,
                     const Noun& mover) {
    constexpr int longest_told = 7;
    const Language& language = say.language;
    const Noun side = say.side(line.attacker());
    const Line shown = shown_part(line, tactic, rating);
    const bool is_spelt_out = say.notation && shown.size() <= longest_told;
    if (is_mating(tactic.motif) && tactic.length > 1 &&
        !(is_spelt_out && tactic.length <= 5 && shown.attacker_mates() &&
          shown.free_answers(shown.size()) == 0)) {
        return {
            line.first(1),
            language.sentence(
                tactic.motif == Motif::Mate
                    ? mark_tr("{side} {side: you=force | other=forces} {mate}")
                    : mark_tr(
                          "{side} {side: you=force | other=forces} {mate} on the weak back rank"),
                {{"side", side},
                 {"mate", say.motif({.motif = Motif::Mate, .length = tactic.length})}})};
    }
    if (tactic.motif == Motif::Promotion && tactic.ply > 2) {
        const Square pawn = line.origin_of(tactic.actor.square, tactic.ply + 1);
        const bool is_taken = line.captures_on(tactic.ply + 1, tactic.actor.square);
        return {line.first(1),
                language.sentence(is_taken ? mark_tr("{pawn} runs, and it costs a piece to stop it")
                                           : mark_tr("{pawn} cannot be stopped from promoting"),
                                  {{"pawn", say.piece_on(line.before(0), pawn)}}),
                {},
                {}};
    }
    if (!say.notation &&
        (tactic.motif == Motif::ThreatensBlow || tactic.motif == Motif::ThreatensMate)) {
        return {line.first(1), unnamed_threat(say, line, tactic)};
    }
    if (tactic.motif == Motif::LastingAttack) {
        const std::string point = point_text(say, line, tactic);
        return say.notation ? after_moves_of(say, line.first(tactic.length), point)
                            : ToldPoint{line.first(1), point};
    }
    const Noun prize = wins_material(tactic.motif) ? say.prize(shown) : Noun();
    const bool is_vague = tactic.motif == Motif::Material;
    if (is_vague && !prize.empty() && is_spelt_out && up_to_last_capture(shown).size() > 2) {
        return after_moves_of(say, up_to_last_capture(shown),
                              language.sentence("{side} {side: you=win | other=wins} {prize}",
                                                {{"side", side}, {"prize", prize}}));
    }
    if (const std::optional<Tactic> capture = richest_capture(shown); capture && is_vague) {
        return told_point(say, shown, *capture, rating);
    }
    if (is_driven_into_trap(line, tactic) && !say.notation) {
        return {line.first(1),
                language.sentence(
                    "{target} is driven back and then trapped",
                    {{"target", say.piece_on(line.before(0), line.move(1).from(), true)}}),
                prize};
    }
    const bool skips_moves = tactic.ply > 0 && (!say.notation || tactic.ply >= longest_told - 1);
    if (!prize.empty() && (is_vague || (skips_moves && !is_easy_to_foresee(line, tactic)))) {
        return {line.first(1), language.sentence("{side} soon {side: you=win | other=wins} {prize}",
                                                 {{"side", side}, {"prize", prize}})};
    }
    const std::string point = point_text(say, line, tactic, tactic.ply == 0 ? mover : Noun());
    ToldPoint told = skips_moves ? ToldPoint{line.first(1),
                                             language.sentence("next {point}", {{"point", point}})}
                                 : after_moves_of(say, line.first(tactic.ply + 1), point);
    const bool is_obvious = shown.size() == 1 && shown.gain_before(0) == 0;
    // A piece that is sold dearly in the line would make the pattern sound like less than it is.
    const bool is_belittled =
        (!needs_its_line(tactic.motif) || (tactic.motif == Motif::Attack && !say.notation)) &&
        tactic.target.type != Pawn &&
        (shown.gain_before(shown.size()) <= worth(Pawn) ||
         (tactic.length == 1 && tactic.target &&
          shown.pieces_won_before(shown.size(), tactic.target.type) <= 0));
    // What a long line wins depends on the defence, unless that line is given.
    const bool is_unsure = !needs_its_line(tactic.motif) && shown.size() > tactic.ply + 5;
    if (!is_obvious && !is_belittled && !is_unsure && tactic.motif != Motif::Promotion) {
        told.prize = prize;
    }
    if (is_spelt_out && !skips_moves && !prize.empty() && needs_its_line(tactic.motif)) {
        const Line rest = up_to_last_capture(shown).from(tactic.ply + 1);
        told.rest = numbered_moves(rest.before(0), rest.moves(), *say.notation);
    }
    return told;
}

std::string temptation_text(const CoachPhrases& say, const Judgement& judgement,
                            const Temptation& temptation) {
    const Line whole = Line(judgement.position, temptation.moves).from(temptation.blow);
    const Line answered = whole.from(1);
    const Move answer = answered.move(0);
    const bool takes = temptation.takes_piece();
    const Motif punishment = temptation.punishment.motif;
    const bool is_plain = is_mating(punishment) || is_plain_capture(punishment) ||
                          punishment == Motif::Fork || punishment == Motif::PinnedTarget ||
                          punishment == Motif::TrappedPiece || punishment == Motif::Promotion ||
                          punishment == Motif::LastingAttack;
    if (!say.notation && !(takes && is_plain)) {
        return {};
    }
    ToldPoint told = told_point(say, whole.from(2), temptation.punishment, judgement.rating);
    if (Tactic later = temptation.punishment; !is_mating(later.motif) &&
                                              later.motif != Motif::Material &&
                                              told.moves.size() > later.ply) {
        // So that the pieces are named by where they stand now.
        later.ply += 2;
        told.point = point_text(say, whole, later);
    }
    const Color side = whole.attacker();
    const bool only_takes = is_plain_capture(punishment);
    const char* in_words = only_takes ? mark_tr("{piece} cannot be taken, or else {victim} falls.")
                                      : mark_tr("{piece} cannot be taken, or else {point}.");
    const char* in_notation = takes ? mark_tr("The answer {answer} fails to {moves}: {point}.")
                                    : mark_tr("The natural {answer} fails to {moves}: {point}.");
    if (told.moves.attacker_mates()) {
        in_notation = mark_tr("The answer {answer} runs into mate: {moves}.");
    }
    return say.language.sentence(
        say.notation ? in_notation : in_words,
        {{"piece", say.whose(side, {piece_at(answered.before(0), answer.to()).type, NoSquare})},
         {"victim", say.whose(~side, temptation.punishment.target)},
         {"answer", say.notation ? numbered_moves(answered.before(0), answered.moves().first(1),
                                                  *say.notation)
                                 : ""},
         {"moves", say.moves(told.moves)},
         {"point", told.point}});
}

std::string winnings_text(const CoachPhrases& say, const ToldPoint& told) {
    if (told.prize.empty()) {
        return {};
    }
    return say.language.sentence(told.rest.empty() ? mark_tr("That wins {prize}.")
                                                   : mark_tr("After {rest} that wins {prize}."),
                                 {{"prize", told.prize}, {"rest", told.rest}});
}

}  // namespace ferz
