#include "text/plan_phrases.hpp"

#include <algorithm>
#include <array>

namespace ferz {
namespace {

constexpr std::array plan_phrases{
    PlanPhrase{PlanKind::Mate, "mate", mark_tr("{action}, which leads to mate"),
               mark_tr("You can mate in one move. Look at every check.")},
    PlanPhrase{PlanKind::Combination, "tactic", mark_tr("{action}, and so win material"),
               mark_tr("You can win material by force. Look at every check, capture and attack.")},
    PlanPhrase{PlanKind::Take, "capture", mark_tr("take {target} with {piece}"),
               mark_tr("Count the attackers and the defenders of {target}.")},
    PlanPhrase{PlanKind::TakeBack, "recapture", mark_tr("take back on {to} with {piece}"),
               mark_tr("An exchange has begun on {to}. Find the best way to take back.")},
    PlanPhrase{PlanKind::Promote, "promotion", mark_tr("move {piece} to {to} and promote it"),
               mark_tr("One of your pawns is a step from the last rank.")},
    PlanPhrase{PlanKind::AnswerCheck, "defence", mark_tr("{action}, the best way out of check"),
               mark_tr("{other} gives check. Compare the ways out: take, block or step away.")},
    PlanPhrase{PlanKind::StopMate, "defence", mark_tr("{action}, which meets the threat of mate"),
               mark_tr("Your opponent threatens mate, starting on {key}. See to that first.")},
    PlanPhrase{
        PlanKind::SavePiece, "defence", mark_tr("take {piece} out of the attack of {other}, {way}"),
        mark_tr("{other} attacks {piece}. Find the square where it is both safe and useful.")},
    PlanPhrase{
        PlanKind::Guard, "defence",
        mark_tr("protect {target}, which is under attack, by moving {piece} {way}"),
        mark_tr("{other} threatens to take {target}. Find the most useful way to protect it.")},
    PlanPhrase{
        PlanKind::CounterAttack, "counter-attack",
        mark_tr("{action}, and so answer the attack on {target} with a blow in return"),
        mark_tr("{target} is attacked, but you need not retreat. Look for a counter-attack.")},
    PlanPhrase{PlanKind::MeetThreat, "defence",
               mark_tr("{action}, which meets the threat of {other} going to {key}"),
               mark_tr("{other} is aiming at {key}. Find what it threatens there, and stop it.")},
    PlanPhrase{PlanKind::Sacrifice, "sacrifice",
               mark_tr("give up {piece} for {target}, to open lines and seize the initiative"),
               mark_tr("Material is not everything here. See what opens up if {target} is gone.")},
    PlanPhrase{PlanKind::Check, "check",
               mark_tr("give check from {to} with {piece}, which gets there with gain of time"),
               mark_tr("{king} is open to a check. See whether one gains you time.")},
    PlanPhrase{PlanKind::CheckToDrawKing, "check",
               mark_tr("give check from {to} with {piece}, so that {king} has to move and may no "
                       "longer castle"),
               mark_tr("{king} has not castled, and a check can make it give up that right.")},
    PlanPhrase{
        PlanKind::CastleShort, "castling",
        mark_tr("castle short, which shelters the king and brings {target} into play"),
        mark_tr(
            "Your king is still in the centre, and {target} is out of play. One move mends both.")},
    PlanPhrase{PlanKind::CastleLong, "castling",
               mark_tr("castle long, which takes the king out of the centre and brings {target} to "
                       "the d-file"),
               mark_tr("Your king can leave the centre in a way that brings {target} straight to a "
                       "central file.")},
    PlanPhrase{PlanKind::CastleInTime, "castling",
               mark_tr("castle short at once, because no pawn shields the king on the {file}-file"),
               mark_tr("No pawn of yours is left on the {file}-file, and your king still stands on "
                       "it. See to its safety.")},
    PlanPhrase{
        PlanKind::PrepareLongCastling, "castling", mark_tr("bring {piece} {way} and castle long"),
        mark_tr("Your king can find a home on the queenside. Only one piece is in its way.")},
    PlanPhrase{
        PlanKind::DevelopToCastle, "development", mark_tr("bring {piece} out {way} and castle"),
        mark_tr(
            "Your king is still in the centre, and only one piece keeps it from castling short.")},
    PlanPhrase{PlanKind::DevelopBeforeFileOpens, "development",
               mark_tr("bring {piece} out {way} and castle, since the centre is open and the king "
                       "is not safe there"),
               mark_tr("The centre is open and your king is still in it. Clear the way for "
                       "castling before anything else.")},
    PlanPhrase{PlanKind::DevelopWithThreat, "development",
               mark_tr("bring {piece} out {way} with an attack on {target}, which gains time"),
               mark_tr("You can bring out a new piece and attack {target} with the same move.")},
    PlanPhrase{
        PlanKind::DevelopWithGuard, "development",
        mark_tr("bring {piece} out {way}, where it also guards {target}"),
        mark_tr("{target} could use another defender, and you still have a piece to bring out.")},
    PlanPhrase{
        PlanKind::DevelopWithPressure, "development",
        mark_tr("bring {piece} out {way}, where it presses on {target}"),
        mark_tr("{target} stands in the centre. Bring out a piece so that it presses there.")},
    PlanPhrase{PlanKind::DevelopToCentre, "development",
               mark_tr("bring {piece} out {way}, where it fights for the central square {key}"),
               mark_tr("Your pieces on {asleep} are not yet in play. Bring one out, to fight for "
                       "the square {key}.")},
    PlanPhrase{
        PlanKind::DevelopAtKing, "development",
        mark_tr("bring {piece} out {way}, where it aims at {target}, next to the king"),
        mark_tr("{target} stands right by its king. Bring out a piece so that it aims there.")},
    PlanPhrase{PlanKind::DevelopLast, "development",
               mark_tr("finish development by bringing {piece} out {way}"),
               mark_tr("Only one of your minor pieces is still on the back rank. Finish your "
                       "development before you start anything.")},
    PlanPhrase{PlanKind::Develop, "development",
               mark_tr("go on with development, and bring {piece} out {way}"),
               mark_tr("Nothing is urgent, and your pieces on {asleep} are not yet in play. Use "
                       "the time to develop.")},
    PlanPhrase{PlanKind::FreeBishop, "development",
               mark_tr("move {piece} to {to}, which opens the way for {target}"),
               mark_tr("{target} is shut in by your own pawns. Open a diagonal for it.")},
    PlanPhrase{PlanKind::Fianchetto, "development",
               mark_tr("move {piece} to {to} and bring {target} to {key}, on the long diagonal"),
               mark_tr("{target} is not yet in play, and would stand well on the long diagonal. "
                       "Make room for it.")},
    PlanPhrase{
        PlanKind::ConnectRooks, "development",
        mark_tr(
            "bring {piece} {way}, so that the rooks are connected and can take the central files"),
        mark_tr("Your minor pieces are out, but your rooks do not see each other yet.")},
    PlanPhrase{PlanKind::TakeCentre, "centre",
               mark_tr("move {piece} to {to}, to take the centre and give the pieces room"),
               mark_tr("There is room for a pawn of yours in the centre, on the {file}-file. Claim "
                       "it before your opponent does.")},
    PlanPhrase{PlanKind::SupportCentre, "centre",
               mark_tr("move {piece} to {to}, so that {target} has firm support in the centre"),
               mark_tr("{target} holds the centre. It is best supported by another pawn.")},
    PlanPhrase{
        PlanKind::BreakInCentre, "pawn-break",
        mark_tr(
            "strike at {target} by pushing {piece} to {to}, and so open the centre for the pieces"),
        mark_tr("{target} holds your opponent's centre. Challenge it.")},
    PlanPhrase{
        PlanKind::BreakAtCentreKing, "pawn-break",
        mark_tr("push {piece} to {to} against {target}, to open the centre while {king} is still "
                "there"),
        mark_tr(
            "{king} is still in the centre, and yours is not. Open lines before it gets away.")},
    PlanPhrase{PlanKind::BreakAtShelter, "pawn-break",
               mark_tr("push {piece} to {to} against {target}, to open a file towards {king}"),
               mark_tr("{target} shelters its king. Find a way to prise that shelter open.")},
    PlanPhrase{PlanKind::Undermine, "pawn-break",
               mark_tr("push {piece} to {to} against {target}, which holds up {other}"),
               mark_tr("{other} leans on a pawn behind it. Strike at that support.")},
    PlanPhrase{PlanKind::BreakOnWing, "pawn-break",
               mark_tr("push {piece} to {to} against {target}, to open lines {wing}"),
               mark_tr("{target} gives you a hook: use it to open lines {wing}.")},
    PlanPhrase{
        PlanKind::PrepareBreak, "pawn-break",
        mark_tr("move {piece} to {to}, to prepare a blow at {other} with {target} going to {key}"),
        mark_tr("{other} can be challenged by a pawn on {key}. Prepare that advance first.")},
    PlanPhrase{
        PlanKind::PrepareCentre, "pawn-break",
        mark_tr(
            "move {piece} to {to}, which prepares to take the centre with {target} going to {key}"),
        mark_tr("A pawn of yours would stand well on {key}, in the centre. Prepare that advance "
                "first.")},
    PlanPhrase{PlanKind::PawnStorm, "pawn-storm",
               mark_tr("advance {piece} {way}, to break up the pawns in front of {king}"),
               mark_tr("{king} lives {wing}. Pawns are the cheapest way to open its shelter.")},
    PlanPhrase{
        PlanKind::GainSpace, "space",
        mark_tr("advance {piece} to {to}, which gains space {wing} and cramps the enemy pieces"),
        mark_tr("You can gain space {wing} and leave your opponent's pieces less room.")},
    PlanPhrase{
        PlanKind::PushPast, "space",
        mark_tr("push {piece} on to {to}, which avoids the exchange with {target} and gains space"),
        mark_tr(
            "{target} is in contact with your pawn. Taking is not the only way to settle that.")},
    PlanPhrase{PlanKind::Chase, "chase",
               mark_tr("attack {target} by moving {piece} to {to}, and so drive it from its post "
                       "with gain of time"),
               mark_tr("{target} can be driven from its post, and that gains you time.")},
    PlanPhrase{
        PlanKind::ChasePinner, "chase",
        mark_tr(
            "move {piece} to {to} and make {target}, which pins {other}, either take or retreat"),
        mark_tr("{target} pins {other}. Make it decide whether to take or to retreat.")},
    PlanPhrase{
        PlanKind::ChaseQueen, "chase",
        mark_tr("attack {target} by moving {piece} to {to}: it has to move again, and the pawn "
                "advances for free"),
        mark_tr("{target} is exposed, and must run from any attack. Use that to gain time.")},
    PlanPhrase{PlanKind::ChaseIntruder, "chase",
               mark_tr("drive {target} out of the position by moving {piece} to {to}"),
               mark_tr("{target} has come into your half of the board. Do not let it stay there.")},
    PlanPhrase{PlanKind::Prevent, "prevention",
               mark_tr("move {piece} to {to}, to keep {target} out of {key}"),
               mark_tr("{target} would like to come to {key}. Take that square away first.")},
    PlanPhrase{
        PlanKind::HoldBackPawn, "prevention",
        mark_tr(
            "move {piece} to {to}, to restrain {target}, which would attack {other} from {key}"),
        mark_tr("{target} is ready to advance and drive {other} away. Restrain it first.")},
    PlanPhrase{PlanKind::MakeAir, "king-safety",
               mark_tr("move {piece} to {to}, so that the king has a way off the back rank and the "
                       "pieces are free to leave it"),
               mark_tr("Your king has no way off the back rank, and that ties your pieces down.")},
    PlanPhrase{PlanKind::SupportPawn, "defence",
               mark_tr("move {piece} to {to}, so that a pawn guards {target} and no piece has to"),
               mark_tr("{target} is best guarded by another pawn, which leaves your pieces free.")},
    PlanPhrase{PlanKind::AdvanceOnWing, "space",
               mark_tr("advance {piece} {way}, to gain ground {wing}"),
               mark_tr("Nothing is urgent, so there is time to improve your pawns {wing}.")},
    PlanPhrase{
        PlanKind::TradeWhenAhead, "trade",
        mark_tr("{trade}: the fewer pieces are left, the more the extra "
                "material tells"),
        mark_tr(
            "You are ahead in material, so every trade helps you. Can you get rid of {target}?")},
    PlanPhrase{PlanKind::TradeToWinPawn, "target",
               mark_tr("{trade}, which removes a defender of {other}, and then take that pawn"),
               mark_tr("{other} depends on its defenders. Can you trade one of them off?")},
    PlanPhrase{PlanKind::TradeToDrawPawn, "target",
               mark_tr("{trade}, and then go after the pawn that takes back on {to}"),
               mark_tr("If a pawn had to take back on {to}, it would be hard to defend there.")},
    PlanPhrase{PlanKind::TakeFirst, "trade",
               mark_tr("{trade} at once, before {piece} is taken for less"),
               mark_tr("{piece} is under attack. See whether it can take something first.")},
    PlanPhrase{PlanKind::TradeToBareKing, "king-attack",
               mark_tr("{trade}, so that the recapture breaks up the pawns on the kingside and "
                       "leaves {king} without cover"),
               mark_tr("A trade can tear open the pawns that are meant to shelter {king}.")},
    PlanPhrase{PlanKind::TradeToDouble, "trade",
               mark_tr("take {target} with {piece}, so that the recapture leaves doubled pawns on "
                       "the {file}-file"),
               mark_tr("Picture your opponent's pawns after a trade on {to}.")},
    PlanPhrase{PlanKind::TradeToIsolate, "trade",
               mark_tr("take {target} with {piece}, so that the recapture leaves an isolated pawn "
                       "on {key} to attack"),
               mark_tr("An exchange can leave your opponent with an isolated pawn on {key}.")},
    PlanPhrase{PlanKind::TradeForBishop, "trade",
               mark_tr("trade {piece} for {target}, which breaks up the pair of bishops"),
               mark_tr("Your opponent has both bishops, and one of them can be traded off now.")},
    PlanPhrase{PlanKind::TradeActivePiece, "trade",
               mark_tr("trade {piece} for {target}, one of the most active enemy pieces"),
               mark_tr("{target} is too well placed to be left there.")},
    PlanPhrase{
        PlanKind::TradeBadBishop, "trade",
        mark_tr("trade {piece}, which its own pawns hem in, for {target}"),
        mark_tr(
            "One of your bishops is hemmed in by your own pawns. A trade would rid you of it.")},
    PlanPhrase{PlanKind::TradeQueens, "trade",
               mark_tr("trade queens on {to}, because without them the king has little to fear"),
               mark_tr("Your king is the less safe of the two. Which trade would end that worry?")},
    PlanPhrase{PlanKind::TradeToDrawKing, "trade",
               mark_tr("{trade}, so that the king takes back and may no longer castle"),
               mark_tr("{king} has not castled yet, and a trade can take that right away.")},
    PlanPhrase{PlanKind::TradeDefender, "trade",
               mark_tr("trade {piece} for {target}, a defender of {king}"),
               mark_tr("{target} is a main defender of its king. Think how to remove it.")},
    PlanPhrase{PlanKind::Trade, "trade", mark_tr("{trade}, and so simplify the position"),
               mark_tr("{target} can be traded off. See whether that makes your game easier.")},
    PlanPhrase{
        PlanKind::OfferTradeWhenAhead, "trade",
        mark_tr("move {piece} to {to} and offer a trade for {target}: the fewer pieces are left, "
                "the more the extra material tells"),
        mark_tr(
            "You are ahead in material. Offer a trade to {target}: it must accept, or give way.")},
    PlanPhrase{
        PlanKind::OfferTrade, "trade",
        mark_tr(
            "move {piece} to {to} and challenge {target}, so that it must be traded or give way"),
        mark_tr("{target} is actively placed. Challenge it with a piece of the same kind.")},
    PlanPhrase{PlanKind::ExchangeToOpenFile, "open-file",
               mark_tr("take {target} with {piece}, which opens the {file}-file for a rook"),
               mark_tr("Your rooks need a file, and an exchange of pawns can open one.")},
    PlanPhrase{PlanKind::ExchangeCentrePawn, "centre",
               mark_tr("take {target} with {piece}, which removes a pawn from the enemy centre and "
                       "opens lines"),
               mark_tr("The pawns are in contact around {to}. Decide the matter in the centre "
                       "before your opponent does.")},
    PlanPhrase{
        PlanKind::ExchangePawns, "trade",
        mark_tr("take {target} with {piece}, and so settle the tension {wing} before the other "
                "side does"),
        mark_tr("The pawns are in contact {wing}. See whether it is time to exchange them.")},
    PlanPhrase{PlanKind::ExchangeToDraw, "trade",
               mark_tr("exchange {piece} for {target}, starting on {to}: the fewer pawns are left, "
                       "the nearer the draw"),
               mark_tr("You are behind in an ending, so every exchange of pawns helps you. Can you "
                       "get rid of {target}?")},
    PlanPhrase{
        PlanKind::Outpost, "outpost",
        mark_tr("bring {piece} {way}, where a pawn guards it and no enemy pawn can drive it off"),
        mark_tr(
            "No enemy pawn can ever attack the square {key}. Which of your pieces belongs there?")},
    PlanPhrase{PlanKind::CentralKnight, "route",
               mark_tr("bring {piece} {way}, in the centre, from where it reaches both wings"),
               mark_tr("The central square {key} is there for one of your pieces.")},
    PlanPhrase{
        PlanKind::OpenFile, "open-file",
        mark_tr("bring {piece} {way}, to take the open {file}-file and enter along it"),
        mark_tr(
            "The {file}-file has no pawns on it. It is the way into your opponent's position.")},
    PlanPhrase{
        PlanKind::HalfOpenFile, "open-file",
        mark_tr("bring {piece} {way}, to press along the half-open file towards {target}"),
        mark_tr("You have no pawn on the {file}-file, so {target} can be pressed along it.")},
    PlanPhrase{
        PlanKind::ContestFile, "open-file",
        mark_tr("bring {piece} {way}, so that {target} does not have the open file to itself"),
        mark_tr("{target} holds the open {file}-file. Do not leave it in charge there.")},
    PlanPhrase{PlanKind::DoubleRooks, "open-file",
               mark_tr("bring {piece} {way}, to double the rooks on the {file}-file"),
               mark_tr("You have one rook on the {file}-file. Two would press much harder.")},
    PlanPhrase{
        PlanKind::FaceQueen, "open-file",
        mark_tr(
            "bring {piece} {way}, opposite {target}, which will be in trouble once the file opens"),
        mark_tr("{target} stands on the {file}-file. A rook opposite it would make it uneasy.")},
    PlanPhrase{PlanKind::Invade, "invasion",
               mark_tr("break in with {piece} {way}, where it attacks the pawns from the side"),
               mark_tr("Your opponent's pawns are weakest from the side, on the rank where they "
                       "start. Can you get in there?")},
    PlanPhrase{PlanKind::RookToCentre, "open-file",
               mark_tr("bring {piece} {way}, behind {target}, ready for the centre to open"),
               mark_tr("The play will be in the centre, and one of your heavy pieces is still on "
                       "the wing. Back up {target}.")},
    PlanPhrase{PlanKind::LongDiagonal, "diagonal",
               mark_tr("bring {piece} {way}, on the long diagonal through the centre"),
               mark_tr("The long diagonal through {key} is there for the taking.")},
    PlanPhrase{PlanKind::Pin, "pin", mark_tr("move {piece} to {to} and pin {target} to {other}"),
               mark_tr("{target} stands on one line with {other}. A pin would tie it down.")},
    PlanPhrase{
        PlanKind::PressPinned, "target",
        mark_tr("move {piece} to {to} and attack {target} again, since it is pinned to {other}"),
        mark_tr("{target} is pinned and cannot run. Attack it once more.")},
    PlanPhrase{PlanKind::Unpin, "defence",
               mark_tr("move {piece} to {to}, to free {target} from the pin by {other}"),
               mark_tr("{other} pins {target}. Get out of that pin.")},
    PlanPhrase{
        PlanKind::WinPawn, "target",
        mark_tr("go after {target}, which is hard to hold, starting with {piece} going {way}"),
        mark_tr("{target} is hard to defend. Attack it, or a piece that guards it.")},
    PlanPhrase{PlanKind::RegainPawn, "target",
               mark_tr("win back {target}, starting with {piece} going {way}"),
               mark_tr("You are a pawn down, but {target} is hard to defend. See how to win it.")},
    PlanPhrase{
        PlanKind::PressWeakPawn, "target",
        mark_tr("bring {piece} {way} and press on {target}, which no pawn defends"),
        mark_tr("{target} is weak: only pieces defend it, if anything does. Make it your target.")},
    PlanPhrase{PlanKind::PressPawn, "target",
               mark_tr("bring {piece} {way}, to add one more attacker to {target}"),
               mark_tr("You already attack {target}. Add to the pressure.")},
    PlanPhrase{PlanKind::AttackLoose, "target",
               mark_tr("move {piece} to {to} and attack {target}, which has no defender"),
               mark_tr("{target} has no defender. Attack it with a move that improves a piece.")},
    PlanPhrase{PlanKind::GainTime, "tempo",
               mark_tr("move {piece} to {to} with an attack on {target}, and so gain time"),
               mark_tr("{target} can be attacked by a cheaper piece, and that wins you a move.")},
    PlanPhrase{PlanKind::Threaten, "target",
               mark_tr("move {piece} to {to}, with the threat of winning {target}"),
               mark_tr("{target} is insecure. Find a useful move that also threatens to win it.")},
    PlanPhrase{
        PlanKind::DoubleAttack, "target",
        mark_tr("move {piece} to {to} and attack both {target} and {other}"),
        mark_tr("{target} and {other} are both short of protection. One move can attack the two.")},
    PlanPhrase{PlanKind::ThreatenMate, "king-attack",
               mark_tr("move {piece} to {to} and threaten mate on {key}"),
               mark_tr("The square {key} is a weak spot by {king}. You can threaten mate there.")},
    PlanPhrase{
        PlanKind::AttackKing, "king-attack",
        mark_tr("bring {piece} {way}, to join the attack on {king}"),
        mark_tr("{king} is your target. Bring one more piece to bear on the squares around it.")},
    PlanPhrase{PlanKind::StopCastling, "king-attack",
               mark_tr("bring {piece} {way}, so that {king} cannot castle short"),
               mark_tr("{king} is ready to castle. Can you keep it in the centre?")},
    PlanPhrase{PlanKind::DefendKing, "king-safety",
               mark_tr("bring {piece} back {way}, to help the king against the gathering attack"),
               mark_tr("Enemy pieces are gathering against your king. Bring a defender closer.")},
    PlanPhrase{PlanKind::ShelterKing, "king-safety",
               mark_tr("move the king to {to}, a safer square, before the lines open"),
               mark_tr("Before you start anything, find your king a safer square.")},
    PlanPhrase{PlanKind::Reinforce, "defence",
               mark_tr("move {piece} to {to}, to give {target} another defender"),
               mark_tr("{target} is under pressure. Give it more support.")},
    PlanPhrase{PlanKind::StepAway, "route",
               mark_tr("keep {piece} by moving it {way}, out of the reach of {target}"),
               mark_tr("{target} can take one of your pieces, and that trade would not suit you.")},
    PlanPhrase{
        PlanKind::Sidestep, "prevention",
        mark_tr("move {piece} to {to} in good time, before {target} comes to {key} and attacks it"),
        mark_tr("{target} is about to come to {key} with an attack. Step out of its way in good "
                "time.")},
    PlanPhrase{PlanKind::Unblock, "route",
               mark_tr("move {piece} {way}, out of the way of {target}"),
               mark_tr("{target} is blocked by one of your own pieces. Clear its way.")},
    PlanPhrase{PlanKind::Improve, "route",
               mark_tr("bring {piece} {way}, where it controls more squares than it does now"),
               mark_tr("{piece} does little where it stands. Find it a square with more scope.")},
    PlanPhrase{PlanKind::Regroup, "route", mark_tr("regroup, and bring {piece} {way}"),
               mark_tr("Nothing is urgent, so there is time to regroup. Think where {piece} would "
                       "be of more use.")},
    PlanPhrase{PlanKind::PushPasser, "passed-pawn",
               mark_tr("push {piece} {way}: it is a passed pawn, and the other side will be tied "
                       "to stopping it"),
               mark_tr("No enemy pawn can stop your pawn on the {file}-file. The further it goes, "
                       "the more it is worth.")},
    PlanPhrase{PlanKind::MakePasser, "passed-pawn",
               mark_tr("advance {piece} to {to}, to turn the extra pawn {wing} into a passed pawn"),
               mark_tr("You have more pawns than your opponent {wing}. Set them moving, to get a "
                       "passed pawn.")},
    PlanPhrase{PlanKind::EscortPasser, "passed-pawn",
               mark_tr("move {piece} to {to}, to help {target} forward, which is a passed pawn"),
               mark_tr("{target} is a passed pawn, but it needs help to advance.")},
    PlanPhrase{
        PlanKind::RookBehindPasser, "passed-pawn",
        mark_tr(
            "move {piece} to {to}, behind {target}, where it backs every step of that passed pawn"),
        mark_tr("{target} is a passed pawn. Where does a rook help it most?")},
    PlanPhrase{
        PlanKind::Blockade, "blockade",
        mark_tr("move {piece} to {to}, right in front of {target}, and so stop that passed pawn"),
        mark_tr("{target} is a passed pawn. Block it before it runs.")},
    PlanPhrase{PlanKind::StopPasser, "blockade",
               mark_tr("move {piece} to {to}, to hold back {target}, a passed pawn"),
               mark_tr("{target} is a passed pawn. See that you can stop it in time.")},
    PlanPhrase{PlanKind::KingToCentre, "active-king",
               mark_tr("walk the king {way}, towards the centre, from where it can reach the pawns "
                       "on either wing"),
               mark_tr("Few pieces are left, so your king has little to fear. It is too far from "
                       "the centre on {from}.")},
    PlanPhrase{PlanKind::KingToPawn, "active-king",
               mark_tr("walk the king {way} and go after {target}"),
               mark_tr("No pawn defends {target}, and your king can get to it first.")},
    PlanPhrase{
        PlanKind::Opposition, "opposition",
        mark_tr("take the opposition on {to}: the kings face each other, and {king} cannot come "
                "closer"),
        mark_tr("With only pawns left, it matters which king must give way. Take the opposition.")},
    PlanPhrase{
        PlanKind::CutOffKing, "passed-pawn",
        mark_tr("move {piece} to {to}, which cuts {king} off from {target}"),
        mark_tr("{king} wants to get in front of {target}. Build a wall that it cannot cross.")},
    PlanPhrase{PlanKind::UseIsolani, "structure",
               mark_tr("bring {piece} {way} and play for an attack, avoiding trades: {target} is "
                       "isolated, and is strong only while there are pieces"),
               mark_tr("{target} is isolated, but it gives you the square {key}. Play actively, "
                       "before an ending comes.")},
    PlanPhrase{
        PlanKind::BlockadeIsolani, "structure",
        mark_tr("bring {piece} {way} to block {target}, which is isolated, then trade pieces and "
                "attack it"),
        mark_tr("{target} is isolated. The square in front of it is the best post on the board.")},
    PlanPhrase{PlanKind::MinorityAttack, "structure",
               mark_tr("prepare the minority attack: {piece} goes {way}, and its exchange for "
                       "{target} leaves a weak pawn behind"),
               mark_tr("With these pawns, your fewer queenside pawns attack your opponent's: aim "
                       "at {target}.")},
    PlanPhrase{
        PlanKind::KnightThenKingside, "structure",
        mark_tr("bring {piece} {way}, where {target} guards it, and build an attack on the "
                "kingside around it"),
        mark_tr("These pawns give you the square {key}, and your chances lie on the kingside.")},
    PlanPhrase{
        PlanKind::AttackChainBase, "structure",
        mark_tr("attack the pawn chain at its base, {target}, with {piece} going {way}"),
        mark_tr("Your opponent's pawn chain rests on {target}. A chain is attacked at its base.")},
    PlanPhrase{PlanKind::AdvanceOnKingside, "structure",
               mark_tr("play on the kingside, where the pawn chain points, and prepare to push "
                       "{piece} {way} against {target}"),
               mark_tr("The centre is locked, and your pawn chain points at the kingside. That is "
                       "where to advance, against {target}.")},
    PlanPhrase{PlanKind::AdvanceOnQueenside, "structure",
               mark_tr("play on the queenside, where the pawn chain points, and prepare to push "
                       "{piece} {way} against {target}"),
               mark_tr("The centre is locked, and your pawn chain points at the queenside. That is "
                       "where to advance, against {target}.")},
    PlanPhrase{
        PlanKind::CentralMajority, "structure",
        mark_tr(
            "use the extra pawn in the centre, and prepare to push {piece} {way} against {target}"),
        mark_tr("You have an extra pawn in the centre. The break against {target} is what this "
                "structure is about.")},
    PlanPhrase{PlanKind::QueensideMajority, "structure",
               mark_tr("use the extra pawn on the queenside, and prepare to push {piece} {way}, "
                       "beside {target}"),
               mark_tr("Your opponent has the centre, and you have more pawns on the queenside. "
                       "Set them moving.")},
    PlanPhrase{
        PlanKind::SicilianCounterplay, "structure",
        mark_tr("seek play on the queenside, with {piece} going {way} and a rook on the half-open "
                "c-file"),
        mark_tr("With the c-file half open, your play is on the queenside. Gain space there.")},
    PlanPhrase{
        PlanKind::SicilianAttack, "structure",
        mark_tr("use the greater space for an attack on the kingside, with {piece} going {way}"),
        mark_tr("{target} gives you more space, and your play is on the kingside. Bring up a "
                "second pawn.")},
    PlanPhrase{
        PlanKind::BuildCentre, "structure",
        mark_tr(
            "prepare to push {piece} {way}, which challenges {target} and builds a broad centre"),
        mark_tr("Your pawns are set up for an advance in the centre against {target}. See whether "
                "the time has come.")},
    PlanPhrase{PlanKind::FreeingBreak, "structure",
               mark_tr("prepare to push {piece} {way} against {target}, the break that frees the "
                       "pieces in this structure"),
               mark_tr("{target} cramps you. In this structure it is challenged from the side.")},
    PlanPhrase{PlanKind::HangingPawns, "structure",
               mark_tr("keep the two hanging pawns side by side, and push {piece} {way} once the "
                       "pieces back it"),
               mark_tr("Your two hanging pawns are strong while they can advance. Look at the push "
                       "in the centre.")},
    PlanPhrase{PlanKind::Bind, "structure",
               mark_tr("keep the bind with the two pawns, and bring {piece} {way}"),
               mark_tr("Your two pawns hold the square {key} in a bind. Put it to use.")},
    PlanPhrase{PlanKind::QueenBox, "method",
               mark_tr("take squares from {king} with the queen, a knight's move away from it, "
                       "until it is on the edge, and then to bring up the king")},
    PlanPhrase{PlanKind::BringKingToMate, "method",
               mark_tr("keep {king} on the edge with the queen, always leaving it a move so that "
                       "it is not stalemate, and to bring up the king for the mate")},
    PlanPhrase{PlanKind::RookBox, "method",
               mark_tr("shut {king} in a box with the rook, and to make the box smaller, with the "
                       "king close by to guard the rook")},
    PlanPhrase{PlanKind::RookMateOnEdge, "method",
               mark_tr("keep {king} on the edge with the rook, and to check along that edge once "
                       "the kings face each other, waiting a move if they do not")},
    PlanPhrase{PlanKind::Ladder, "method",
               mark_tr("drive {king} to the edge by a ladder: one heavy piece holds a line, and "
                       "the other checks on the next")},
    PlanPhrase{PlanKind::TwoBishops, "method",
               mark_tr("keep the bishops side by side as a wall, and with the king's help to drive "
                       "{king} into a corner")},
    PlanPhrase{PlanKind::BishopAndKnight, "method",
               mark_tr("drive {king} with all three pieces to a corner of the bishop's colour, "
                       "since mate can be forced only there")},
    PlanPhrase{
        PlanKind::KeepKingCentral, "method",
        mark_tr("keep the king near the centre for as long as it can, and to watch for stalemate")},
    PlanPhrase{PlanKind::PawnRuns, "method",
               mark_tr("run with {target}: {king} is outside its square, and cannot catch it")},
    PlanPhrase{PlanKind::KeySquares, "method",
               mark_tr("lead with the king and keep the pawn back, aiming for {key} or a square "
                       "beside it, and to use the opposition to get there")},
    PlanPhrase{PlanKind::KingBeforePawn, "method",
               mark_tr("clear the way with the king and take control of {key}, pushing the pawn "
                       "only when it is safe and gives no stalemate")},
    PlanPhrase{PlanKind::TestTheDefence, "method",
               mark_tr("hope for a slip, since with the right defence {king} stops {target} and "
                       "the game is drawn")},
    PlanPhrase{PlanKind::HoldInFront, "method",
               mark_tr("keep the king in front of {target}, to step straight back when it must, "
                       "and to face the other king when that comes forward")},
    PlanPhrase{PlanKind::HoldTheCorner, "method",
               mark_tr("head for the corner {key} with the king: against a rook's pawn it can "
                       "never be driven out of there")},
    PlanPhrase{PlanKind::CatchPawn, "method",
               mark_tr("hurry with the king towards {key}: it can stop {target} only from inside "
                       "that pawn's square")},
    PlanPhrase{
        PlanKind::Lucena, "method",
        mark_tr(
            "build a bridge, as in Lucena's position: push {king} away with a check, put the rook "
            "on the rank of {key}, walk the king out, and block the checks with the rook")},
    PlanPhrase{PlanKind::CutOffAndEscort, "method",
               mark_tr("keep {king} away from {target} with the rook, and to bring the pawn "
                       "forward with the king as its escort")},
    PlanPhrase{
        PlanKind::Philidor, "method",
        mark_tr("defend as Philidor did: keep the king in front of the pawn and the rook on the "
                "rank of {key}, and once the pawn steps on that rank, check from behind")},
    PlanPhrase{PlanKind::CheckFromBehind, "method",
               mark_tr("keep the king in front of {target}, and to check from far behind, where "
                       "the other king finds no shelter")},
    PlanPhrase{PlanKind::CheckFromAfar, "method",
               mark_tr("bring the king in front of {target} if it can get there, and meanwhile to "
                       "keep the rook far away, where it can give checks")},
    PlanPhrase{PlanKind::QueenAgainstPawn, "method",
               mark_tr("get the queen in front of {target}, or check until the enemy king blocks "
                       "its own pawn, and to use each free move to bring up the king")},
    PlanPhrase{PlanKind::RookAgainstPawn, "method",
               mark_tr("watch the path of {target} with the rook, best from behind, and to hurry "
                       "back with the king")},
    PlanPhrase{PlanKind::QueenAgainstRook, "method",
               mark_tr("press {king} to the edge until its rook has to leave it, and then to win "
                       "the rook with a fork")},
    PlanPhrase{PlanKind::KeepRookClose, "method",
               mark_tr("keep the rook next to its king, where no fork can win it, and to watch for "
                       "stalemate")},
};

}  // namespace

const PlanPhrase& phrase_for(PlanKind kind) {
    return *std::ranges::find(plan_phrases, kind, &PlanPhrase::kind);
}

}  // namespace ferz
