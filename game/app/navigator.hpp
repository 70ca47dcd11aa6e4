#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <utility>
#include <vector>

#include "app/screen.hpp"

namespace ferz {

enum class Tab { Play, Games, Learn, Settings };

/// Which screen is on show, and the way back from it to its tab.
class Navigator {
public:
    /// `arrived` is called whenever a screen has been asked for, with whether it is another one.
    explicit Navigator(std::function<void(bool changed)> arrived) : arrived_(std::move(arrived)) {}
    /// Before any other call. The tabs' screens are made after it, since they use it.
    void set_tabs(const std::array<Screen*, 4>& tabs) { tabs_ = tabs; }

    Screen& screen() const {
        return trail_.empty() ? *tabs_.at(static_cast<std::size_t>(tab_)) : *trail_.back();
    }
    Tab tab() const { return tab_; }
    /// The tab's own page.
    bool shows(Tab tab) const { return tab_ == tab && trail_.empty(); }
    bool shows(const Screen& screen) const { return &this->screen() == &screen; }
    /// It is on show, or on the way back.
    bool passes(const Screen& screen) const { return std::ranges::count(trail_, &screen) > 0; }

    void show(Tab tab) { follow(tab, {}); }
    void show(Tab tab, Screen& screen) { follow(tab, {&screen}); }
    /// Goes on from the one on show.
    void show(Screen& screen);
    /// The same, after `prepare`, which may have shown something else.
    void show_after(const std::function<void()>& prepare, Screen& screen);
    /// From a tab, it leads to Play.
    void back() { trail_.empty() ? show(Tab::Play) : leave(screen()); }
    /// Takes a screen that has lost its subject off the way, with all that was opened from it.
    void leave(const Screen& screen);

private:
    void follow(Tab tab, std::vector<Screen*> trail);

    std::array<Screen*, 4> tabs_{};
    Tab tab_ = Tab::Play;
    /// What has been opened from the tab.
    std::vector<Screen*> trail_;
    std::function<void(bool changed)> arrived_;
};

}  // namespace ferz
