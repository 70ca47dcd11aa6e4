#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "play/game_record.hpp"
#include "store/store.hpp"

namespace ferz {

struct StoreNews {
    /// Each is handed out once.
    std::vector<StoreProblem> problems;
    /// Saving had failed, and everything has been saved after all.
    bool recovered = false;
    /// Another window or an editor has changed what some store holds.
    bool changed = false;
};

/// All the stores of one window, for the application to ask as one.
class Stores {
public:
    /// Between attempts after a failure, and between looks at the disk.
    static constexpr std::chrono::seconds interval{3};

    /// The store must outlive every later call.
    void add(Store& store) { stores_.push_back(&store); }

    /// For each frame. Writes what is unsaved, retries what has failed when that is due, and takes
    /// in what has changed on disk.
    StoreNews update(Instant now);

    /// Takes in what is on disk now.
    void reload();

    /// When a retry is due. An idle window is not woken just to look at the disk.
    std::optional<Instant> next_update() const;

    std::size_t unsaved_count() const;
    bool has_unsaved() const { return unsaved_count() > 0; }

    /// Why something is unsaved, for as long as that lasts and trying again may help.
    std::optional<StoreProblem> failure() const;

    /// A last attempt, on quitting. Returns why each store that is still unsaved is so.
    std::vector<StoreProblem> finish();

private:
    std::optional<StoreProblem> first_failure() const;

    std::vector<Store*> stores_;
    std::optional<Instant> due_;
    /// Since when another program has held a file. For a while that is no news.
    std::optional<Instant> held_since_;
    bool is_held_long_ = false;
    bool was_failing_ = false;
};

}  // namespace ferz
