#include "store/library_reviewer.hpp"

#include <algorithm>
#include <utility>

#include "store/library_file.hpp"
#include "system/thread_priority.hpp"
#include "text/review_notes.hpp"

namespace ferz {
namespace {

std::uint64_t key_for_review(const GameSummary& game) {
    return game.digest ^ game.identity;
}

}  // namespace

unsigned LibraryReviewer::spare_threads() {
    return std::clamp(std::thread::hardware_concurrency(), 2U, 9U) - 1;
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
    workers_.remove_if([](const Worker& worker) { return worker.is_done; });
    auto working = static_cast<std::size_t>(std::count_if(
        workers_.begin(), workers_.end(),
        [](const Worker& worker) { return !worker.thread.get_stop_token().stop_requested(); }));
    for (; working < std::min<std::size_t>(most_threads_, waiting_.size()); ++working) {
        Worker& worker = workers_.emplace_back();
        worker.thread =
            std::jthread([this, &worker](const std::stop_token& stop) { work(worker, stop); });
    }
}

void LibraryReviewer::stop() {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
    listing_.reset();
    for (Worker& worker : workers_) {
        worker.thread.request_stop();
    }
}

std::vector<ReviewedGame> LibraryReviewer::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(done_, {});
}

std::size_t LibraryReviewer::left() const {
    const std::scoped_lock lock(mutex_);
    return waiting_.size() + in_hand_;
}

void LibraryReviewer::work(Worker& self, const std::stop_token& stop) {
    lower_priority_of_this_thread();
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
    self.is_done = true;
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
    if (put_in_library(library_.disk(), library_.data_folder(),
                       library_file_for(*saved, original_of(listed)), listed.file)) {
        saved.reset();
    }
    return ReviewedGame{listed, *std::move(judged), std::move(saved)};
}

}  // namespace ferz
