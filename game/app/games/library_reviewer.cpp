#include "app/games/library_reviewer.hpp"

#include <algorithm>
#include <utility>

#include "store/library_file.hpp"
#include "text/review_notes.hpp"

namespace ferz {
namespace {

std::uint64_t key_for_review(const GameSummary& game) {
    return game.digest ^ game.identity;
}

}  // namespace

unsigned LibraryReviewer::spare_threads() {
    return std::clamp(Executor::cores(), 2U, 9U) - 1;
}

LibraryReviewer::~LibraryReviewer() {
    stop();
    std::ranges::for_each(workers_, &Job<>::stop_and_wait);
}

void LibraryReviewer::work_on(std::shared_ptr<const LibraryListing> listing,
                              const Language& language) {
    const std::scoped_lock lock(mutex_);
    listing_ = std::move(listing);
    language_ = language;
    waiting_.clear();
    for (const std::size_t index : listing_->survey.to_review) {
        const GameSummary& game = listing_->games[index];
        if (game.identity != spared_ && !begun_.contains(key_for_review(game))) {
            waiting_.push_back(index);
        }
    }
    workers_.remove_if([](const Job<>& worker) { return worker.is_done(); });
    for (; working_ < std::min<std::size_t>(most_threads_, waiting_.size()); ++working_) {
        workers_.emplace_back(executor_, Priority::Low)
            .start([this, stop = stop_.get_token()](const Watch& /*watch*/) { work(stop); });
    }
}

void LibraryReviewer::stop() {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
    listing_.reset();
    std::exchange(stop_, {}).request_stop();
    working_ = 0;
}

std::vector<ReviewedGame> LibraryReviewer::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(done_, {});
}

std::size_t LibraryReviewer::left() const {
    const std::scoped_lock lock(mutex_);
    return waiting_.size() + in_hand_;
}

void LibraryReviewer::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!waiting_.empty() && !stop.stop_requested()) {
        const GameSummary listed = listing_->games[waiting_.front()];
        const Language language = language_;
        waiting_.pop_front();
        begun_.insert(key_for_review(listed));
        ++in_hand_;
        lock.unlock();
        std::optional<ReviewedGame> reviewed = review(listed, language, stop);
        lock.lock();
        --in_hand_;
        if (reviewed) {
            done_.push_back(*std::move(reviewed));
        } else if (stop.stop_requested() || listed.identity == spared_) {
            begun_.erase(key_for_review(listed));
        }
    }
    working_ -= stop.stop_requested() ? 0 : 1;
}

std::optional<ReviewedGame> LibraryReviewer::review(const GameSummary& listed,
                                                    const Language& language,
                                                    const std::stop_token& stop) const {
    ListedGame game = library_.read(listed, {stop});
    if (!game) {
        return std::nullopt;
    }
    Searcher searcher(analysis_hash_megabytes);
    Analyst analyst(searcher, stop);
    std::optional<GameReview> judged =
        review_game(analyst, game->tree, {.ratings = ratings_in(game->tags)});
    // The game may have been opened or deleted in the meantime.
    if (!judged || listed.identity == spared_ || !library_.read(listed, {stop})) {
        return std::nullopt;
    }
    const CoachWords words(language);
    annotate(game->tree, *judged, listed.player ? words.addressing(*listed.player) : words);

    std::optional<SavedGame> saved = from_stored_pgn(*game);
    if (!saved) {
        saved = from_plain_pgn(*std::move(game), listed.started);
    }
    if (put_in_library(library_.storage(), library_.data_folder(),
                       library_file_for(*saved, original_of(listed)), listed.file)) {
        saved.reset();
    }
    return ReviewedGame{listed, *std::move(judged), std::move(saved)};
}

}  // namespace ferz
