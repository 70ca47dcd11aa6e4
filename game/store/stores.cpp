#include "store/stores.hpp"

#include <algorithm>
#include <cerrno>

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
    const std::optional<StoreProblem> problem = first_failure();
    const bool is_held = problem && problem->error_number == EBUSY;
    held_since_ = is_held ? std::optional(held_since_.value_or(now)) : std::nullopt;
    is_held_long_ = is_held && now >= *held_since_ + longest_scan;
    if (is_held && !is_held_long_) {
        due_ = now + std::chrono::milliseconds(100);
    }
    const bool failing = failure().has_value();
    news.recovered = std::exchange(was_failing_, failing) && !has_unsaved();
    return news;
}

void Stores::reload() {
    std::ranges::for_each(stores_, &Store::reload);
}

std::optional<Instant> Stores::next_update() const {
    return first_failure() ? std::optional(due_.value_or(Instant())) : std::nullopt;
}

std::size_t Stores::unsaved_count() const {
    return static_cast<std::size_t>(std::ranges::count_if(stores_, &Store::has_unsaved));
}

std::optional<StoreProblem> Stores::failure() const {
    const std::optional<StoreProblem> problem = first_failure();
    return problem && problem->error_number == EBUSY && !is_held_long_ ? std::nullopt : problem;
}

std::optional<StoreProblem> Stores::first_failure() const {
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
        const auto flush = [store] { return store->flush(); };
        if (const Stored<> saved = store->has_unsaved() ? patiently(flush) : Stored<>(); !saved) {
            failures.push_back(saved.error());
        }
    }
    return failures;
}

}  // namespace ferz
