#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "system/disk.hpp"

namespace ferz {

/// Something that Ferz keeps on disk. A change that cannot be written stays in the store, and
/// `Stores` has it tried again.
class Store {
public:
    Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    virtual ~Store() = default;

    virtual bool has_unsaved() const = 0;

    /// Takes in what has been changed on disk. True if the store's content may differ now.
    virtual bool reload() = 0;

    /// Writes what is unsaved.
    Stored<> flush() {
        Stored<> outcome = write_unsaved();
        failure_ = outcome ? std::nullopt : std::optional(outcome.error());
        return outcome;
    }

    /// Why the last `flush` failed, if it did.
    const std::optional<StoreProblem>& failure() const { return failure_; }

    /// What the player has not been told of files that are damaged, unreadable or too new.
    std::vector<StoreProblem> take_problems() { return std::exchange(problems_, {}); }

protected:
    void tell(StoreProblem problem) { problems_.push_back(std::move(problem)); }

private:
    virtual Stored<> write_unsaved() = 0;

    std::optional<StoreProblem> failure_;
    std::vector<StoreProblem> problems_;
};

}  // namespace ferz
