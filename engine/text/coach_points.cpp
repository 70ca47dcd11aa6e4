#include "text/coach_points.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "analysis/features.hpp"
#include "analysis/terrain.hpp"
#include "notation/letters.hpp"
#include "rules/outcome.hpp"

namespace ferz {
namespace {

struct PointWording {
    Motif motif;
    const char* english;
};

// The slots are the roles of a Tactic. {side} carries it out against {foe}, and {mover} is the
// piece that moves. A motif may have several wordings.
constexpr std::array point_wordings{
    PointWording{
        Motif::BackRankMate,
        mark_tr("{actor} mates on the back rank, where {target} is shut in by its own pieces")},
    PointWording{Motif::Mate, mark_tr("{actor} gives mate")},
    PointWording{Motif::HangingPiece, mark_tr("{actor} takes {target}, which nothing defends")},
    PointWording{Motif::HangingPiece, mark_tr("{actor} simply takes {target}")},
    PointWording{Motif::HangingPawn, mark_tr("{actor} wins {target}")},
    PointWording{Motif::CheaperAttacker, mark_tr("{actor} takes {target}, which is worth more")},
    PointWording{Motif::Exchange, mark_tr("{actor} takes {target}, which has too few defenders")},
    PointWording{Motif::Fork, mark_tr("{actor} forks {other} and {target}")},
    PointWording{Motif::Fork, mark_tr("{actor} attacks {other} and {target} at once, a fork")},
    PointWording{Motif::Skewer, mark_tr("{actor} skewers {other} and wins {target} behind it")},
    PointWording{Motif::DiscoveredCheck, mark_tr("{mover} uncovers a check from {actor}")},
    PointWording{Motif::DiscoveredAttack,
                 mark_tr("{mover} uncovers an attack by {actor} on {target}")},
    PointWording{Motif::PinnedTarget, mark_tr("{target} is pinned to {other} and cannot be saved")},
    PointWording{Motif::PinnedGuard, mark_tr("{target} cannot take, being pinned to {other}")},
    PointWording{Motif::TrappedPiece, mark_tr("{target} is trapped, with no safe square to go to")},
    PointWording{Motif::RemovedDefender, mark_tr("{other}, the defender of {target}, is removed")},
    PointWording{Motif::Deflection, mark_tr("{other} is drawn away from guarding {target}")},
    PointWording{Motif::DoubleAttack,
                 mark_tr("{other} and {target} are both in danger, and only one can be saved")},
    PointWording{Motif::Promotion, mark_tr("the pawn promotes")},
    PointWording{Motif::MateThreat,
                 mark_tr("{side} {side: you=threaten | other=threatens} mate on {actor_square}")},
    PointWording{Motif::Attack, mark_tr("{actor} attacks {target}, which cannot be saved")},
    PointWording{Motif::Material, mark_tr("{side} {side: you=win | other=wins} material")},
    PointWording{Motif::SafeCapture, mark_tr("{actor} takes {target}")},
    PointWording{Motif::Overload,
                 mark_tr("{other} is overloaded and cannot both take back and guard {target}")},
    PointWording{Motif::Decoy, mark_tr("{target} is lured onto {actor_square}")},
    PointWording{Motif::InBetweenMove,
                 mark_tr("{actor} strikes in between, and only then is {target} taken back")},
    PointWording{Motif::Clearance,
                 mark_tr("{actor} clears the way for {other} without losing time")},
    PointWording{Motif::Interference, mark_tr("{other} is cut off from guarding {target}")},
    PointWording{Motif::XRay, mark_tr("{other} backs the move up right through {target}")},
    PointWording{
        Motif::Zugzwang,
        mark_tr("{foe} {foe: you=are | other=is} in zugzwang, and every move gives something up")},
    PointWording{Motif::Stalemate, mark_tr("the game ends in stalemate")},
    PointWording{Motif::PerpetualCheck,
                 mark_tr("{side} {side: you=draw | other=draws} by perpetual check")},
    PointWording{Motif::Repetition, mark_tr("the position is repeated, and the game is drawn")},
    PointWording{Motif::FiftyMoves, mark_tr("the fifty-move rule makes it a draw")},
    PointWording{
        Motif::PawnEnding,
        mark_tr(
            "the last pieces come off, and {side} {side: you=win | other=wins} the pawn ending")},
    PointWording{
        Motif::ThreatensMate,
        mark_tr("{side} {side: you=threaten | other=threatens} {about}, with mate to follow")},
    PointWording{
        Motif::ThreatensBlow,
        mark_tr("{side} {side: you=threaten | other=threatens} {about}, with {threatened}")},
    PointWording{Motif::ThreatensCapture,
                 mark_tr("{side} {side: you=threaten | other=threatens} to win {target}")},
    PointWording{Motif::TwoTargets, mark_tr("{actor} attacks both {target} and {other}")},
    PointWording{Motif::Chase, mark_tr("{actor} attacks {target} and gains time")},
    PointWording{Motif::Bind, mark_tr("{actor} pins {target} to {other}")},
    PointWording{Motif::Pressure, mark_tr("{actor} puts pressure on {target}")},
    PointWording{Motif::Pressure, mark_tr("{actor} takes aim at {target}")},
    PointWording{Motif::HardToHold, mark_tr("{foe} will find it hard to hold {target}")},
    PointWording{Motif::LastingAttack,
                 mark_tr("{side} {side: you=get | other=gets} a strong attack on {target}")},
    PointWording{Motif::StopsMate, mark_tr("{actor} stops the threat of mate on {about_square}")},
    PointWording{Motif::Parries, mark_tr("{actor} meets the threat of {about}")},
    PointWording{Motif::Rescue, mark_tr("{actor} escapes the attack of {target}")},
    PointWording{Motif::Guard, mark_tr("{actor} defends {other}, which was under attack")},
    PointWording{Motif::Shield, mark_tr("{actor} shields {other} from {target}")},
    PointWording{Motif::TakesAttacker, mark_tr("{actor} removes {target}, and its threat with it")},
    PointWording{Motif::Unpins, mark_tr("{actor} frees {other} from the pin")},
    PointWording{Motif::Supports, mark_tr("{actor} gives {other} extra support")},
    PointWording{Motif::AnswersCheck,
                 mark_tr("{actor} {actor: king=steps out of | other=blocks the} check")},
    PointWording{Motif::Recapture, mark_tr("{actor} takes back")},
    PointWording{Motif::Luft,
                 mark_tr("{actor} gives the king an escape square against a back-rank mate")},
    PointWording{Motif::Prevents, mark_tr("{actor} prevents {about}")},
    PointWording{Motif::Restricts, mark_tr("{actor} takes squares away from {target}")},
    PointWording{Motif::Prepares, mark_tr("{actor} prepares {about}")},
    PointWording{Motif::Route, mark_tr("{actor} heads for {other_square}")},
    PointWording{Motif::KingHunt, mark_tr("{target} is hunted with one check after another")},
    PointWording{Motif::DrivesKing, mark_tr("the check drives {target} to {other_square}")},
    PointWording{Motif::OpensKing, mark_tr("the pawns that shelter {target} are broken up")},
    PointWording{Motif::LoosensKing,
                 mark_tr("the check forces a pawn forward and loosens the cover of {target}")},
    PointWording{Motif::TakesKingGuard, mark_tr("{target} loses an important defender, {other}")},
    PointWording{Motif::StopsCastling, mark_tr("{target} has to move and can no longer castle")},
    PointWording{Motif::KingPressure, mark_tr("{actor} joins the attack on {target}")},
    PointWording{Motif::PawnStorm, mark_tr("{actor} advances to open up {target}")},
    PointWording{Motif::Castling, mark_tr("the king gets to safety, and the rook comes into play")},
    PointWording{Motif::KingToSafety, mark_tr("{actor} steps away to a safer square")},
    PointWording{
        Motif::MakesPasser,
        mark_tr("{side} {side: you=get | other=gets} a passed pawn on the {other_file}-file")},
    PointWording{Motif::PushesPasser, mark_tr("the passed pawn comes nearer to promotion")},
    PointWording{Motif::StopsPasser,
                 mark_tr("{actor} holds back the passed pawn on {target_square}")},
    PointWording{Motif::BehindPasser,
                 mark_tr("{actor} gets behind the passed pawn on {other_square}")},
    PointWording{Motif::Opposition,
                 mark_tr("{actor} takes the opposition, so the other king cannot come closer")},
    PointWording{Motif::KingToPawns, mark_tr("{actor} goes after {target}")},
    PointWording{Motif::Escort,
                 mark_tr("{actor} comes to the help of the passed pawn on {other_square}")},
    PointWording{Motif::KingToCentre,
                 mark_tr("{actor} heads for the centre, where it belongs in an ending")},
    PointWording{Motif::TradeWhenAhead, mark_tr("{side} {side: you=trade | other=trades} pieces, "
                                                "which makes the extra material count")},
    PointWording{Motif::TradesQueens,
                 mark_tr("the queens come off, and that ends the attack on {own_king}")},
    PointWording{Motif::TradesActive,
                 mark_tr("{actor} is traded for {target}, a well-placed piece")},
    PointWording{
        Motif::WinsBishopPair,
        mark_tr("{actor} is traded for a bishop, which leaves {side} with the bishop pair")},
    PointWording{Motif::Trade, mark_tr("{actor} is traded for {target}")},
    PointWording{
        Motif::DoublesPawns,
        mark_tr("{foe} {foe: you=get | other=gets} weak doubled pawns on the {target_file}-file")},
    PointWording{
        Motif::IsolatesPawn,
        mark_tr("{foe} {foe: you=are | other=is} left with an isolated pawn on {target_square}")},
    PointWording{Motif::OpensFile,
                 mark_tr("the {other_file}-file opens for {side: you=your | other=the} rook")},
    PointWording{Motif::CentrePawn, mark_tr("{actor} takes a share of the centre")},
    PointWording{Motif::PawnBreak, mark_tr("{actor} strikes at {target} to open lines")},
    PointWording{Motif::OpensCentre,
                 mark_tr("{actor} breaks open the centre while {other} is still there")},
    PointWording{Motif::Space, mark_tr("{actor} gains space")},
    PointWording{Motif::FreesBishop, mark_tr("{actor} opens the way for {other}")},
    PointWording{Motif::Development, mark_tr("{actor} comes into play")},
    PointWording{Motif::Development, mark_tr("{actor} is developed")},
    PointWording{Motif::Invasion, mark_tr("{actor} breaks in on {rank}, among the pawns")},
    PointWording{Motif::DoublesRooks, mark_tr("the rooks are doubled on the {actor_file}-file")},
    PointWording{Motif::OpenFile, mark_tr("{actor} takes the open {actor_file}-file")},
    PointWording{Motif::HalfOpenFile, mark_tr("{actor} takes the half-open {actor_file}-file")},
    PointWording{Motif::CentralRook,
                 mark_tr("{actor} comes to the centre, ready for the {actor_file}-file to open")},
    PointWording{Motif::ConnectsRooks,
                 mark_tr("{actor} leaves the back rank and connects the rooks")},
    PointWording{Motif::Diagonal, mark_tr("{actor} takes the long diagonal")},
    PointWording{Motif::Outpost,
                 mark_tr("{actor} settles on {actor_square}, where no pawn can drive it off")},
    PointWording{Motif::Centralises, mark_tr("{actor} takes a more active post near the centre")},
    PointWording{Motif::Activation, mark_tr("{actor} gets much more room to work")},
};

// What the piece that uncovers a check attacks by itself, if the line goes on to take it.
BoardPiece prey_of_mover(const Line& line, const Tactic& tactic) {
    const Move next = line.move(tactic.ply + 2);
    const Position& after = line.after(tactic.ply);
    const Square landing = line.move(tactic.ply).destination();
    return next && next.from() == landing && contains(victims_of(after, landing), next.to())
               ? piece_at(after, next.to())
               : BoardPiece{};
}

// The square in the other half that a knight goes on to with its next move, and keeps.
Square next_post(const Line& line, const Tactic& tactic) {
    const int ply = tactic.ply + 2;
    const Move next = line.move(ply);
    const bool goes_on = tactic.actor.type == Knight && next &&
                         next.from() == tactic.actor.square && !line.captures(ply) &&
                         relative_rank(line.attacker(), next.to()) >= 4;
    return goes_on ? next.to() : NoSquare;
}

// Where a motif takes more than one form on the board.
const char* special_wording(const Line& line, const Tactic& tactic) {
    const Position& after = line.after(tactic.ply);
    const Square landing = line.move(tactic.ply).destination();
    const Bitboard hit = victims_of(after, landing);
    if (tactic.motif == Motif::DoubleAttack && contains(hit, tactic.target.square) &&
        contains(hit, tactic.other.square)) {
        return mark_tr("{actor} attacks {other} and {target} at once");
    }
    if ((tactic.motif == Motif::PinnedTarget || tactic.motif == Motif::Bind) &&
        (tactic.actor.square != landing || pin_on(line.before(tactic.ply), tactic.target.square))) {
        return tactic.motif == Motif::Bind || tactic.target.type == Pawn
                   ? mark_tr("{mover} piles up on {target}, which is pinned to {other}")
                   : mark_tr(
                         "{mover} piles up on {target} and wins it, because it is pinned to "
                         "{other}");
    }
    if (tactic.motif == Motif::Skewer && tactic.length == 1) {
        return mark_tr("{actor} skewers {other}, and {target} stands behind it");
    }
    if (tactic.motif == Motif::DiscoveredCheck && several(after.checkers())) {
        return mark_tr("{mover} and {actor} give double check");
    }
    if (tactic.motif == Motif::DiscoveredCheck && prey_of_mover(line, tactic)) {
        return mark_tr("{mover} uncovers a check from {actor}, and attacks {prey} as well");
    }
    if (tactic.motif == Motif::Deflection && contains(hit, tactic.other.square) &&
        !after.in_check() && !line.captures_on(tactic.ply + 1, landing)) {
        return mark_tr("{mover} drives {other} away from guarding {target}");
    }
    if (tactic.motif == Motif::ThreatensBlow && tactic.target) {
        return mark_tr("{side} {side: you=threaten | other=threatens} {about}, to win {target}");
    }
    if (tactic.motif == Motif::PawnBreak && is_opening_phase(after) &&
        contains(centre_squares, landing)) {
        return mark_tr("{actor} strikes in the centre, at {target}");
    }
    if (tactic.motif == Motif::PinnedGuard && line.captures(tactic.ply)) {
        return mark_tr("{mover} takes safely, because {target} is pinned to {other}");
    }
    if (tactic.motif == Motif::Overload && tactic.about) {
        return mark_tr("{other} cannot both stop the threat of {about} and guard {target}");
    }
    if (tactic.motif == Motif::Chase && next_post(line, tactic) != NoSquare) {
        return mark_tr("{actor} gains time by attacking {target}, and goes on to {next_square}");
    }
    if (tactic.motif == Motif::Chase && line.size() > tactic.ply + 1 &&
        !line.captures(tactic.ply + 1) &&
        line.move(tactic.ply + 1).from() == tactic.target.square) {
        return mark_tr("{actor} drives {target} away and gains time");
    }
    if (tactic.motif == Motif::OpensFile && !tactic.other) {
        return mark_tr(
            "the trade of pawns opens the {other_file}-file for {side: you=your | other=the} "
            "rooks");
    }
    if (tactic.motif == Motif::Space && tactic.other.square != NoSquare) {
        return mark_tr("{actor} takes control of {other_square} in the centre");
    }
    if (tactic.motif == Motif::DrivesKing && shelter_gaps(after, after.side_to_move()) > 0) {
        return mark_tr("the check starts an attack on {target}, which is short of cover");
    }
    if (tactic.motif == Motif::TradesQueens && !line.captures(tactic.ply)) {
        return mark_tr(
            "{side} {side: you=offer | other=offers} to trade queens, which would end the attack "
            "on {own_king}");
    }
    if (theme_of(tactic.motif) == Theme::Trading && !line.captures(tactic.ply)) {
        return tactic.motif == Motif::TradeWhenAhead
                   ? mark_tr("{actor} offers a trade, which would make the extra material count")
                   : mark_tr("{actor} offers itself in trade for {target}");
    }
    if (tactic.motif == Motif::StopsMate && line.move(0).is_castling()) {
        return mark_tr("castling stops the threat of mate");
    }
    if (tactic.motif == Motif::StopsMate &&
        !is_checkmate(line.before(tactic.ply).after(Move::null()).after(tactic.about))) {
        return mark_tr("{actor} stops the mating attack");
    }
    if (tactic.motif == Motif::ThreatensBlow && tactic.threatened == Motif::PinnedGuard) {
        return mark_tr("{side} {side: you=threaten | other=threatens} {about}, thanks to a pin");
    }
    return nullptr;
}

const char* wording_of(const Line& line, const Tactic& tactic) {
    if (const char* special = special_wording(line, tactic)) {
        return special;
    }
    std::vector<const char*> wordings;
    for (const PointWording& wording : point_wordings) {
        if (wording.motif == tactic.motif) {
            wordings.push_back(wording.english);
        }
    }
    return wording_for(line.before(0), wordings);
}

// A role's piece by where it stands at the start of the line, or else its square.
Noun role_name(const CoachPhrases& say, const Line& line, int ply, BoardPiece role) {
    if (role.square == NoSquare) {
        return {};
    }
    if (!role) {
        return say.language.noun("the square {square}", {{"square", square_name(role.square)}});
    }
    // What stood on the square of a capture is meant, and not the piece that took it.
    const bool was_there = piece_at(line.before(ply), role.square) == role;
    const Square origin = line.origin_of(role.square, was_there ? ply : ply + 1);
    // A piece that has moved in the line is on neither square for the reader.
    if (piece_at(line.before(0), origin).type != role.type || origin != role.square) {
        return say.the(role.type);
    }
    return say.piece_on(line.before(0), origin,
                        color_of(line.before(0).piece_on(origin)) != line.attacker());
}

// The move that an aim threatens or prepares, or the enemy move that it stops.
Noun about_name(const CoachPhrases& say, const Line& line, const Tactic& tactic) {
    if (!tactic.about) {
        return {};
    }
    const bool is_own = traits_of(tactic.motif).kind != MotifKind::OwnAim;
    const Position& waiting = is_own ? line.after(tactic.ply) : line.before(tactic.ply);
    return say.moves(Line(waiting.after(Move::null()), {&tactic.about, 1}));
}

std::string square_or_nothing(Square square, std::size_t letters = 2) {
    return square == NoSquare ? std::string() : square_name(square).substr(0, letters);
}

}  // namespace

std::string point_text(const CoachPhrases& say, const Line& line, const Tactic& tactic,
                       const Noun& actor) {
    const Language& language = say.language;
    const Color side = line.attacker();
    const Move move = line.move(tactic.ply);
    const bool is_mover = tactic.actor.square == move.destination() && !actor.empty();
    const Noun mover = say.the(piece_at(line.before(tactic.ply), move.from()).type);
    Noun target = role_name(say, line, tactic.ply, tactic.target);
    if (tactic.target && target.text() == say.the(tactic.actor.type).text()) {
        // "The queen takes the queen" leaves the reader to sort them out.
        const Position& position = line.before(tactic.ply);
        const bool is_own = contains(position.pieces(side), tactic.target.square);
        target = say.whose(is_own ? side : ~side, {tactic.target.type, NoSquare});
    }
    return language.sentence(
        wording_of(line, tactic),
        {{"side", say.side(side)},
         {"foe", say.side(~side)},
         {"actor", is_mover ? actor : say.the(tactic.actor.type)},
         {"mover", actor.empty() ? mover : actor},
         {"target", target},
         {"own_king", say.whose(side, {King, NoSquare})},
         {"other", role_name(say, line, tactic.ply, tactic.other)},
         {"prey", role_name(say, line, tactic.ply, prey_of_mover(line, tactic))},
         {"about", about_name(say, line, tactic)},
         {"threatened", say.motif({.motif = tactic.threatened})},
         {"rank", language.noun(side == White ? mark_noun("the seventh rank")
                                              : mark_noun("the second rank"))},
         {"about_square", square_name(tactic.about.to())},
         {"next_square", square_or_nothing(next_post(line, tactic))},
         {"actor_square", square_or_nothing(tactic.actor.square)},
         {"target_square", square_or_nothing(tactic.target.square)},
         {"other_square", square_or_nothing(tactic.other.square)},
         {"actor_file", square_or_nothing(tactic.actor.square, 1)},
         {"target_file", square_or_nothing(tactic.target.square, 1)},
         {"other_file", square_or_nothing(tactic.other.square, 1)}});
}

}  // namespace ferz
