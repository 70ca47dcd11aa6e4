#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "board/geometry.hpp"
#include "board/layout.hpp"
#include "board/tone.hpp"
#include "platform/font.hpp"
#include "text/language.hpp"
#include "widgets/control.hpp"
#include "widgets/palette.hpp"

namespace ferz {

class ImGuiAdapter;
class Sprites;

struct Button {
    std::string_view label = {};
    ButtonKind kind = ButtonKind::Normal;
    bool enabled = true;
    /// The name of a file in assets/ui, such as "flag".
    std::string_view icon = {};
    std::string_view tooltip = {};
    /// The label then only names the control, and is its tooltip.
    bool is_icon_only = false;
};

inline Button icon_button(std::string_view icon, std::string_view label, bool enabled = true,
                          ButtonKind kind = ButtonKind::Normal) {
    return {label, kind, enabled, icon, label, true};
}

struct ListRow {
    std::string_view title = {};
    std::string_view subtitle = {};
    /// A short text at the right edge: a result, a tick.
    std::string_view trailing = {};
    Tone trailing_tone = Tone::Muted;
    bool selected = false;
    /// Names and paths may be of any length, so cutting them short is no flaw.
    bool holds_users_text = false;
};

struct FieldResult {
    bool changed = false;
    /// Enter ended the typing.
    bool entered = false;
};

/// The game's controls, and a page's only way to the screen. They stack downward, fill the panel's
/// width and wrap long text. A label is shown exactly as given, so it may be the user's text.
/// Sizes are in units, which `px` makes pixels.
class Widgets {
public:
    using Content = std::function<void()>;

    Widgets(ImGuiAdapter& imgui, Sprites& sprites) : imgui_(imgui), sprites_(sprites) {}

    /// Call between frames.
    void restyle(const Palette& palette, float scale, const Language& language, PieceSet pieces);
    /// A point is `pixels_per_point` pixels, whatever the text size.
    void fit(const Layout& layout, float pixels_per_point);
    /// Pictures cost time, and a frame that nobody paints needs none.
    void set_pictures(bool are_drawn) { draws_pictures_ = are_drawn; }
    /// Draws one frame: `content` in a window of this size.
    void frame(Rect window, const BoardGeometry& board, const Content& content);

    const Language& language() const { return language_; }
    const Palette& palette() const { return palette_; }
    Rgba color(Tone tone) const;
    float px(float units) const;
    /// `px`, but in a compact window at least what a finger needs.
    float target(float units) const;
    bool is_compact() const { return layout_.is_compact; }
    /// The page has only the little room that a compact window leaves next to the board.
    bool is_under_board() const { return is_compact() && layout_.has_board(); }
    /// The pixels that a control may take across, and those left below.
    float width() const;
    static float height_left();

    void heading(std::string_view text);
    void text(std::string_view text, Tone tone = Tone::Normal, Font font = Font::Body);
    void caption(std::string_view text);
    /// A quiet title with room above, over a group of controls.
    void section(std::string_view title);
    /// A heading after an arrow, which leads back unless the page itself takes the press.
    void back_heading(std::string_view title);
    /// In a compact window the page's `back_heading` stands here, in place of `tabs`.
    void top_bar(const Content& tabs);
    bool take_back_press() { return std::exchange(is_back_pressed_, false); }
    void gap(float units = 8) const;

    bool button(std::string_view label, ButtonKind kind = ButtonKind::Normal, bool enabled = true);
    /// Side by side where they fit, otherwise on more rows. Returns the one that was pressed.
    std::optional<int> buttons(const std::vector<Button>& row);
    /// They leave `reserved` pixels for a control after them.
    std::optional<int> tabs(const std::vector<std::string_view>& titles, int chosen,
                            float reserved = 0);
    bool link(std::string_view label);
    bool list_row(const ListRow& row);
    /// Calls `draw_row` for those of many list rows that are in sight.
    void long_list(std::size_t count, bool has_subtitles,
                   const std::function<void(std::size_t)>& draw_row);

    // Each returns true when it changed the value.
    bool toggle(std::string_view label, bool& value);
    bool choice(const std::vector<std::string_view>& options, int& chosen);
    template <typename Enum>
    bool choice_of(const std::vector<std::string_view>& options, Enum& chosen) {
        int index = static_cast<int>(chosen);
        const bool changed = choice(options, index);
        chosen = static_cast<Enum>(index);
        return changed;
    }
    bool slider(std::string_view label, std::string_view value_text, int& value, SliderRange range);
    /// The label shows while the field is empty. `takes_caret` selects all of its text, or with
    /// `adds_to_text` goes to its end.
    FieldResult text_field(std::string_view label, std::string& value, bool takes_caret = false,
                           bool adds_to_text = false);
    void progress(std::string_view label, float fraction);

    /// A rounded box around whatever `content` draws. Cards do not nest.
    void card(Tone tone, const Content& content);
    /// An area of this many pixels, which scrolls if its content is longer.
    void region(std::string_view id, Point size, const Content& content);
    /// A scrolling area that takes the height that is left, but for `reserved` pixels.
    void scroll(std::string_view id, float reserved, const Content& content);
    /// The parts of a page: what is being said, the next step, and the rest. The footer keeps to
    /// the bottom while the others scroll. Under the board it stands right under the body, which
    /// leaves at least its first row in sight, and the rest follows.
    void scroll_with_footer(std::string_view id, const Content& body, const Content& footer,
                            const Content& rest = {});
    /// In a scrolling area: centres the place `offset` pixels down whenever `subject` changes.
    static void follow(int subject, float offset);
    /// In a scrolling area: returns to the top each time that the area comes back on show.
    static void open_at_top();
    /// With this many units between the controls, in place of the usual 8.
    void spaced(float units, const Content& content) const;
    /// The texts in `content` are recorded as what this character says.
    void spoken_by(std::string_view speaker, const Content& content);
    /// If `is_turned`, what `content` draws is turned upside down within `box`.
    static void turned(bool is_turned, Rect box, const Content& content);
    /// Draws above the board and the panel.
    static void on_top(const Content& content);
    /// Shown while the pointer is over the last control.
    void tooltip(std::string_view text);

    // For controls of a page's own.
    struct Hit {
        Rect rect;
        bool pressed = false;
        bool hovered = false;
        /// From a press of the left button on it until the release, wherever that is.
        bool held = false;
        bool released = false;
        bool right_pressed = false;
    };
    /// Takes room for a control that mouse, finger and keyboard can press. In a compact window it
    /// takes a finger's height at least, with `Hit::rect` in the middle of that.
    Hit hit(Control control, float width, float height);
    /// For a word in running text, which cannot grow. A finger that lands near it presses it.
    Hit hit_word(Control control, Rect box);
    /// A finger drags the last control in any direction, and does not scroll the page from it.
    void let_drag() { targets_.back().is_dragged = true; }
    /// Takes room for something that cannot be pressed. A label says what it shows.
    Rect space(float width, float height, std::string_view label = {});
    /// Where the next control goes.
    static Point next_place();
    static void place_next_at(Point at);
    /// The usual space apart, or this many pixels.
    static void same_line(float gap = -1);
    static Point pointer();
    /// NoSquare off the board.
    Square square_under_pointer() const { return board_.square_at(pointer()); }
    /// Whether it is worth drawing.
    bool is_in_sight(Rect box) const;
    /// The same, though a recording wants all that a page holds.
    static bool is_on_screen(Rect box);
    /// What the parts of a long text measured, for as long as `key` stays the same.
    std::unordered_map<std::uint32_t, float>& heights_for(const std::array<double, 4>& key);

    Point measure(std::string_view text, Font font, float wrap_width = 0);
    /// Cut to fit, with an ellipsis.
    std::string shortened(std::string_view text, Font font, float width);
    void draw_text(Point at, std::string_view text, Font font, Rgba color, float wrap_width = 0);
    void draw_centred(Rect box, std::string_view text, Font font, Rgba color);
    void draw_box(Rect box, Rgba color, float radius_units = 8) const;
    void draw_frame(Rect box, Rgba color, float radius_units = 8) const;
    /// Four squares of a board.
    void draw_checks(Rect box, Rgba light, Rgba dark) const;
    void draw_line(Point from, Point to, Rgba color, float thickness_units) const;
    void draw_disc(Point centre, float radius_units, Rgba color) const;
    void draw_ring(Point centre, float radius_units, Rgba color, float thickness_units) const;
    void draw_icon(Point centre, std::string_view name, Rgba color, float size_units = 20);
    /// A square SVG from the assets.
    void draw_picture(Rect box, std::string_view asset_path, float opacity = 1);
    void draw_piece(Rect box, Piece piece, float opacity = 1);
    void draw_piece_of(PieceSet set, Rect box, Piece piece, float opacity = 1);
    void draw_letter(Point at, char symbol, float size, Rgba color);

    // For a finger, by the last frame.
    /// Where it was meant to land: on the nearest control within reach, if it hit none.
    Point aim(Point at) const;
    bool is_dragged_at(Point at) const;
    /// The next frame scrolls the innermost area there that can move that way.
    void swipe(Point at, float distance);

    // What the last frame held. Nothing is recorded until it is asked for.
    void start_recording() { is_recording_ = true; }
    const std::vector<Control>& controls() const { return controls_; }
    /// Clipped text, missing glyphs, and controls with no label or no room for a finger, in
    /// English.
    const std::vector<std::string>& flaws() const { return flaws_; }
    /// For a text that is drawn piece by piece.
    void record_text(std::string_view text, Rect box);
    /// The next frame scrolls to the control with this index.
    void scroll_to(std::size_t control) { wanted_in_sight_ = control; }
    /// Where a listener's cursor is among `controls`, and what the next frame does there.
    struct Reading {
        std::size_t control = 0;
        bool presses = false;
        /// For a slider.
        int steps = 0;
    };
    void read_at(std::optional<Reading> reading) { reading_ = reading; }

    /// A field has asked for the caret, which takes ImGui a frame or two.
    bool awaits_caret() const { return frames_to_caret_ > 0; }
    /// The last frame learnt something too late to show it.
    bool is_stale() const { return is_stale_ || title_ != title_in_bar_; }

private:
    /// The part of a control that is in sight.
    struct Target {
        Rect rect;
        bool is_dragged = false;
    };

    Hit take_hit(Control control, Rect box);
    void draw_back_heading(std::string_view title);
    void follow_swipe();
    void fit_body(std::string_view id, float most, const Content& body);
    float natural_width(const Button& button);
    bool draw_button(const Button& button, float width);
    float list_row_pitch(bool has_subtitle) const;
    /// How many of the items go on each row, so that rows are even and the widest item fits.
    int items_per_row(int count, float widest, float spacing) const;
    /// As ImGui is to get it, in lines that break only between words.
    std::string laid_out(std::string_view text, Font font, float wrap_width);
    /// `shortened`, for a text that ought to fit.
    std::string fitted(std::string_view text, Font font, float width);
    /// Tells apart controls of one label by their order in the frame.
    int id_for(std::string_view label);
    /// What a listener asks of the control that is recorded next.
    Reading asked_of_next() const;
    void draw_focus_ring(Rect box) const;
    void record(Control control);
    void note_flaw(std::string_view kind, std::string_view text);

    ImGuiAdapter& imgui_;
    Sprites& sprites_;
    Language language_;
    Palette palette_{};
    PieceSet pieces_ = PieceSet::Classic;
    BoardGeometry board_;
    Layout layout_;
    float scale_ = 1;
    /// In pixels.
    float finger_ = finger_size;
    bool draws_pictures_ = true;
    float right_inset_ = 0;
    bool in_card_ = false;
    std::string_view speaker_;
    bool is_back_pressed_ = false;
    bool is_fitting_body_ = false;
    bool is_stale_ = false;
    std::string title_;
    std::string title_in_bar_;
    std::vector<Target> targets_;
    /// The control before this one in the same area.
    Rect last_hit_;
    Point swipe_at_;
    float swipe_distance_ = 0;
    int frames_to_caret_ = 0;
    std::array<double, 4> heights_key_{};
    std::unordered_map<std::uint32_t, float> heights_;
    std::unordered_map<std::size_t, int> label_uses_;

    bool is_recording_ = false;
    std::vector<Control> controls_;
    std::vector<std::string> flaws_;
    std::optional<std::size_t> wanted_in_sight_;
    std::optional<Reading> reading_;
};

}  // namespace ferz
