#include "app/actions.hpp"

#include <algorithm>
#include <iterator>

namespace ferz {
namespace {

bool applies_now(const Action& action) {
    return !action.applies || action.applies();
}

}  // namespace

void Actions::add(std::vector<Action> actions) {
    std::ranges::move(actions, std::back_inserter(table_));
}

const Action& Actions::operator[](ActionId id) const {
    return table_.at(
        static_cast<std::size_t>(std::ranges::find(table_, id, &Action::id) - table_.begin()));
}

bool Actions::applies(ActionId id) const {
    return applies_now((*this)[id]);
}

void Actions::run(ActionId id) const {
    if (applies(id)) {
        (*this)[id].run();
    }
}

bool Actions::press(std::string_view key) const {
    if (navigator_->screen().on_key(key)) {
        return true;
    }
    const auto taker = std::ranges::find_if(table_, [key](const Action& action) {
        return !key.empty() && action.key == key && applies_now(action);
    });
    if (taker != table_.end()) {
        taker->run();
    }
    return taker != table_.end();
}

}  // namespace ferz
