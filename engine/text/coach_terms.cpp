#include <array>
#include <cmath>

#include "text/coach_phrases.hpp"
#include "text/coach_words.hpp"

namespace ferz {
namespace {

struct ThemeWords {
    const char* title;
    const char* idea;
};

// In the order of Theme. A hint never leads to those that have no idea.
constexpr std::array theme_words{
    ThemeWords{mark_tr("Checkmate"), mark_tr("You can mate in one move. Look at every check.")},
    ThemeWords{mark_tr("Back-rank mate"), mark_tr("You can mate on the back rank.")},
    ThemeWords{mark_tr("Undefended piece"), mark_tr("Something is undefended. Can you take it?")},
    ThemeWords{mark_tr("Unequal exchange"), mark_tr("There is an exchange in your favour.")},
    ThemeWords{mark_tr("Fork"), mark_tr("Look for a fork: one piece that attacks two.")},
    ThemeWords{mark_tr("Pin"), mark_tr("A pin can win you material.")},
    ThemeWords{mark_tr("Skewer"), mark_tr("Look for a skewer: two enemy pieces on one line.")},
    ThemeWords{mark_tr("Discovered attack"),
               mark_tr("Move one piece to uncover the attack of another.")},
    ThemeWords{mark_tr("Trapped piece"), mark_tr("An enemy piece has nowhere to run.")},
    ThemeWords{mark_tr("Removing the defender"),
               mark_tr("An enemy piece depends on a defender. Get rid of that defender.")},
    ThemeWords{mark_tr("Double attack"), mark_tr("Attack two things with one move.")},
    ThemeWords{mark_tr("Pawn promotion"), mark_tr("A pawn can promote.")},
    ThemeWords{mark_tr("Threat of mate"), mark_tr("A threat of mate wins material.")},
    ThemeWords{mark_tr("Attack on a piece"), mark_tr("Attack something that is hard to save.")},
    ThemeWords{mark_tr("Longer combination"), mark_tr("You can win material.")},
    ThemeWords{mark_tr("Stalemate"), ""},
    ThemeWords{mark_tr("Draw by repetition"), ""},
    ThemeWords{mark_tr("Pawn ending"), ""},
    ThemeWords{mark_tr("Bringing the pieces out"), ""},
    ThemeWords{mark_tr("Fighting for the centre"), ""},
    ThemeWords{mark_tr("Safety of the king"), ""},
    ThemeWords{mark_tr("When to trade"), ""},
    ThemeWords{mark_tr("Strong and weak pawns"), ""},
    ThemeWords{mark_tr("Active pieces"), ""},
    ThemeWords{mark_tr("Rooks and open files"), ""},
    ThemeWords{mark_tr("Passed pawns"), ""},
    ThemeWords{mark_tr("The king in the ending"), ""},
};
static_assert(theme_words.size() == theme_count);

// In the order of HintIdea, whose first is told by its theme.
constexpr std::array idea_words{
    "",
    mark_tr("You are in check. Compare the ways out: take, block or step away."),
    mark_tr("Your opponent threatens mate. See to that first."),
    mark_tr("One of your pieces is in danger. Find the best move for it."),
    mark_tr("Your opponent has a threat. Find it, and defend against it."),
    mark_tr("A capture is the best move here."),
    mark_tr("Bring your king to safety, and a rook into play."),
    mark_tr("Bring a new piece into play."),
    mark_tr("Fight for the centre with a pawn."),
    mark_tr("Advance a passed pawn."),
    mark_tr("Few pieces are left, so find the best place for your king."),
    mark_tr("A pawn move is best here."),
    mark_tr("One of your pieces has a better square."),
    mark_tr("Your opponent has just taken something. Take back."),
};
static_assert(idea_words.size() == static_cast<std::size_t>(HintIdea::Recapture) + 1);

}  // namespace

std::string score_text(Score white_score) {
    if (is_mate(white_score)) {
        const int moves = moves_to_mate(std::abs(white_score));
        return moves == 0 ? "#" : fmt::format("#{}", white_score > 0 ? moves : -moves);
    }
    const int tenths = static_cast<int>(std::lround(standard_centipawns(white_score) / 10.0));
    return tenths == 0 ? "0.0" : fmt::format("{:+.1f}", tenths / 10.0);
}

const char* verdict_title(const Language& language, Verdict verdict) {
    constexpr std::array titles{mark_tr("Best move"), mark_tr("Good move"), mark_tr("Inaccuracy"),
                                mark_tr("Mistake"), mark_tr("Blunder")};
    return language.tr(titles[static_cast<std::size_t>(verdict)]);
}

const char* theme_title(const Language& language, Theme theme) {
    return language.tr(theme_words[static_cast<std::size_t>(theme)].title);
}

const char* judgement_title(const Language& language, const Judgement& judgement) {
    if (judgement.is_fault()) {
        return judgement.verdict < Verdict::Inaccuracy ? language.tr("Missed mate")
                                                       : verdict_title(language, judgement.verdict);
    }
    if (judgement.praise && judgement.praise->merit <= Merit::OnlyMove) {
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

std::string idea_text(const Language& language, const Hint& hint) {
    constexpr int longest_short_mate = 3;
    const Color player = hint.line.attacker();
    if (hint.threat && is_plain_capture(hint.threat->tactic.motif)) {
        const CoachWords words = CoachWords(language).addressing(player);
        return as_paragraph({words.describe(*hint.threat), language.tr("See to that first.")});
    }
    if (hint.idea != HintIdea::Tactic) {
        return language.tr(idea_words[static_cast<std::size_t>(hint.idea)]);
    }
    if (const int moves = (hint.tactic.length + 1) / 2; is_mating(hint.tactic.motif) && moves > 1) {
        return moves <= longest_short_mate
                   ? language.plural("You can force mate in {} move.",
                                     "You can force mate in {} moves.", moves)
                   : language.plural(
                         "You can force mate, but it is long: {} move. Look for the first step.",
                         "You can force mate, but it is long: {} moves. Look for the first step.",
                         moves);
    }
    return language.tr(theme_words[static_cast<std::size_t>(theme_of(hint.tactic.motif))].idea);
}

}  // namespace ferz
