#include "company/consolation.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "analysis/board_facts.hpp"
#include "company/occasions.hpp"
#include "text/coach_phrases.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

struct Deed {
    Occasion occasion;
    const char* english;
};

// As the opponent saw them, the best first.
constexpr std::array deeds{
    Deed{Occasion::LosesQueen, mark_tr("You did well to win the queen on move {number}.")},
    Deed{Occasion::YouPromote, mark_tr("You took a pawn all the way to promotion.")},
    Deed{Occasion::LosesPiece, mark_tr("You did well to take the {piece} on move {number}.")},
    Deed{Occasion::YouCastle, mark_tr("You remembered to castle, on move {number}.")},
    Deed{Occasion::LosesPawn, mark_tr("You saw a pawn to be won on move {number}, and won it.")},
};

/// Whether the side has just moved, and is or will be two pawns behind.
bool is_behind_after(const Position& position, Color side) {
    return position.side_to_move() != side &&
           material_lead(position, side) - best_grab(position).gain <= -2 * worth(Pawn);
}

/// The side's own moves before it first fell two pawns behind.
int moves_held_level(const GameTree& tree, const std::vector<NodeId>& path, Color side) {
    int moves = 0;
    for (const NodeId node : path) {
        const Position& position = tree.position(node);
        if (is_behind_after(position, side)) {
            break;
        }
        moves += position.side_to_move() != side ? 1 : 0;
    }
    return moves;
}

bool opened_in_the_centre(const GameTree& tree, const std::vector<NodeId>& path, Color side) {
    for (std::size_t ply = 0; ply < std::min<std::size_t>(path.size(), 4); ++ply) {
        const Square to = tree.move(path[ply]).to();
        if (tree.position(path[ply]).piece_on(to) == make_piece(side, Pawn) &&
            contains(bit(D4) | bit(E4) | bit(D5) | bit(E5), to)) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::string thing_done_well(const Language& language, const GameTree& tree, Color side) {
    constexpr int moves_worth_a_word = 10;
    const std::vector<NodeId> path = tree.path_to(tree.line_end());
    auto best = deeds.end();
    std::string words;
    for (const NodeId node : path) {
        // A piece that was taken just before the loss may have been the bait.
        const bool is_last = tree.step(node, 3) == tree.step(node, 4);
        for (const Happening& happening : happenings_at(tree, node, ~side)) {
            const auto deed =
                std::ranges::find(deeds.begin(), best, happening.occasion, &Deed::occasion);
            if (deed != best && !is_last) {
                best = deed;
                words = language.sentence(
                    deed->english, {{"number", tree.position(tree.parent(node)).fullmove_number()},
                                    {"piece", happening.piece == NoPieceType
                                                  ? Noun()
                                                  : piece_name(language, happening.piece)}});
            }
        }
    }
    if (!words.empty()) {
        return words;
    }
    if (const int moves = moves_held_level(tree, path, side); moves >= moves_worth_a_word) {
        return language.plural("You kept your pieces safe for {} move.",
                               "You kept your pieces safe for {} moves.", moves);
    }
    // A good first move is no good beginning if a piece was given away right after it.
    const auto beginning = std::span(path).first(std::min<std::size_t>(path.size(), 10));
    const bool fell_behind_at_once = std::ranges::any_of(
        beginning, [&](NodeId node) { return is_behind_after(tree.position(node), side); });
    return opened_in_the_centre(tree, path, side) && !fell_behind_at_once
               ? language.tr("You began well, with a pawn in the centre.")
               : "";
}

std::string consolation(const Language& language, const GameRecord& game, Color loser) {
    constexpr std::array kind_words{
        mark_tr("Every strong player has lost many games."),
        mark_tr("Do not lose heart: a lost game teaches the most."),
        mark_tr("This one went the other way. It happens to everyone.")};
    return as_paragraph({language.tr(kind_words.at(game.seed % kind_words.size())),
                         thing_done_well(language, game.tree, loser)});
}

}  // namespace ferz
