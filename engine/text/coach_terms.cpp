#include <array>
#include <cmath>

#include "text/coach_words.hpp"

namespace ferz {
namespace {

struct ThemeWords {
    const char* title;
    const char* idea;
};

// In the order of Theme. A hint never leads to the last three.
constexpr std::array theme_words{
    ThemeWords{mark_tr("Checkmate"), mark_tr("You can force mate. Look at every check.")},
    ThemeWords{mark_tr("Back-rank mate"), mark_tr("You can force mate on the back rank.")},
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
};
static_assert(idea_words.size() == static_cast<std::size_t>(HintIdea::MovePiece) + 1);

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

std::string idea_text(const Language& language, const Hint& hint) {
    if (hint.idea != HintIdea::Tactic) {
        return language.tr(idea_words[static_cast<std::size_t>(hint.idea)]);
    }
    return language.tr(theme_words[static_cast<std::size_t>(theme_of(hint.tactic.motif))].idea);
}

}  // namespace ferz
