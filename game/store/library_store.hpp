#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "store/library.hpp"
#include "store/library_file.hpp"
#include "store/store.hpp"
#include "system/job.hpp"

namespace ferz {

/// The library for a window. No call waits: the work is done in turn on another thread, and `poll`
/// takes in what came of it. Nothing is read until the first `refresh`.
class LibraryStore : public Store {
public:
    /// Runs on the other thread, on each new listing.
    using Preparer = std::function<void(LibraryListing&)>;

    LibraryStore(Executor& executor, Path data_folder, Storage& storage = local_disk(),
                 WallClock clock = system_wall_time);
    LibraryStore(const LibraryStore&) = delete;
    LibraryStore& operator=(const LibraryStore&) = delete;
    /// Finishes the deletions that were asked for.
    ~LibraryStore() override;

    const Library& library() const { return library_; }

    /// Null until the first has been made.
    const std::shared_ptr<const LibraryListing>& listing() const { return listing_; }

    void prepare_with(Preparer preparer) { preparer_ = std::move(preparer); }

    /// Has the listing made again. From then on it follows the disk.
    void refresh();

    // Each calls `done` from `poll`, when the listing shows what it did.
    void remove(GameSummary game, std::function<void(Stored<Deletion>)> done);
    void restore(Deletion deletion, std::function<void(Stored<>)> done);
    void import_games(GameSource source, std::function<void(ImportReport)> done);
    /// The import's `done` is still called, with what it had added.
    void cancel_import() { import_stop_.request_stop(); }

    /// Files a changed game in place of the one that was listed.
    void replace(const GameSummary& listed, const SavedGame& changed);

    /// True if there is a new listing.
    bool poll();
    bool is_busy() const { return job_.is_pending(); }
    float progress() const { return job_.progress(); }
    void wait_for(std::chrono::milliseconds longest) const;
    /// Polls until nothing is left to do.
    void wait();

    bool has_unsaved() const override { return !unfiled_.empty(); }
    bool reload() override;

private:
    /// Does the slow part, and returns what is then to be done on the window's thread.
    using Change = std::function<std::function<void()>(const Library&, const Watch&)>;
    /// Paths with their stamps.
    using Stamps = std::vector<std::pair<Path, std::string>>;

    struct Round {
        std::function<void()> conclusion;
        std::shared_ptr<const LibraryListing> listing;
        Stamps stamps;
    };

    Stored<> write_unsaved() override;
    void ask(Change change);
    void start_next();

    Library library_;
    Preparer preparer_;
    std::shared_ptr<const LibraryListing> listing_;
    /// The listing before, which the other thread frees, because a long one takes a while.
    std::shared_ptr<const LibraryListing> retired_;
    Stamps stamps_;
    bool is_stale_ = false;
    std::deque<Change> changes_;
    std::deque<std::pair<LibraryFile, std::string>> unfiled_;
    std::stop_source import_stop_;
    Job<Round> job_;
};

}  // namespace ferz
