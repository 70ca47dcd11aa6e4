#include "analysis/motif.hpp"

#include <algorithm>
#include <array>

namespace ferz {
namespace {

constexpr std::array<std::string_view, theme_count> theme_names{
    "mate",          "back-rank-mate", "hanging-piece",     "losing-exchange", "fork",
    "pin",           "skewer",         "discovered-attack", "trapped-piece",   "removed-defender",
    "double-attack", "promotion",      "mate-threat",       "piece-attack",    "material",
    "stalemate",     "repetition",     "pawn-ending",       "development",     "centre",
    "king-safety",   "trading",        "pawn-structure",    "piece-activity",  "open-file",
    "passed-pawn",   "active-king"};
static_assert(!theme_names.back().empty());

constexpr auto motif_table = [] {
    using M = Motif;
    using K = MotifKind;
    using T = Theme;
    using D = MotifMarks;
    return std::to_array<MotifTraits>({
        {M::BackRankMate, K::Mate, T::BackRank, "back-rank-mate", "mates", "back-rank", D::None,
         99},
        {M::Mate, K::Mate, T::Mate, "mate", "mates", "mate-in-two", D::None, 98},
        {M::HangingPiece, K::Capture, T::HangingPiece, "free-piece", "wins", "hanging-pieces",
         D::None, 97},
        {M::CheaperAttacker, K::Capture, T::Exchange, "winning-exchange", "wins", "piece-values",
         D::None, 96},
        {M::Fork, K::Combination, T::Fork, "fork", "wins", "fork", D::TwoAttacks, 95},
        {M::Skewer, K::Combination, T::Skewer, "skewer", "wins", "skewer", D::Pin, 94},
        {M::DiscoveredCheck, K::Combination, T::DiscoveredAttack, "discovered-attack", "wins",
         "discovered-attack", D::Attack, 93},
        {M::DiscoveredAttack, K::Combination, T::DiscoveredAttack, "discovered-attack", "wins",
         "discovered-attack", D::Attack, 92},
        {M::PinnedTarget, K::Combination, T::Pin, "pin", "wins", "pin", D::Pin, 91},
        {M::PinnedGuard, K::Combination, T::Pin, "pin", "wins", "using-pins", D::Pin, 90},
        {M::TrappedPiece, K::Combination, T::TrappedPiece, "trapped-piece", "wins", "trapped-piece",
         D::Attack, 89},
        {M::RemovedDefender, K::Combination, T::RemovedDefender, "removed-defender", "wins",
         "removing-the-defender", D::Target, 88},
        {M::Deflection, K::Combination, T::RemovedDefender, "deflection", "wins", "deflection",
         D::Target, 86},
        {M::Exchange, K::Capture, T::Exchange, "winning-exchange", "wins", "counting", D::None, 80},
        {M::DoubleAttack, K::Combination, T::DoubleAttack, "double-attack", "wins", "double-attack",
         D::TwoAttacks, 79},
        {M::HangingPawn, K::Capture, T::HangingPiece, "free-pawn", "wins", "hanging-pieces",
         D::None, 78},
        {M::Promotion, K::Combination, T::Promotion, "promotion", "promotes", "promotion-tactics",
         D::None, 77},
        {M::MateThreat, K::Combination, T::MateThreat, "mate-threat", "threatens", "stopping-mate",
         D::Actor, 76},
        {M::Attack, K::Combination, T::Attack, "piece-attack", "wins", "meeting-threats", D::Attack,
         60},
        {M::Material, K::Combination, T::Material, "material", "wins", "look-first", D::None, 55},
        {M::SafeCapture, K::Capture, T::Exchange, "winning-exchange", "wins", "counting", D::None,
         81},
        {M::Overload, K::Combination, T::RemovedDefender, "overload", "wins", "overload", D::Target,
         85},
        {M::Decoy, K::Combination, T::Material, "decoy", "wins", "decoy", D::Target, 84},
        {M::InBetweenMove, K::Combination, T::Material, "in-between-move", "wins",
         "in-between-move", D::Target, 83},
        {M::Clearance, K::Combination, T::Material, "clearance", "wins", "discovered-attack",
         D::Other, 61},
        {M::Interference, K::Combination, T::RemovedDefender, "interference", "wins",
         "removing-the-defender", D::Target, 87},
        {M::XRay, K::Combination, T::Exchange, "x-ray", "wins", "counting", D::Other, 82},
        {M::Zugzwang, K::Outcome, T::ActiveKing, "zugzwang", "restricts", "opposition", D::None,
         81},
        {M::Stalemate, K::Outcome, T::Stalemate, "stalemate", "draws", "avoiding-stalemate",
         D::Target, 97},
        {M::PerpetualCheck, K::Outcome, T::Repetition, "repetition", "draws", "perpetual-check",
         D::None, 97},
        {M::Repetition, K::Outcome, T::Repetition, "repetition", "draws", "draws", D::None, 97},
        {M::FiftyMoves, K::Outcome, T::Repetition, "fifty-moves", "draws", "draws", D::None, 97},
        {M::PawnEnding, K::Outcome, T::PawnEnding, "pawn-ending", "trades", "key-squares", D::None,
         75},
        {M::ThreatensMate, K::Aim, T::MateThreat, "mate-threat", "threatens", "stopping-mate",
         D::About, 75},
        {M::ThreatensBlow, K::Aim, T::Attack, "threat", "threatens", "meeting-threats", D::About,
         66},
        {M::ThreatensCapture, K::Aim, T::Attack, "threat", "threatens", "meeting-threats", D::About,
         56},
        {M::TwoTargets, K::Aim, T::DoubleAttack, "two-targets", "threatens", "double-attack",
         D::TwoAttacks, 67},
        {M::Chase, K::Aim, T::PieceActivity, "tempo", "threatens", "meeting-threats", D::Attack,
         55},
        {M::Bind, K::Aim, T::Pin, "lasting-pin", "pins", "pin", D::Pin, 57},
        {M::Pressure, K::Aim, T::PieceActivity, "pressure", "presses", "weak-pawns", D::Target, 39},
        {M::HardToHold, K::Aim, T::Material, "weak-target", "presses", "weak-pawns", D::Target, 58},
        {M::LastingAttack, K::Aim, T::KingSafety, "lasting-attack", "attacks", "attacking-the-king",
         D::Target, 73},
        {M::StopsMate, K::OwnAim, T::MateThreat, "mate-defence", "defends", "stopping-mate",
         D::None, 78},
        {M::Parries, K::OwnAim, T::Attack, "parry", "defends", "meeting-threats", D::None, 68},
        {M::Rescue, K::OwnAim, T::HangingPiece, "escape", "defends", "hanging-pieces", D::None, 70},
        {M::Guard, K::OwnAim, T::HangingPiece, "defence", "defends", "hanging-pieces", D::Other,
         70},
        {M::Shield, K::OwnAim, T::HangingPiece, "defence", "defends", "meeting-threats", D::Other,
         70},
        {M::TakesAttacker, K::OwnAim, T::Attack, "parry", "defends", "meeting-threats", D::None,
         69},
        {M::Unpins, K::OwnAim, T::Pin, "unpin", "defends", "pin", D::Other, 52},
        {M::Supports, K::OwnAim, T::Centre, "support", "defends", "weak-pawns", D::Other, 27},
        {M::AnswersCheck, K::OwnAim, T::KingSafety, "check-answer", "defends", "check", D::None, 5},
        {M::Recapture, K::OwnAim, T::Exchange, "recapture", "recaptures", "counting", D::None, 79},
        {M::Luft, K::OwnAim, T::BackRank, "escape-square", "prevents", "back-rank", D::None, 22},
        {M::Prevents, K::OwnAim, T::Attack, "prevention", "prevents", "meeting-threats", D::None,
         36},
        {M::Restricts, K::Aim, T::PieceActivity, "restriction", "restricts", "worst-piece",
         D::Target, 33},
        {M::Prepares, K::Aim, T::Centre, "preparation", "prepares", "opening-principles", D::About,
         35},
        {M::Route, K::Aim, T::PieceActivity, "manoeuvre", "prepares", "worst-piece", D::Other, 34},
        {M::KingHunt, K::Aim, T::KingSafety, "king-hunt", "attacks", "attacking-the-king", D::None,
         72},
        {M::DrivesKing, K::Aim, T::KingSafety, "king-hunt", "attacks", "attacking-the-king",
         D::None, 50},
        {M::OpensKing, K::Aim, T::KingSafety, "open-king", "attacks", "attacking-the-king",
         D::Target, 65},
        {M::LoosensKing, K::Aim, T::KingSafety, "open-king", "attacks", "attacking-the-king",
         D::Target, 50},
        {M::TakesKingGuard, K::Aim, T::KingSafety, "king-attack", "attacks", "attacking-the-king",
         D::Target, 53},
        {M::StopsCastling, K::Aim, T::KingSafety, "stopped-castling", "attacks", "castling",
         D::None, 62},
        {M::KingPressure, K::Aim, T::KingSafety, "king-attack", "attacks", "attacking-the-king",
         D::Target, 51},
        {M::PawnStorm, K::Aim, T::KingSafety, "pawn-storm", "attacks", "attacking-the-king",
         D::Target, 40},
        {M::Castling, K::OwnAim, T::KingSafety, "castling", "castles", "castling", D::None, 49},
        {M::KingToSafety, K::OwnAim, T::KingSafety, "safe-king", "defends", "attacking-the-king",
         D::None, 24},
        {M::MakesPasser, K::Aim, T::PassedPawn, "passed-pawn", "advances", "outside-passed-pawn",
         D::Other, 58},
        {M::PushesPasser, K::Aim, T::PassedPawn, "passed-pawn-push", "advances",
         "outside-passed-pawn", D::None, 59},
        {M::StopsPasser, K::OwnAim, T::PassedPawn, "blockade", "prevents", "square-of-the-pawn",
         D::Target, 60},
        {M::BehindPasser, K::Aim, T::PassedPawn, "rook-behind-pawn", "improves", "lucena", D::Other,
         54},
        {M::Opposition, K::Aim, T::ActiveKing, "opposition", "restricts", "opposition", D::None,
         54},
        {M::KingToPawns, K::Aim, T::ActiveKing, "king-raid", "presses", "active-king", D::Target,
         53},
        {M::Escort, K::Aim, T::ActiveKing, "pawn-escort", "improves", "key-squares", D::Other, 52},
        {M::KingToCentre, K::Aim, T::ActiveKing, "active-king", "improves", "active-king", D::None,
         50},
        {M::TradeWhenAhead, K::Aim, T::Trading, "trade-when-ahead", "trades", "trading-when-ahead",
         D::None, 50},
        {M::TradesQueens, K::Aim, T::Trading, "queen-trade", "trades", "trading-when-ahead",
         D::None, 51},
        {M::TradesActive, K::Aim, T::Trading, "good-trade", "trades", "worst-piece", D::None, 43},
        {M::WinsBishopPair, K::Aim, T::Trading, "bishop-pair", "trades", "piece-values", D::None,
         42},
        {M::Trade, K::OwnAim, T::Trading, "trade", "trades", "counting", D::None, 10},
        {M::DoublesPawns, K::Aim, T::PawnStructure, "doubled-pawns", "weakens", "weak-pawns",
         D::Target, 47},
        {M::IsolatesPawn, K::Aim, T::PawnStructure, "isolated-pawn", "weakens", "weak-pawns",
         D::Target, 46},
        {M::OpensFile, K::Aim, T::OpenFile, "opened-file", "opens", "open-files", D::Other, 44},
        {M::CentrePawn, K::Aim, T::Centre, "centre", "advances", "opening-principles", D::None, 41},
        {M::PawnBreak, K::Aim, T::Centre, "pawn-break", "opens", "opening-principles", D::Attack,
         42},
        {M::OpensCentre, K::Aim, T::KingSafety, "pawn-break", "opens", "castling", D::Attack, 56},
        {M::Space, K::Aim, T::Centre, "space", "advances", "opening-principles", D::None, 23},
        {M::FreesBishop, K::OwnAim, T::Development, "freed-bishop", "opens", "development",
         D::Other, 31},
        {M::Development, K::OwnAim, T::Development, "development", "develops", "development",
         D::None, 45},
        {M::Invasion, K::Aim, T::OpenFile, "rook-invasion", "improves", "open-files", D::None, 54},
        {M::DoublesRooks, K::Aim, T::OpenFile, "doubled-rooks", "improves", "open-files", D::None,
         43},
        {M::OpenFile, K::Aim, T::OpenFile, "open-file", "improves", "open-files", D::None, 42},
        {M::HalfOpenFile, K::OwnAim, T::OpenFile, "half-open-file", "improves", "open-files",
         D::None, 32},
        {M::CentralRook, K::OwnAim, T::PieceActivity, "central-rook", "develops", "open-files",
         D::None, 21},
        {M::ConnectsRooks, K::OwnAim, T::Development, "connected-rooks", "develops", "development",
         D::None, 25},
        {M::Diagonal, K::Aim, T::PieceActivity, "diagonal", "improves", "worst-piece", D::None, 37},
        {M::Outpost, K::Aim, T::PieceActivity, "outpost", "improves", "weak-squares", D::None, 48},
        {M::Centralises, K::Aim, T::PieceActivity, "centralisation", "improves", "worst-piece",
         D::None, 28},
        {M::Activation, K::OwnAim, T::PieceActivity, "active-piece", "improves", "worst-piece",
         D::None, 20},
        {M::WentBack, K::Flaw, T::Development, "lost-time", "", "development", D::Actor, 44},
        {M::MovedAgain, K::Flaw, T::Development, "same-piece-again", "", "development", D::Other,
         36},
        {M::EarlyQueen, K::Flaw, T::Development, "early-queen", "", "opening-principles", D::Actor,
         43},
        {M::SlowPawnMove, K::Flaw, T::Development, "slow-pawn-move", "", "development", D::Other,
         35},
        {M::EmptyCheck, K::Flaw, T::PieceActivity, "empty-check", "", "look-first", D::None, 33},
        {M::IdleCheck, K::Flaw, T::PieceActivity, "empty-check", "", "look-first", D::None, 50},
        {M::LostCastling, K::Flaw, T::KingSafety, "loses-castling", "", "castling", D::Actor, 64},
        {M::WeakShelter, K::Flaw, T::KingSafety, "weakens-king", "", "attacking-the-king", D::Actor,
         62},
        {M::KingWalk, K::Flaw, T::KingSafety, "exposes-king", "", "attacking-the-king", D::Actor,
         63},
        {M::KingAway, K::Flaw, T::ActiveKing, "king-walks-away", "", "active-king", D::Actor, 51},
        {M::WeakSquare, K::Flaw, T::PawnStructure, "weakens-square", "", "weak-squares", D::Target,
         47},
        {M::SpoilsPawns, K::Flaw, T::PawnStructure, "weakens-pawns", "", "weak-pawns", D::Other,
         45},
        {M::TradeWhenBehind, K::Flaw, T::Trading, "trade-when-behind", "", "trading-when-ahead",
         D::None, 41},
        {M::TradeEndsAttack, K::Flaw, T::Trading, "trade-ends-attack", "", "attacking-the-king",
         D::None, 55},
        {M::WorseEnding, K::Flaw, T::Trading, "trade-into-worse-ending", "", "trading-when-ahead",
         D::None, 52},
        {M::BishopPair, K::Flaw, T::Trading, "gives-bishop-pair", "", "piece-values", D::None, 38},
        {M::HelpfulTrade, K::Flaw, T::Trading, "helpful-trade", "", "development", D::Target, 40},
        {M::LeftToTrade, K::Flaw, T::Trading, "lets-piece-be-traded", "", "piece-values", D::Other,
         49},
        {M::ShutIn, K::Flaw, T::PieceActivity, "shuts-in-piece", "", "worst-piece", D::Other, 37},
        {M::RimKnight, K::Flaw, T::PieceActivity, "knight-on-rim", "", "worst-piece", D::Actor, 34},
        {M::Passivity, K::Flaw, T::PieceActivity, "passive-piece", "", "worst-piece", D::Actor, 32},
    });
}();

// A row for each motif, at the place where it is looked up.
static_assert([] {
    for (std::size_t row = 0; row < motif_table.size(); ++row) {
        if (static_cast<std::size_t>(motif_table[row].motif) != row) {
            return false;
        }
    }
    return motif_table.back().motif == Motif::Passivity;
}());

}  // namespace

const MotifTraits& traits_of(Motif motif) {
    return motif_table[static_cast<std::size_t>(motif)];
}

std::string_view theme_name(Theme theme) {
    return theme_names[static_cast<std::size_t>(theme)];
}

std::optional<Theme> theme_from_name(std::string_view name) {
    const auto found = std::find(theme_names.begin(), theme_names.end(), name);
    if (found == theme_names.end()) {
        return std::nullopt;
    }
    return static_cast<Theme>(found - theme_names.begin());
}

}  // namespace ferz
