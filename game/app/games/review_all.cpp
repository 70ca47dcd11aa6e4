#include "app/games/review_all.hpp"

#include <algorithm>

#include "insights/played_game.hpp"

namespace ferz {
namespace {

constexpr Millis review_all_interval{500};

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

void ReviewAll::start() {
    choices_.edit([](LibraryChoices& choices) { choices.reviews_all = true; });
    services_.pulse.wake_in(Millis{0});
}

void ReviewAll::start(std::span<const GameSummary* const> games) {
    LibraryListing chosen;
    chosen.survey.to_study = games.size();
    for (const GameSummary* game : games) {
        if (!game->is_reviewed) {
            chosen.survey.to_review.push_back(chosen.games.size());
            chosen.games.push_back(*game);
        }
    }
    chosen_ = std::make_shared<const LibraryListing>(std::move(chosen));
    start();
}

void ReviewAll::start_latest(std::size_t count) {
    const std::shared_ptr<const LibraryListing> listing = library_.listing();
    std::vector<const GameSummary*> games;
    games.reserve(listing->survey.to_review.size());
    for (const std::size_t index : listing->survey.to_review) {
        games.push_back(&listing->games[index]);
    }
    start(std::span(games).first(std::min(count, games.size())));
}

void ReviewAll::stop() {
    chosen_.reset();
    choices_.edit([](LibraryChoices& choices) { choices.reviews_all = false; });
    library_.refresh();
    services_.pulse.wake_in(Millis{0});
}

std::size_t ReviewAll::total() const {
    return wanted() ? wanted()->survey.to_study : 0;
}

std::size_t ReviewAll::left() const {
    if (listing_) {
        return std::min(reviewer_.left(), total());
    }
    return wanted() ? wanted()->survey.to_review.size() : 0;
}

void ReviewAll::on_event(const GameEvent& event) {
    if (event.kind == GameEvent::Kind::Started || event.kind == GameEvent::Kind::Ended) {
        reviewer_.spare(identity_of(game_.pgn()));
    }
}

void ReviewAll::catch_up() {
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

void ReviewAll::update() {
    catch_up();
    // Asked before the results are taken, so that the last of them is not left behind.
    const bool is_through = listing_ && reviewer_.left() == 0;
    for (const ReviewedGame& game : reviewer_.take()) {
        adopt(game);
    }
    // On a full disk, reviews would only pile up in memory.
    if (!is_on() || library_.has_unsaved()) {
        if (std::exchange(listing_, nullptr)) {
            reviewer_.stop();
        }
        has_asked_for_listing_ = false;
        return;
    }
    services_.pulse.wake_in(review_all_interval);
    if (!std::exchange(has_asked_for_listing_, true)) {
        library_.refresh();
    }
    if (library_.is_busy()) {
        return;
    }
    if (listing_ != wanted()) {
        listing_ = wanted();
        reviewer_.work_on(listing_, services_.language());
    } else if (is_through) {
        finish();
    }
}

void ReviewAll::adopt(const ReviewedGame& game) {
    if (game.unsaved) {
        library_.replace(game.listed, *game.unsaved);
    }
    if (game.listed.player && is_recent(game.listed, *library_.listing())) {
        practice_.edit([review = game.review, side = *game.listed.player,
                        played = game.listed.started, now = services_.pulse.wall()](
                           PracticeBook& book) { book.add_game(review, side, now, played); });
    }
}

void ReviewAll::finish() {
    stop();
    is_behind_ = true;  // A name may have been claimed while its game was in hand.
    // In the middle of a game, the news can wait.
    if (services_.navigator.tab() != Tab::Games) {
        return;
    }
    const Language& language = services_.language();
    const bool has_spared = std::ranges::any_of(
        listing_->survey.to_review, [&, on_board = identity_of(game_.pgn())](std::size_t index) {
            return listing_->games[index].identity == on_board;
        });
    services_.notices.post({has_spared ? language.tr("The games are reviewed, except the one on "
                                                     "the board. Its review is on the Play tab.")
                                       : language.tr("The games are reviewed."),
                            Tone::Good});
}

}  // namespace ferz
