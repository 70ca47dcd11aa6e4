#pragma once

#include <optional>

#include "shell/shell.hpp"
#include "system/browser/page.hpp"

namespace ferz {

/// Describes the screen to the page, which lays an element over each control and square for screen
/// readers and for the phone's keyboard.
class PageMirror {
public:
    explicit PageMirror(Shell& shell);

    /// Call it after each frame. It spends nothing while something is dragged or briefly moves.
    void update(Instant now, bool is_pressing);

private:
    PageValue screen() const;
    PageValue board() const;
    PageValue described(const Control& control) const;
    /// In the page's pixels.
    PageValue place(Rect rect) const;

    Shell& shell_;
    PageValue told_;
    Instant told_at_;
    std::optional<std::size_t> field_with_caret_;
};

}  // namespace ferz
