#include <array>

#include "text/coach_phrases.hpp"
#include "text/coach_words.hpp"

namespace ferz {
namespace {

// In the order of Theme.
constexpr std::array theme_titles{
    mark_tr("Checkmate"),
    mark_tr("Back-rank mate"),
    mark_tr("Undefended piece"),
    mark_tr("Unequal exchange"),
    mark_tr("Fork"),
    mark_tr("Pin"),
    mark_tr("Skewer"),
    mark_tr("Discovered attack"),
    mark_tr("Trapped piece"),
    mark_tr("Removing the defender"),
    mark_tr("Double attack"),
    mark_tr("Pawn promotion"),
    mark_tr("Threat of mate"),
    mark_tr("Attack on a piece"),
    mark_tr("Longer combination"),
    mark_tr("Stalemate"),
    mark_tr("Draw by repetition"),
    mark_tr("Pawn ending"),
    mark_tr("Bringing the pieces out"),
    mark_tr("Fighting for the centre"),
    mark_tr("Safety of the king"),
    mark_tr("When to trade"),
    mark_tr("Strong and weak pawns"),
    mark_tr("Active pieces"),
    mark_tr("Rooks and open files"),
    mark_tr("Passed pawns"),
    mark_tr("The king in the ending"),
};
static_assert(theme_titles.size() == theme_count);

}  // namespace

const char* verdict_title(const Language& language, Verdict verdict) {
    constexpr std::array titles{mark_tr("Best move"), mark_tr("Good move"), mark_tr("Inaccuracy"),
                                mark_tr("Mistake"), mark_tr("Blunder")};
    return language.tr(titles[static_cast<std::size_t>(verdict)]);
}

const char* theme_title(const Language& language, Theme theme) {
    return language.tr(theme_titles[static_cast<std::size_t>(theme)]);
}

const char* judgement_title(const Language& language, const Judgement& judgement) {
    if (judgement.is_fault()) {
        return judgement.verdict < Verdict::Inaccuracy ? language.tr("Missed mate")
                                                       : verdict_title(language, judgement.verdict);
    }
    if (judgement.praise && judgement.praise->is_great()) {
        return language.tr("Great move");
    }
    return judgement.book ? language.tr("Book move") : verdict_title(language, judgement.verdict);
}

const char* theme_advice(const Language& language, Theme theme) {
    switch (theme) {
        case Theme::Mate:
        case Theme::BackRank:
        case Theme::MateThreat:
            return language.tr("Before each move, look at every check, for both sides.");
        case Theme::HangingPiece:
        case Theme::Attack:
            return language.tr(
                "Before each move, ask what can be taken, on both sides of the board.");
        case Theme::Exchange:
            return language.tr(
                "Before a capture, count the attackers and the defenders, and what each is worth.");
        case Theme::Fork:
        case Theme::DoubleAttack:
            return language.tr(
                "Look for squares from which one piece attacks two, above all with check.");
        case Theme::Pin:
        case Theme::Skewer:
        case Theme::DiscoveredAttack:
            return language.tr(
                "Notice when two pieces stand on one line with a bishop, a rook or a queen.");
        case Theme::TrappedPiece:
            return language.tr("Before a piece goes far, see that it has a way back.");
        case Theme::RemovedDefender:
            return language.tr(
                "When a piece has a single defender, ask whether that one can be taken or drawn "
                "away.");
        case Theme::Promotion:
        case Theme::PassedPawn:
            return language.tr("Keep an eye on every pawn that no other pawn can stop.");
        case Theme::Stalemate:
        case Theme::Repetition:
            return language.tr(
                "When you are winning, see that your opponent has a move, and do not repeat the "
                "position.");
        case Theme::PawnEnding:
        case Theme::ActiveKing:
            return language.tr(
                "With few pieces left, bring the king into play, and count the moves before you "
                "trade.");
        case Theme::Development:
        case Theme::Centre:
            return language.tr(
                "Put a pawn in the centre, bring out each knight and bishop once, and castle.");
        case Theme::KingSafety:
            return language.tr(
                "Castle early, and leave the pawns before your king where they are.");
        case Theme::Trading:
            return language.tr(
                "Trade pieces when you are ahead, and keep them when you are behind.");
        case Theme::PawnStructure:
            return language.tr("Before a trade, picture the pawns that it leaves behind.");
        case Theme::PieceActivity:
        case Theme::OpenFile:
            return language.tr(
                "When nothing is threatened, find your worst piece and give it a better square.");
        case Theme::Material:
            break;
    }
    return language.tr("Follow each check and capture to its end before you move.");
}

}  // namespace ferz
