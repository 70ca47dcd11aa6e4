#include "coach/puzzle_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/board_facts.hpp"
#include "analysis/positional.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

struct PuzzleThemeWords {
    const char* title;
    std::string_view lesson;
};

constexpr std::array<PuzzleThemeWords, puzzle_theme_count> puzzle_theme_words{{
    {mark_tr("Saved by stalemate"), "avoiding-stalemate"},
    {mark_tr("Under-promotion"), "promotion-tactics"},
    {mark_tr("Zugzwang"), "opposition"},
    {mark_tr("Pawn endings"), "key-squares"},
    {mark_tr("Endings with pieces"), "rook-against-pawn"},
    {mark_tr("Perpetual check"), "perpetual-check"},
    {mark_tr("Stopping a mate"), "stopping-mate"},
    {mark_tr("Saving a piece"), "meeting-threats"},
    {mark_tr("Mate on the back rank"), "back-rank"},
    {mark_tr("Double check"), "double-check"},
    {mark_tr("Decoy"), "decoy"},
    {mark_tr("Overload"), "overload"},
    {mark_tr("Deflection"), "deflection"},
    {mark_tr("In-between move"), "in-between-move"},
    {mark_tr("Interference"), "removing-the-defender"},
    {mark_tr("X-ray"), "counting"},
    {mark_tr("Clearance"), "discovered-attack"},
    {mark_tr("Mate in one"), "checkmate"},
    {mark_tr("Mate in two"), "mate-in-two"},
    {mark_tr("Mate in three or more"), "mate-in-three"},
    {mark_tr("Removing the defender"), "removing-the-defender"},
    {mark_tr("Trapped piece"), "trapped-piece"},
    {mark_tr("Promoting a pawn"), "promotion-tactics"},
    {mark_tr("Skewer"), "skewer"},
    {mark_tr("Discovered attack"), "discovered-attack"},
    {mark_tr("Pin"), "pin"},
    {mark_tr("Fork"), "fork"},
    {mark_tr("Double attack"), "double-attack"},
    {mark_tr("A winning exchange"), "counting"},
    {mark_tr("An unguarded piece"), "free-pieces"},
    {mark_tr("Any mate"), "mate-in-two"},
    {mark_tr("Any defence"), "meeting-threats"},
}};
static_assert(puzzle_theme_words.back().title != nullptr);

/// For the themes that the coach has no sentence for.
const char* theme_point(const Language& language, PuzzleTheme theme, const Line& line) {
    switch (theme) {
        case PuzzleTheme::Stalemate:
            return language.tr(
                "If your opponent takes, you have no move left. That is stalemate, and a draw.");
        case PuzzleTheme::UnderPromotion:
            return std::ranges::count(line.moves(), Knight, &Move::promotion) > 0
                       ? language.tr(
                             "You made a knight, because it gives check where a queen does not.")
                       : language.tr("With a new queen, the game would have ended in stalemate.");
        case PuzzleTheme::Zugzwang:
            return language.tr(
                "This is zugzwang. Your opponent would hold by passing, but has to move, and every "
                "move loses.");
        case PuzzleTheme::Interference:
            return language.tr("A guard's line was cut, and you took the piece that it guarded.");
        case PuzzleTheme::XRay:
            return language.tr(
                "Your piece backed the blow right through a piece of your opponent's.");
        case PuzzleTheme::Clearance:
            return language.tr("Your first move made way for another piece, and lost no time.");
        case PuzzleTheme::PerpetualCheck:
            return language.tr("The king cannot hide from your checks, so the game is a draw.");
        case PuzzleTheme::StoppingMate:
            return language.tr("Mate in one was threatened. Every other move loses.");
        case PuzzleTheme::SavingPiece:
            return language.tr("Your opponent threatened to win material. Every other move loses.");
        case PuzzleTheme::DoubleCheck:
            return language.tr("Two pieces gave check at once, so only the king could move.");
        case PuzzleTheme::Decoy:
            return language.tr(
                "Your sacrifice drew a piece onto the square where you could attack it.");
        case PuzzleTheme::InBetweenMove:
            return language.tr("You did not take back at once: you made a stronger move first.");
        default:
            return "";
    }
}

/// What the last move of an ending achieves, if the coach has a word for it.
std::string ending_point(const CoachWords& words, const Line& line) {
    const Line last = line.from(line.size() - 1);
    std::vector<Tactic> tactics = aims_of(last);
    std::erase_if(tactics, [](const Tactic& aim) { return aim.motif != Motif::Opposition; });
    if (tactics.empty()) {
        tactics = find_tactics(last);
    }
    return tactics.empty() ? "" : words.point(last, tactics.front());
}

}  // namespace

Task task_of(const PuzzleLine& puzzle) {
    return task_of(Problem{puzzle.start(), puzzle.solution, puzzle.lead_in});
}

const char* puzzle_theme_title(const Language& language, PuzzleTheme theme) {
    return language.tr(puzzle_theme_words[static_cast<std::size_t>(theme)].title);
}

std::string_view lesson_for(PuzzleTheme theme) {
    return puzzle_theme_words[static_cast<std::size_t>(theme)].lesson;
}

std::string puzzle_prompt(const Language& language, const PuzzleLine& puzzle, PuzzleThemes themes) {
    const bool is_white = puzzle.start().side_to_move() == White;
    if (themes.is_exact_ending() && !themes.has(PuzzleTheme::Defence)) {
        return is_white ? language.tr("White to move. Find the only way to win.")
                        : language.tr("Black to move. Find the only way to win.");
    }
    if (themes.is_exact_ending() || themes.has(PuzzleTheme::PerpetualCheck)) {
        return is_white ? language.tr("White is in trouble. Find the way to a draw.")
                        : language.tr("Black is in trouble. Find the way to a draw.");
    }
    if (themes.has(PuzzleTheme::Defence)) {
        return is_white ? language.tr("White to move. See the threat, and find the only defence.")
                        : language.tr("Black to move. See the threat, and find the only defence.");
    }
    if (!themes.has(PuzzleTheme::Mate)) {
        return is_white ? language.tr("White to move and win material.")
                        : language.tr("Black to move and win material.");
    }
    const std::size_t moves = (puzzle.solution.size() + 1) / 2;
    return is_white ? language.plural("White mates in {} move.", "White mates in {} moves.", moves)
                    : language.plural("Black mates in {} move.", "Black mates in {} moves.", moves);
}

std::string puzzle_point(const CoachWords& words, const PuzzleLine& puzzle, PuzzleThemes themes,
                         std::optional<PuzzleTheme> sought) {
    const Language& language = words.language();
    const Line line = puzzle.answering();
    std::string point = sought && themes.has(*sought) ? theme_point(language, *sought, line) : "";
    if (point.empty()) {
        point = theme_point(language, themes.all().front(), line);
    }
    if (themes.is_exact_ending()) {
        point = point.empty() ? ending_point(words.addressing(line.attacker()), line) : point;
        return point + (point.empty() ? "" : " ") +
               (themes.has(PuzzleTheme::Defence) ? language.tr("Any other move would have lost.")
                                                 : language.tr("No other move would have won."));
    }
    const std::vector<Tactic> tactics = find_tactics(line);
    if (point.empty() && !tactics.empty()) {
        point = words.addressing(line.attacker()).point(line, tactics.front());
    }
    return point;
}

}  // namespace ferz
