#include "app/navigator.hpp"

#include <algorithm>

namespace ferz {

void Navigator::show(Screen screen) {
    const bool is_tab = static_cast<int>(screen) < tab_count;
    std::vector trail(trail_.begin(), is_tab ? trail_.begin() : std::ranges::find(trail_, screen));
    trail.push_back(screen);
    follow(std::move(trail));
}

void Navigator::show(Screen tab, Screen screen) {
    follow({tab, screen});
}

void Navigator::back() {
    follow(trail_.size() > 1 ? std::vector(trail_.begin(), trail_.end() - 1)
                             : std::vector{Screen::Play});
}

void Navigator::leave(Screen screen) {
    if (const auto place = std::ranges::find(trail_, screen); place != trail_.end()) {
        follow({trail_.begin(), place});
    }
}

void Navigator::follow(std::vector<Screen> trail) {
    const Screen before = screen();
    trail_ = std::move(trail);
    arrived_(screen() != before);
}

}  // namespace ferz
