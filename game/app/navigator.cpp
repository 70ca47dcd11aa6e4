#include "app/navigator.hpp"

namespace ferz {

void Navigator::show(Screen& screen) {
    std::vector<Screen*> trail(trail_.begin(), std::ranges::find(trail_, &screen));
    trail.push_back(&screen);
    follow(tab_, std::move(trail));
}

void Navigator::show_after(const std::function<void()>& prepare, Screen& screen) {
    const Tab tab = tab_;
    std::vector<Screen*> trail(trail_.begin(), std::ranges::find(trail_, &screen));
    trail.push_back(&screen);
    prepare();
    follow(tab, std::move(trail));
}

void Navigator::leave(const Screen& screen) {
    if (passes(screen)) {
        follow(tab_, {trail_.begin(), std::ranges::find(trail_, &screen)});
    }
}

void Navigator::follow(Tab tab, std::vector<Screen*> trail) {
    Screen& before = screen();
    tab_ = tab;
    trail_ = std::move(trail);
    if (!shows(before)) {
        before.store_work();
        before.on_leave();
    }
    arrived_(!shows(before));
    screen().on_enter();
}

}  // namespace ferz
