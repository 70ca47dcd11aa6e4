#include "company/counsel.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "analysis/board_facts.hpp"
#include "analysis/verdicts.hpp"
#include "text/coach_phrases.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

/// From here on a player is told of every blunder, however deep or quiet.
constexpr int rating_that_sees_all = 1800;

std::vector<const char*> questions_for(Theme danger) {
    switch (danger) {
        case Theme::Mate:
        case Theme::BackRank:
        case Theme::MateThreat:
            return {mark_tr("Before you move: is your king safe?"),
                    mark_tr("Which checks could your opponent give next?")};
        case Theme::HangingPiece:
        case Theme::Exchange:
            return {mark_tr("Before you move: is every one of your pieces safe?"),
                    mark_tr("What could your opponent take next?"),
                    mark_tr("Look at your pieces one by one. Is any under attack?")};
        case Theme::Fork:
        case Theme::DoubleAttack:
            return {mark_tr("Could your opponent attack two things with one move?")};
        case Theme::Pin:
        case Theme::Skewer:
            return {mark_tr("Which of your pieces stand on one line?")};
        case Theme::DiscoveredAttack:
            return {mark_tr("What would open up if an enemy piece stepped aside?")};
        case Theme::Promotion:
            return {mark_tr("How close are your opponent's pawns to promotion?")};
        default:
            return {mark_tr("If your opponent could move again, what would the move be?")};
    }
}

std::string what_is_at_stake(const Language& language, const Judgement& blunder, bool is_even) {
    const Cause* cause = blunder.causes.empty() ? nullptr : &blunder.causes.front();
    if (cause == nullptr || is_positional(cause->tactic.motif)) {
        return language.tr("That move makes your position much worse.");
    }
    if (cause->missed && is_mating(cause->tactic.motif)) {
        return language.tr("There was a checkmate for you here. Can you find it?");
    }
    if (cause->missed) {
        return is_even ? language.tr("You have something much stronger here.")
                       : language.tr("A good chance is about to slip by.");
    }
    if (is_mating(cause->tactic.motif)) {
        return is_even ? language.tr("That move puts your king in danger.")
                       : language.tr("Look at your king after that move.");
    }
    if (is_plain_capture(cause->tactic.motif)) {
        return is_even
                   ? language.sentence("After that move your {piece} can be taken.",
                                       {{"piece", piece_name(language, cause->tactic.target.type)}})
                   : language.tr("See what your opponent can take now.");
    }
    return cause->tactic.motif == Motif::Stalemate
               ? language.tr("That move lets the win slip into a draw.")
               : language.tr("Your opponent has a strong answer to that.");
}

const char* method_against_a_bare_king(const Position& position, Color side) {
    const Bitboard own = position.pieces(side);
    if (several(own & (position.pieces(Queen) | position.pieces(Rook)))) {
        return mark_tr(
            "Use two heavy pieces as a ladder: one guards a line, and the other checks on the "
            "next, until the king is at the edge.");
    }
    if ((own & position.pieces(Queen)) != 0) {
        return mark_tr(
            "Checks alone will not do it. Shut the king in at the edge with your queen, leave him "
            "a move, and then bring up your own king.");
    }
    if ((own & position.pieces(Rook)) != 0) {
        return mark_tr(
            "Fence the king in with your rook, and bring up your own king. Check when the kings "
            "face each other.");
    }
    return (own & position.pieces(Pawn)) != 0
               ? mark_tr("You need a queen. Walk a pawn forward, with your king beside it.")
               : mark_tr(
                     "Drive the king to a corner with all your pieces together, your own king "
                     "too.");
}

}  // namespace

const char* coach_name(const Language& language) {
    return language.tr("Sophia the Owl");
}

bool is_within_sight(const Tactic& tactic, int rating) {
    const int plies = rating < 800 ? 1 : rating < 1400 ? 3 : 5;
    return rating >= rating_that_sees_all || is_plain_capture(tactic.motif) ||
           (!is_positional(tactic.motif) && tactic.length <= plies);
}

bool could_have_seen(const Judgement& judgement) {
    return judgement.rating >= rating_that_sees_all || drops_piece(judgement) ||
           std::ranges::any_of(judgement.causes, [&](const Cause& cause) {
               return is_within_sight(cause.tactic, judgement.rating);
           });
}

std::string blunder_warning(const Language& language, const Judgement& blunder, std::size_t stops) {
    constexpr std::array openers{mark_tr("One moment."), mark_tr("Let us not hurry."),
                                 mark_tr("Have another look."), mark_tr("May I stop you here?"),
                                 mark_tr("This is worth a second thought.")};
    return as_paragraph({language.tr(openers.at(stops % openers.size())),
                         what_is_at_stake(language, blunder, stops % 2 == 0)});
}

const char* question_about(Theme danger, std::size_t times_asked) {
    const std::vector<const char*> questions = questions_for(danger);
    return times_asked < questions.size() ? questions[times_asked] : nullptr;
}

const char* method_for(const Position& position) {
    constexpr int plies_of_no_progress = 10;
    const Color side = position.side_to_move();
    if (position.halfmove_clock() < plies_of_no_progress ||
        material_lead(position, side) < worth(Rook)) {
        return nullptr;
    }
    if (!several(position.pieces(~side))) {
        return method_against_a_bare_king(position, side);
    }
    for (const Square pawn : Squares(position.pieces(side) & position.pieces(Pawn))) {
        if (is_passed_pawn(position, pawn)) {
            return mark_tr(
                "You are far ahead, and you have a passed pawn. Guard it, and walk it on to become "
                "a queen.");
        }
    }
    return officers_of(position, ~side) != 0
               ? mark_tr(
                     "You are far ahead. Bring every piece into play, and offer equal trades: the "
                     "fewer defenders, the easier the win.")
               : mark_tr(
                     "You are far ahead. Stop the enemy pawns and take them, but always leave the "
                     "other side a move.");
}

}  // namespace ferz
