#pragma once

#include <imgui.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/rect.hpp"
#include "platform/imgui_adapter.hpp"
#include "rules/types.hpp"
#include "ui/palette.hpp"

namespace ferz {

class Sprites;

enum class Tone { Normal, Muted, Accent, Good, Warning, Danger };
enum class ButtonKind { Normal, Primary, Quiet, Danger };

struct Button {
    std::string_view label = {};
    ButtonKind kind = ButtonKind::Normal;
    bool enabled = true;
    /// The name of a file in assets/ui, such as "flag". It may stand with no label.
    std::string_view icon = {};
    std::string_view tooltip = {};
};

struct ListRow {
    std::string_view title = {};
    std::string_view subtitle = {};
    /// A short text at the right edge: a result, a tick.
    std::string_view trailing = {};
    Tone trailing_tone = Tone::Muted;
    bool selected = false;
};

struct SliderRange {
    int low = 0;
    int high = 100;
    int step = 1;
};

/// The game's controls. They stack downward, fill the panel's width and wrap long text. A label is
/// shown exactly as given, so it may be the user's text; it is also the control's identity, so
/// wrap controls of equal labels in ImGui::PushID. Sizes are in units, which `px` makes pixels.
class Widgets {
public:
    Widgets(const ImGuiAdapter& imgui, Sprites& sprites) : imgui_(imgui), sprites_(sprites) {}

    /// Call between frames.
    void restyle(const Palette& palette, float scale);
    const Palette& palette() const { return palette_; }
    Rgba color(Tone tone) const;
    float px(float units) const;
    /// The pixels that a control may take across, and those left below.
    float width() const;
    static float height_left();

    void heading(std::string_view text);
    void text(std::string_view text, Tone tone = Tone::Normal, Font font = Font::Body);
    void caption(std::string_view text);
    /// A quiet title with room above, over a group of controls.
    void section(std::string_view title);
    /// A heading after an arrow; true when the arrow is pressed.
    bool back_heading(std::string_view title);
    void gap(float units = 8) const;

    bool button(std::string_view label, ButtonKind kind = ButtonKind::Normal, bool enabled = true);
    /// Side by side where they fit, otherwise on more rows. Returns the one that was pressed.
    std::optional<int> buttons(const std::vector<Button>& row);
    std::optional<int> tabs(const std::vector<std::string_view>& titles, int chosen);
    bool link(std::string_view label);
    bool list_row(const ListRow& row);
    /// Pixels from one list row to the next, for ImGuiListClipper.
    float list_row_pitch(bool has_subtitle) const;

    // Each returns true when it changed the value.
    bool toggle(std::string_view label, bool& value);
    bool choice(const char* id, const std::vector<std::string_view>& options, int& chosen);
    template <typename Enum>
    bool choice_of(const char* id, const std::vector<std::string_view>& options, Enum& chosen) {
        int index = static_cast<int>(chosen);
        const bool changed = choice(id, options, index);
        chosen = static_cast<Enum>(index);
        return changed;
    }
    bool slider(std::string_view label, std::string_view value_text, int& value, SliderRange range);
    /// ImGui's IsItem... queries apply to the field afterwards.
    bool text_field(const char* id, std::string_view hint, std::string& value);

    void progress(float fraction);
    /// A rounded box around whatever `content` draws. Cards do not nest.
    void card(Tone tone, const std::function<void()>& content);
    /// An area of this many pixels, which scrolls if its content is longer.
    void region(const char* id, Point size, const std::function<void()>& content);
    /// A scrolling area that takes the height that is left, but for `reserved` pixels.
    void scroll(const char* id, float reserved, const std::function<void()>& content);
    /// Scrolls `body`, and keeps `footer` at the bottom at whatever height it needs.
    void scroll_with_footer(const char* id, const std::function<void()>& body,
                            const std::function<void()>& footer);
    /// Shown while the pointer is over the last control.
    void tooltip(std::string_view text);

    // For controls of a page's own.
    struct Hit {
        Rect rect;
        bool pressed = false;
        bool hovered = false;
    };
    /// Takes room for a control that mouse and keyboard can press.
    Hit hit(std::string_view id, float width, float height);
    Point measure(std::string_view text, Font font, float wrap_width = 0) const;
    /// Cut to fit, with an ellipsis.
    std::string shortened(std::string_view text, Font font, float width) const;
    void draw_text(Point at, std::string_view text, Font font, Rgba color, float wrap_width = 0);
    void draw_centred(Rect box, std::string_view text, Font font, Rgba color);
    void draw_box(Rect box, Rgba color, float radius_units = 8) const;
    void draw_frame(Rect box, Rgba color, float radius_units = 8) const;
    void draw_icon(Point centre, std::string_view name, Rgba color, float size_units = 20);
    void draw_piece(Rect box, Piece piece, float opacity = 1);
    void draw_letter(Point at, char symbol, float size, Rgba color);

private:
    float natural_width(const Button& button) const;
    bool draw_button(const Button& button, float width);
    /// How many of the items go on each row, so that rows are even and the widest item fits.
    int items_per_row(int count, float widest, float spacing) const;

    const ImGuiAdapter& imgui_;
    Sprites& sprites_;
    Palette palette_{};
    float scale_ = 1;
    float right_inset_ = 0;
    bool in_card_ = false;
};

inline ImVec2 to_imgui(Point point) {
    return {point.x, point.y};
}

/// Where the next control goes.
inline Point next_place() {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    return {at.x, at.y};
}

}  // namespace ferz
