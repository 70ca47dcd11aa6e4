#pragma once

#include "app/screen.hpp"

namespace ferz {

/// A screen that asks the player for something on the board. Each has the same two keys.
class TaskScreen : public Screen {
public:
    virtual void ask_for_hint() = 0;

    bool on_key(std::string_view key) override {
        if (key == "Ctrl+H") {
            ask_for_hint();
        } else if (key == "Enter") {
            go_on_if_due();
        }
        return key == "Ctrl+H" || key == "Enter";
    }

private:
    /// It does nothing while the player has yet to answer.
    virtual void go_on_if_due() = 0;
};

}  // namespace ferz
