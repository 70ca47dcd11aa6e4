#include "store/library_store.hpp"

#include <algorithm>

namespace ferz {
namespace {

/// The folder tells of files that come and go. Only a collection is ever changed where it lies.
std::vector<std::pair<Path, std::string>> stamps_to_watch(Storage& storage, const Path& folder) {
    constexpr std::size_t most_watched = 200;
    std::vector<std::pair<Path, std::string>> stamps{{folder, storage.facts(folder).stamp}};
    for (const std::string& name :
         pgn_names_in(storage, folder).value_or(std::vector<std::string>())) {
        if (!is_name_of_filed_game(name) && stamps.size() <= most_watched) {
            const Path path = folder / path_from(name);
            stamps.emplace_back(path, storage.facts(path).stamp);
        }
    }
    return stamps;
}

}  // namespace

LibraryStore::LibraryStore(Executor& executor, Path data_folder, Storage& storage, WallClock clock)
    : library_(std::move(data_folder), storage, std::move(clock)), job_(executor) {}

LibraryStore::~LibraryStore() {
    cancel_import();
    job_.stop_and_wait();
    for (const Change& change : changes_) {
        change(library_, {});
    }
}

void LibraryStore::refresh() {
    is_stale_ = true;
    start_next();
}

void LibraryStore::remove(GameSummary game, std::function<void(Stored<Deletion>)> done) {
    ask([chosen = std::move(game), then = std::move(done)](const Library& library, const Watch&) {
        return [then, outcome = library.remove(chosen)] { then(outcome); };
    });
}

void LibraryStore::restore(Deletion deletion, std::function<void(Stored<>)> done) {
    ask([cuts = std::move(deletion), then = std::move(done)](const Library& library, const Watch&) {
        return [then, outcome = library.restore(cuts)] { then(outcome); };
    });
}

void LibraryStore::import_games(GameSource source, std::function<void(ImportReport)> done) {
    if (import_stop_.stop_requested()) {
        import_stop_ = {};
    }
    ask([from = std::move(source), then = std::move(done), stop = import_stop_.get_token()](
            const Library& library, const Watch& watch) {
        return
            [then, report = library.import_games(from, {stop, watch.progress})] { then(report); };
    });
}

void LibraryStore::replace(const GameSummary& listed, const SavedGame& changed) {
    unfiled_.emplace_back(library_file_for(changed, original_of(listed)), listed.file);
    static_cast<void>(flush());
}

bool LibraryStore::poll() {
    std::optional<Round> round = job_.take();
    if (!round) {
        return false;
    }
    for (const StoreProblem& problem : round->listing->problems) {
        if (!listing_ || std::find(listing_->problems.begin(), listing_->problems.end(), problem) ==
                             listing_->problems.end()) {
            tell(problem);
        }
    }
    retired_ = std::exchange(listing_, std::move(round->listing));
    stamps_ = std::move(round->stamps);
    if (round->conclusion) {
        round->conclusion();
    }
    start_next();
    return true;
}

void LibraryStore::wait_for(std::chrono::milliseconds longest) const {
    if (is_busy()) {
        job_.wait_for(longest);
    }
}

void LibraryStore::wait() {
    while (is_busy()) {
        job_.wait_for(std::chrono::seconds(1));
        poll();
    }
}

bool LibraryStore::reload() {
    const bool changed =
        !is_busy() && std::any_of(stamps_.begin(), stamps_.end(), [this](const auto& entry) {
            return library_.storage().facts(entry.first).stamp != entry.second;
        });
    if (changed) {
        refresh();
    }
    return changed;
}

Stored<> LibraryStore::write_unsaved() {
    for (; !unfiled_.empty(); unfiled_.pop_front()) {
        const auto& [file, replaced] = unfiled_.front();
        if (Stored<> filed =
                put_in_library(library_.storage(), library_.data_folder(), file, replaced);
            !filed) {
            return filed;
        }
    }
    return {};
}

void LibraryStore::ask(Change change) {
    changes_.push_back(std::move(change));
    refresh();
}

void LibraryStore::start_next() {
    if (is_busy() || (changes_.empty() && !is_stale_)) {
        return;
    }
    Change next;
    if (!changes_.empty()) {
        next = std::move(changes_.front());
        changes_.pop_front();
    }
    is_stale_ = false;
    job_.start([library = library_, prepare = preparer_, change = std::move(next),
                old = std::move(retired_)](const Watch& watch) mutable {
        old.reset();
        Round round;
        if (change) {
            round.conclusion = change(library, watch);
        }
        round.stamps = stamps_to_watch(library.storage(), library_folder(library.data_folder()));
        LibraryListing listing = library.list(watch);
        if (prepare) {
            prepare(listing);
        }
        round.listing = std::make_shared<const LibraryListing>(std::move(listing));
        return round;
    });
}

}  // namespace ferz
