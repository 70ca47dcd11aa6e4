#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <stop_token>

namespace ferz {

/// Hands things to another thread in order. When that falls behind, the oldest are dropped.
template <typename Item>
class Mailbox {
public:
    explicit Mailbox(std::size_t capacity) : capacity_(capacity) {}

    void post(Item item) {
        const std::scoped_lock lock(mutex_);
        items_.push_back(std::move(item));
        if (items_.size() > capacity_) {
            items_.pop_front();
        }
        posted_.notify_one();
    }

    /// Sleeps until there is an item. Nothing on a stop, or once `patience` has passed.
    std::optional<Item> take(const std::stop_token& stop,
                             std::optional<std::chrono::milliseconds> patience = std::nullopt) {
        std::unique_lock lock(mutex_);
        const auto has_item = [this] { return !items_.empty(); };
        const bool came = patience ? posted_.wait_for(lock, stop, *patience, has_item)
                                   : posted_.wait(lock, stop, has_item);
        if (!came || stop.stop_requested()) {
            return std::nullopt;
        }
        Item item = std::move(items_.front());
        items_.pop_front();
        return item;
    }

private:
    std::size_t capacity_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<Item> items_;
};

}  // namespace ferz
