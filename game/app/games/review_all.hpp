#pragma once

#include <memory>
#include <span>

#include "app/games/library_practice.hpp"
#include "app/games/library_reviewer.hpp"
#include "app/play/current_game.hpp"

namespace ferz {

/// Has the library's games reviewed in the background, from when the player asks until all are
/// done, however many restarts that takes.
class ReviewAll {
public:
    ReviewAll(const Services& services, const CurrentGame& game, LibraryStore& library,
              LibraryChoicesFile& choices, PracticeStore& practice)
        : services_(services),
          game_(game),
          library_(library),
          choices_(choices),
          practice_(services, library, choices, practice),
          reviewer_(services.executor, library.library()) {}

    void start();
    /// These games in place of the player's, until they are done or the window is closed.
    void start(std::span<const GameSummary* const> games);
    /// In the same way, the newest of the player's that have no review.
    void start_latest(std::size_t count);
    void stop();
    bool is_on() const { return chosen_ || choices_.value().reviews_all; }

    /// The games that there are to learn from, and those of them that have no review.
    std::size_t total() const;
    std::size_t left() const;

    void on_event(const GameEvent& event);
    void update();

private:
    std::shared_ptr<const LibraryListing> wanted() const {
        return chosen_ ? chosen_ : library_.listing();
    }
    void adopt(const ReviewedGame& game);
    void finish();

    const Services& services_;
    const CurrentGame& game_;
    LibraryStore& library_;
    LibraryChoicesFile& choices_;
    LibraryPractice practice_;
    /// Null for the player's own games.
    std::shared_ptr<const LibraryListing> chosen_;
    /// The one that the reviewer works on; null while it rests.
    std::shared_ptr<const LibraryListing> listing_;
    bool has_asked_for_listing_ = false;

    LibraryReviewer reviewer_;
};

}  // namespace ferz
