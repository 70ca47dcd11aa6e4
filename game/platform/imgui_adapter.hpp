#pragma once

#include <SDL_events.h>
#include <imgui.h>

#include <array>
#include <memory>
#include <string_view>

#include "platform/font.hpp"
#include "platform/font_files.hpp"
#include "platform/rare_letters.hpp"
#include "platform/surface.hpp"

// Every difference between the versions of Dear ImGui lives in this header and its source file.

namespace ferz {

/// Owns the ImGui context and its fonts, and feeds it SDL's input.
class ImGuiAdapter {
public:
    explicit ImGuiAdapter(FontFiles files);
    ImGuiAdapter(const ImGuiAdapter&) = delete;
    ImGuiAdapter& operator=(const ImGuiAdapter&) = delete;

    /// Rasterises the fonts at the size they are shown. Call it between frames.
    void load_fonts(float scale);
    ImFont* font(Font which) const { return fonts_.at(static_cast<std::size_t>(which)); }
    /// The height of a line, in pixels.
    float font_size(Font which) const;
    bool has_glyph(Font which, char32_t letter) const;
    bool has_glyphs(Font which, std::string_view drawable_text) const;

    /// A text as ImGui must be given it, and the way back. See RareLetters.
    std::string drawable(std::string_view text);
    std::string restored(std::string_view text) const { return rare_letters_.restored(text); }
    /// Letters have been met that `load_fonts` would add.
    bool lacks_letters() const { return rare_letters_.has_news(); }

    void feed(const SDL_Event& event, float pixel_ratio);
    static void navigate_by_keyboard(bool on);
    static void begin_frame(ImVec2 size, float seconds_since_last);
    /// Draws what an input method has not yet handed over, and tells it where the caret is.
    void show_composition();
    static const ImDrawData& end_frame();

private:
    template <typename Owner>
    static const char* read_clipboard(Owner* unused);
    template <typename Owner>
    static void write_clipboard(Owner* unused, const char* text);

    FontFiles files_;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    std::array<ImFont*, 5> fonts_{};
    RareLetters rare_letters_;
    std::string clipboard_;
    Surface atlas_;
    float scale_ = 1;
    float pixel_ratio_ = 1;
    std::string composition_;
    SDL_Rect composition_place_{};
};

ImTextureID texture_of(SDL_Surface* surface);
SDL_Surface* surface_of(ImTextureID texture);

/// An invisible button that the keyboard can reach.
bool hit_area(const char* id, ImVec2 size);
/// While the keyboard is on the last control: -1 for a press of Left, 1 for Right, otherwise 0.
int arrow_key_steps();
/// Whether Enter has just ended the typing in the last text field.
bool was_left_by_enter();
bool was_left_by_escape();
/// Scrolls this window, and those around it, until the box shows.
void scroll_into_sight(ImVec2 low, ImVec2 high);

/// A child window that scrolls and that the keyboard walks into as if it were its parent.
void begin_flat_child(const char* id, ImVec2 size);

}  // namespace ferz
