#include "app/games/review_all.hpp"

#include <algorithm>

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

}  // namespace

void ReviewAll::start() {
    choices_.edit([](LibraryChoices& choices) { choices.reviews_all = true; });
    services_.pulse.wake_in(Millis{0});
}

void ReviewAll::stop() {
    choices_.edit([](LibraryChoices& choices) { choices.reviews_all = false; });
    library_.refresh();
    services_.pulse.wake_in(Millis{0});
}

std::size_t ReviewAll::total() const {
    return library_.listing() ? library_.listing()->survey.to_study : 0;
}

std::size_t ReviewAll::left() const {
    if (listing_) {
        return std::min(reviewer_.left(), total());
    }
    return library_.listing() ? library_.listing()->survey.to_review.size() : 0;
}

void ReviewAll::on_event(const GameEvent& event) {
    if (event.kind == GameEvent::Kind::Started || event.kind == GameEvent::Kind::Ended) {
        reviewer_.spare(identity_of(game_.pgn()));
    }
}

void ReviewAll::update() {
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
    if (listing_ != library_.listing()) {
        listing_ = library_.listing();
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
