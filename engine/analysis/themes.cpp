#include <algorithm>
#include <array>

#include "analysis/tactic.hpp"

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

struct PositionalRow {
    Motif motif;
    Theme theme;
    std::string_view name;
};

constexpr std::array positional_rows{
    PositionalRow{Motif::KingHunt, Theme::KingSafety, "king-hunt"},
    PositionalRow{Motif::OpensKing, Theme::KingSafety, "open-king"},
    PositionalRow{Motif::StopsCastling, Theme::KingSafety, "stopped-castling"},
    PositionalRow{Motif::KingPressure, Theme::KingSafety, "king-attack"},
    PositionalRow{Motif::MakesPasser, Theme::PassedPawn, "passed-pawn"},
    PositionalRow{Motif::PushesPasser, Theme::PassedPawn, "passed-pawn-push"},
    PositionalRow{Motif::StopsPasser, Theme::PassedPawn, "blockade"},
    PositionalRow{Motif::Opposition, Theme::ActiveKing, "opposition"},
    PositionalRow{Motif::KingToPawns, Theme::ActiveKing, "king-raid"},
    PositionalRow{Motif::Escort, Theme::ActiveKing, "pawn-escort"},
    PositionalRow{Motif::KingToCentre, Theme::ActiveKing, "active-king"},
    PositionalRow{Motif::Rescue, Theme::HangingPiece, "escape"},
    PositionalRow{Motif::Guard, Theme::HangingPiece, "defence"},
    PositionalRow{Motif::Chase, Theme::PieceActivity, "tempo"},
    PositionalRow{Motif::Bind, Theme::Pin, "lasting-pin"},
    PositionalRow{Motif::TradeWhenAhead, Theme::Trading, "trade-when-ahead"},
    PositionalRow{Motif::DoublesPawns, Theme::PawnStructure, "doubled-pawns"},
    PositionalRow{Motif::IsolatesPawn, Theme::PawnStructure, "isolated-pawn"},
    PositionalRow{Motif::Invasion, Theme::OpenFile, "rook-invasion"},
    PositionalRow{Motif::Castling, Theme::KingSafety, "castling"},
    PositionalRow{Motif::CentrePawn, Theme::Centre, "centre"},
    PositionalRow{Motif::Development, Theme::Development, "development"},
    PositionalRow{Motif::OpenFile, Theme::OpenFile, "open-file"},
    PositionalRow{Motif::Outpost, Theme::PieceActivity, "outpost"},
    PositionalRow{Motif::Activation, Theme::PieceActivity, "active-piece"},
    PositionalRow{Motif::WentBack, Theme::Development, "lost-time"},
    PositionalRow{Motif::MovedAgain, Theme::Development, "same-piece-again"},
    PositionalRow{Motif::EarlyQueen, Theme::Development, "early-queen"},
    PositionalRow{Motif::SlowPawnMove, Theme::Development, "slow-pawn-move"},
    PositionalRow{Motif::LostCastling, Theme::KingSafety, "loses-castling"},
    PositionalRow{Motif::WeakShelter, Theme::KingSafety, "weakens-king"},
    PositionalRow{Motif::KingWalk, Theme::KingSafety, "exposes-king"},
    PositionalRow{Motif::TradeWhenBehind, Theme::Trading, "trade-when-behind"},
    PositionalRow{Motif::BishopPair, Theme::Trading, "gives-bishop-pair"},
    PositionalRow{Motif::HelpfulTrade, Theme::Trading, "helpful-trade"},
    PositionalRow{Motif::ShutIn, Theme::PieceActivity, "shuts-in-piece"},
    PositionalRow{Motif::RimKnight, Theme::PieceActivity, "knight-on-rim"},
    PositionalRow{Motif::Passivity, Theme::PieceActivity, "passive-piece"},
};
static_assert(positional_rows.size() ==
              static_cast<int>(Motif::Passivity) - static_cast<int>(Motif::PawnEnding));

const PositionalRow& positional_row(Motif motif) {
    return *std::ranges::find(positional_rows, motif, &PositionalRow::motif);
}

}  // namespace

Theme theme_of(Motif motif) {
    switch (motif) {
        case Motif::BackRankMate:
            return Theme::BackRank;
        case Motif::Mate:
            return Theme::Mate;
        case Motif::HangingPiece:
        case Motif::HangingPawn:
            return Theme::HangingPiece;
        case Motif::CheaperAttacker:
        case Motif::Exchange:
            return Theme::Exchange;
        case Motif::Fork:
            return Theme::Fork;
        case Motif::Skewer:
            return Theme::Skewer;
        case Motif::DiscoveredCheck:
        case Motif::DiscoveredAttack:
            return Theme::DiscoveredAttack;
        case Motif::PinnedTarget:
        case Motif::PinnedGuard:
            return Theme::Pin;
        case Motif::TrappedPiece:
            return Theme::TrappedPiece;
        case Motif::RemovedDefender:
        case Motif::Deflection:
            return Theme::RemovedDefender;
        case Motif::DoubleAttack:
            return Theme::DoubleAttack;
        case Motif::Promotion:
            return Theme::Promotion;
        case Motif::MateThreat:
            return Theme::MateThreat;
        case Motif::Attack:
            return Theme::Attack;
        case Motif::Stalemate:
            return Theme::Stalemate;
        case Motif::PerpetualCheck:
        case Motif::Repetition:
            return Theme::Repetition;
        case Motif::PawnEnding:
            return Theme::PawnEnding;
        case Motif::Material:
            return Theme::Material;
        default:
            return positional_row(motif).theme;
    }
}

std::string_view motif_name(Motif motif) {
    return is_positional(motif) ? positional_row(motif).name : theme_name(theme_of(motif));
}

std::string_view theme_name(Theme theme) {
    return theme_names[static_cast<std::size_t>(theme)];
}

std::optional<Theme> theme_from_name(std::string_view name) {
    const auto* found = std::find(theme_names.begin(), theme_names.end(), name);
    if (found == theme_names.end()) {
        return std::nullopt;
    }
    return static_cast<Theme>(found - theme_names.begin());
}

}  // namespace ferz
