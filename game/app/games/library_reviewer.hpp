#pragma once

#include <atomic>
#include <deque>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_set>
#include <vector>

#include "analysis/game_review.hpp"
#include "store/library.hpp"
#include "store/saved_game.hpp"
#include "system/job.hpp"
#include "text/language.hpp"

namespace ferz {

struct ReviewedGame {
    GameSummary listed;
    GameReview review;
    /// The game with its notes, if the disk refused it.
    std::optional<SavedGame> unsaved;
};

/// Reviews the library's games on threads that give way to all else. Each game is filed as soon as
/// it is done, so the library itself tells where to go on after a restart or a kill.
class LibraryReviewer {
public:
    /// All the cores but one, within reason.
    static unsigned spare_threads();

    LibraryReviewer(Executor& executor, Library library, unsigned threads = spare_threads())
        : executor_(executor), library_(std::move(library)), most_threads_(threads) {}
    ~LibraryReviewer();

    /// Works through the listing's `to_review`, in place of any earlier listing's.
    void work_on(std::shared_ptr<const LibraryListing> listing, const Language& language);

    /// Leaves a game alone, because it is on the board and would be filed twice. 0 for none.
    void spare(GameIdentity game) { spared_ = game; }

    /// Does not wait.
    void stop();

    /// The games that are done since the last call.
    std::vector<ReviewedGame> take();

    /// Those that wait, and those in hand.
    std::size_t left() const;

private:
    void work(const std::stop_token& stop);
    std::optional<ReviewedGame> review(const GameSummary& listed, const Language& language,
                                       const std::stop_token& stop) const;

    Executor& executor_;
    Library library_;
    unsigned most_threads_;
    std::atomic<GameIdentity> spared_ = 0;

    mutable std::mutex mutex_;
    std::shared_ptr<const LibraryListing> listing_;
    Language language_;
    std::deque<std::size_t> waiting_;
    /// By digest, the games that were begun, which a listing made meanwhile may still ask for.
    std::unordered_set<std::uint64_t> begun_;
    std::size_t in_hand_ = 0;
    std::vector<ReviewedGame> done_;
    std::stop_source stop_;
    /// The workers that have not been told to stop, and have not run out of games.
    std::size_t working_ = 0;
    std::list<Job<>> workers_;
};

}  // namespace ferz
