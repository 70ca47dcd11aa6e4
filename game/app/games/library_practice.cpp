#include "app/games/library_practice.hpp"

#include "insights/played_game.hpp"

namespace ferz {
namespace {

/// Mistakes from further back are no longer the player's, and would bury those that are.
constexpr std::size_t practised_games = 200;

bool is_recent(const GameSummary& game, const LibraryListing& listing) {
    std::size_t later = 0;
    for (const GameSummary& other : listing.games) {
        if (other.started <= game.started || (other.player && ++later >= practised_games)) {
            break;
        }
    }
    return later < practised_games;
}

/// From the notes that a review left in the game.
GameMistakes noted_mistakes(const PgnGame& game, const GameSummary& listed, WallTime now) {
    const GameTree& tree = game.tree;
    GameMistakes mistakes{tree.position(tree.line_end()), *listed.player, listed.started};
    const ReviewedPlay play = annotated_play(game, mistakes.side).value_or(ReviewedPlay{});
    for (const PlayerFault& fault : play.faults) {
        const NodeId asked = tree.step(GameTree::root, fault.ply - 1);
        if (fault.loss >= mistake_loss && fault.better) {
            mistakes.cards.push_back(
                {tree.position(asked), tree.move(tree.step(asked, 1)), fault.better, 0, now});
        }
        if (fault.loss >= mistake_loss && fault.theme) {
            mistakes.costs.push_back({*fault.theme, 1, fault.loss});
        }
    }
    return mistakes;
}

}  // namespace

void LibraryPractice::take(const ReviewedGame& game) {
    if (game.listed.player && is_recent(game.listed, *library_.listing())) {
        practice_.edit([review = game.review, side = *game.listed.player,
                        played = game.listed.started, now = services_.pulse.wall()](
                           PracticeBook& book) { book.add_game(review, side, now, played); });
    }
}

void LibraryPractice::update() {
    if (const auto found = services_.pulse.await(catching_up_); found && !found->empty()) {
        practice_.edit([games = *found](PracticeBook& book) {
            for (const GameMistakes& game : games) {
                book.add_game(game);
            }
        });
    }
    if (practised_names_ != choices_.value().names) {
        practised_names_ = choices_.value().names;
        is_behind_ = true;  // The library now makes a listing that knows of them.
    } else if (is_behind_ && library_.listing() && !library_.is_busy()) {
        is_behind_ = false;
        catching_up_.start([library = library_.library(), listing = library_.listing(),
                            now = services_.pulse.wall()](const Watch& watch) {
            std::vector<GameMistakes> games;
            for (const GameSummary& listed : listing->games) {
                if (listed.player && !listed.computer && listed.is_reviewed && listed.counts() &&
                    is_recent(listed, *listing)) {
                    if (const ListedGame game = library.read(listed, watch)) {
                        games.push_back(noted_mistakes(*game, listed, now));
                    }
                }
            }
            return games;
        });
    }
    if (catching_up_.is_pending() || (is_behind_ && library_.listing())) {
        services_.pulse.await_work();
    }
}

}  // namespace ferz
