#include <algorithm>
#include <array>

#include "text/coach_phrases.hpp"

namespace ferz {
namespace {

// Each phrase may name the tactic's {actor}, its {target} and its {other} piece.
struct PurposePhrase {
    Motif motif;
    const char* english;
};

constexpr std::array purpose_phrases{
    PurposePhrase{Motif::Fork, mark_tr("fork {other} and {target}")},
    PurposePhrase{Motif::DiscoveredCheck, mark_tr("uncover a check from {actor}")},
    PurposePhrase{Motif::DiscoveredAttack, mark_tr("uncover an attack by {actor} on {target}")},
    PurposePhrase{Motif::PinnedTarget, mark_tr("pin {target} to {other}")},
    PurposePhrase{Motif::PinnedGuard,
                  mark_tr("use a pin: {target} cannot take, because {other} stands behind it")},
    PurposePhrase{Motif::TrappedPiece, mark_tr("trap {target}, which has no safe square")},
    PurposePhrase{Motif::RemovedDefender, mark_tr("leave {target} without its defender")},
    PurposePhrase{Motif::Deflection, mark_tr("draw {other} away from guarding {target}")},
    PurposePhrase{Motif::DoubleAttack, mark_tr("make a double attack on {other} and {target}")},
    PurposePhrase{Motif::Promotion, mark_tr("promote a pawn")},
    PurposePhrase{Motif::MateThreat, mark_tr("threaten mate")},
    PurposePhrase{Motif::Attack, mark_tr("attack {target}")},
    PurposePhrase{Motif::PerpetualCheck, mark_tr("draw by checking for ever")},
    PurposePhrase{Motif::KingHunt, mark_tr("chase {target} with more checks")},
    PurposePhrase{Motif::OpensKing, mark_tr("break up the pawns that shelter {target}")},
    PurposePhrase{Motif::StopsCastling, mark_tr("make {target} move, so that it cannot castle")},
    PurposePhrase{Motif::KingPressure, mark_tr("bring one more piece against {target}")},
    PurposePhrase{Motif::MakesPasser, mark_tr("get a passed pawn")},
    PurposePhrase{Motif::PushesPasser, mark_tr("bring the passed pawn nearer to promotion")},
    PurposePhrase{Motif::StopsPasser, mark_tr("hold back {target}, a passed pawn")},
    PurposePhrase{Motif::Opposition,
                  mark_tr("take the opposition: the kings face each other, and {target} cannot come"
                          " closer")},
    PurposePhrase{Motif::KingToPawns, mark_tr("go after {target}")},
    PurposePhrase{Motif::Escort, mark_tr("come to the help of {other}")},
    PurposePhrase{Motif::KingToCentre, mark_tr("bring it nearer to the centre")},
    PurposePhrase{Motif::Rescue, mark_tr("escape the attack of {target}")},
    PurposePhrase{Motif::Guard, mark_tr("protect {other}, which is under attack")},
    PurposePhrase{Motif::Chase, mark_tr("gain time by attacking {target}")},
    PurposePhrase{Motif::Bind, mark_tr("pin {target} to {other}")},
    PurposePhrase{Motif::TradeWhenAhead,
                  mark_tr("trade pieces, which suits the side that has more")},

    PurposePhrase{Motif::Invasion, mark_tr("break in among the enemy pawns")},
    PurposePhrase{Motif::Castling, mark_tr("shelter the king behind its pawns")},
    PurposePhrase{Motif::CentrePawn, mark_tr("fight for the centre")},
    PurposePhrase{Motif::Development, mark_tr("bring a new piece into play")},
    PurposePhrase{Motif::OpenFile, mark_tr("take the open file")},
    PurposePhrase{Motif::Outpost, mark_tr("settle where no pawn can drive it off")},
    PurposePhrase{Motif::Activation, mark_tr("give it more squares to work on")},
};

}  // namespace

std::string CoachPhrases::purpose(const Line& line, const Tactic& tactic) const {
    const Color attacker = line.attacker();
    const Noun actor = whose(attacker, tactic.actor);
    const Noun target = whose(~attacker, tactic.target);
    const Noun other = tactic.motif == Motif::Guard || tactic.motif == Motif::Escort
                           ? own(attacker, tactic.other)
                           : whose(~attacker, tactic.other);
    if (is_mating(tactic.motif)) {
        return tactic.length == 1
                   ? language.tr("give mate")
                   : language.plural("force mate in {} move", "force mate in {} moves",
                                     (tactic.length + 1) / 2);
    }
    if (tactic.motif == Motif::Skewer) {
        return language.sentence(
            "make a skewer: {other} steps aside, and {side} {side: you=take | other=takes} "
            "{target} behind it",
            {{"side", side(attacker)}, {"target", the(tactic.target.type)}, {"other", other}});
    }
    if (theme_of(tactic.motif) == Theme::PawnStructure) {
        return language.sentence(
            tactic.motif == Motif::DoublesPawns
                ? mark_tr("give {side} doubled pawns")
                : mark_tr("give {side} an isolated pawn, which no other can protect"),
            {{"side", side(~attacker)}});
    }
    const Square landing = line.move(tactic.ply).destination();
    if (theme_of(tactic.motif) == Theme::Pin && tactic.actor.square != landing &&
        (tactic.motif != Motif::PinnedGuard || !line.captures(tactic.ply)) &&
        contains(victims_of(line.after(tactic.ply), landing), tactic.target.square)) {
        return language.sentence("attack {target}, which {actor} pins to {other}",
                                 {{"actor", actor}, {"target", target}, {"other", other}});
    }
    const auto* phrase = std::ranges::find(purpose_phrases, tactic.motif, &PurposePhrase::motif);
    const bool is_the_move_itself = tactic.motif == Motif::Promotion && tactic.ply == 0;
    return phrase == purpose_phrases.end() || is_the_move_itself
               ? ""
               : language.sentence(phrase->english,
                                   {{"actor", actor}, {"target", target}, {"other", other}});
}

}  // namespace ferz
