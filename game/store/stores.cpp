#include "store/stores.hpp"

#include <algorithm>

namespace ferz {

StoreNews Stores::update(Instant now) {
    was_failing_ = was_failing_ || failure();
    const bool is_due = !due_ || now >= *due_;
    if (is_due) {
        due_ = now + interval;
    }
    StoreNews news;
    for (Store* store : stores_) {
        news.changed = (is_due && store->reload()) || news.changed;
        if (store->failure() ? is_due : store->has_unsaved()) {
            static_cast<void>(store->flush());
        }
        const std::vector<StoreProblem> problems = store->take_problems();
        news.problems.insert(news.problems.end(), problems.begin(), problems.end());
    }
    const bool failing = failure().has_value();
    news.recovered = std::exchange(was_failing_, failing) && !has_unsaved();
    return news;
}

std::optional<Instant> Stores::next_update() const {
    return failure() ? std::optional(due_.value_or(Instant())) : std::nullopt;
}

bool Stores::has_unsaved() const {
    return std::any_of(stores_.begin(), stores_.end(),
                       [](const Store* store) { return store->has_unsaved(); });
}

std::optional<StoreProblem> Stores::failure() const {
    for (const Store* store : stores_) {
        if (store->failure() && store->failure()->kind != StoreProblem::Kind::NewerVersion) {
            return store->failure();
        }
    }
    return std::nullopt;
}

std::vector<StoreProblem> Stores::finish() {
    std::vector<StoreProblem> failures;
    for (Store* store : stores_) {
        if (const Stored<> saved = store->has_unsaved() ? store->flush() : Stored<>(); !saved) {
            failures.push_back(saved.error());
        }
    }
    return failures;
}

}  // namespace ferz
