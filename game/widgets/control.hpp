#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "board/rect.hpp"

namespace ferz {

enum class Role {
    Text,
    Button,
    Link,
    Tab,
    Row,
    Toggle,
    Option,
    Slider,
    Field,
    Progress,
    Chart,
    Move,
    /// What a character or the coach says. The detail is the speaker's id.
    Speech
};

constexpr bool is_text(Role role) {
    return role == Role::Text || role == Role::Speech;
}

/// The word for it in `ferz-drive`'s answers.
std::string_view role_name(Role role);

/// A slider's number, a field's text, or whether a toggle, option, tab or row is chosen.
using ControlValue = std::variant<std::monostate, bool, int, std::string>;

struct SliderRange {
    int low = 0;
    int high = 100;
    int step = 1;
};

/// What a control is, apart from how it looks.
struct Control {
    Role role = Role::Text;
    std::string label;
    ControlValue value = {};
    bool enabled = true;
    /// The rest of what it shows: a row's second line, a slider's value in words.
    std::string detail = {};
    /// For a slider, its track.
    Rect rect = {};
    std::optional<SliderRange> range = {};
    /// What is in sight of the scrolling area that holds it.
    Rect view = {};
    bool has_caret = false;
};

}  // namespace ferz
