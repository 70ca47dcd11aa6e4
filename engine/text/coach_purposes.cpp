#include <algorithm>

#include "text/coach_phrases.hpp"

namespace ferz {
namespace {

// In each phrase {0} is the tactic's actor, {1} its target and {2} the other piece.
struct PurposePhrase {
    Motif motif;
    const char* english;
};

constexpr std::array purpose_phrases{
    PurposePhrase{Motif::Fork, mark_tr("fork {2:a} and {1:a}")},
    PurposePhrase{Motif::DiscoveredCheck, mark_tr("uncover a check from {0:g}")},
    PurposePhrase{Motif::DiscoveredAttack, mark_tr("uncover an attack by {0:g} on {1:a}")},
    PurposePhrase{Motif::PinnedTarget, mark_tr("pin {1:a} to {2}")},
    PurposePhrase{Motif::PinnedGuard,
                  mark_tr("use a pin: {1} cannot take, because {2} stands behind it")},
    PurposePhrase{Motif::TrappedPiece, mark_tr("trap {1:a}, which has no safe square")},
    PurposePhrase{Motif::RemovedDefender, mark_tr("leave {1:a} without its defender")},
    PurposePhrase{Motif::Deflection, mark_tr("draw {2:a} away from guarding {1:g}")},
    PurposePhrase{Motif::DoubleAttack, mark_tr("make a double attack on {2} and {1}")},
    PurposePhrase{Motif::Promotion, mark_tr("promote a pawn")},
    PurposePhrase{Motif::MateThreat, mark_tr("threaten mate")},
    PurposePhrase{Motif::Attack, mark_tr("attack {1:a}")},
    PurposePhrase{Motif::PerpetualCheck, mark_tr("draw by checking for ever")},
    PurposePhrase{Motif::KingHunt, mark_tr("chase {1:a} with more checks")},
    PurposePhrase{Motif::OpensKing, mark_tr("break up the pawns that shelter {1}")},
    PurposePhrase{Motif::StopsCastling, mark_tr("make {1:a} move, so that it cannot castle")},
    PurposePhrase{Motif::KingPressure, mark_tr("bring one more piece against {1:g}")},
    PurposePhrase{Motif::MakesPasser, mark_tr("get a passed pawn")},
    PurposePhrase{Motif::PushesPasser, mark_tr("bring the passed pawn nearer to promotion")},
    PurposePhrase{Motif::StopsPasser, mark_tr("hold back {1:a}, a passed pawn")},
    PurposePhrase{
        Motif::Opposition,
        mark_tr("take the opposition: the kings face each other, and {1} cannot come closer")},
    PurposePhrase{Motif::KingToPawns, mark_tr("go after {1:i}")},
    PurposePhrase{Motif::Escort, mark_tr("come to the help of {2:g}")},
    PurposePhrase{Motif::KingToCentre, mark_tr("bring it nearer to the centre")},
    PurposePhrase{Motif::Rescue, mark_tr("escape the attack of {1:g}")},
    PurposePhrase{Motif::Guard, mark_tr("protect {2:a}, which is under attack")},
    PurposePhrase{Motif::Chase, mark_tr("gain time by attacking {1:a}")},
    PurposePhrase{Motif::Bind, mark_tr("pin {1:a} to {2}")},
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

const char* to_side(const Language& language, Color color, std::optional<Color> listener) {
    if (color == listener) {
        return language.tr_in("dative", "you");
    }
    return color == White ? language.tr_in("dative", "White") : language.tr_in("dative", "Black");
}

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
        return about(
            attacker, mark_tr("make a skewer: {2} steps aside, and {0} takes {1:a} behind it"),
            mark_tr_in("you", "make a skewer: {2} steps aside, and {0} take {1:a} behind it"),
            the(tactic.target.type), other);
    }
    if (theme_of(tactic.motif) == Theme::PawnStructure) {
        return language.format(
            tactic.motif == Motif::DoublesPawns
                ? mark_tr("give {} doubled pawns")
                : mark_tr("give {} an isolated pawn, which no other can protect"),
            to_side(language, ~attacker, listener));
    }
    const Square landing = line.move(tactic.ply).destination();
    if (theme_of(tactic.motif) == Theme::Pin && tactic.actor.square != landing &&
        (tactic.motif != Motif::PinnedGuard || !line.captures(tactic.ply)) &&
        contains(victims_of(line.after(tactic.ply), landing), tactic.target.square)) {
        return language.format("attack {1:a}, which {0} pins to {2}", actor, target, other);
    }
    const auto* phrase = std::ranges::find(purpose_phrases, tactic.motif, &PurposePhrase::motif);
    const bool is_the_move_itself = tactic.motif == Motif::Promotion && tactic.ply == 0;
    return phrase == purpose_phrases.end() || is_the_move_itself
               ? ""
               : language.format(phrase->english, actor, target, other);
}

}  // namespace ferz
