#include "app/games/review_all.hpp"

#include <algorithm>

namespace ferz {
namespace {

constexpr Millis review_all_interval{500};

}  // namespace

void ReviewAll::start() {
    chosen_.reset();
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
    services_.pulse.wake_in(Millis{0});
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

void ReviewAll::update() {
    practice_.update();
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
    practice_.take(game);
}

void ReviewAll::finish() {
    stop();
    practice_.catch_up();  // A name may have been claimed while its game was in hand.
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
