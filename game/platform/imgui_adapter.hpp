#pragma once

#include <SDL_events.h>
#include <imgui.h>

#include <array>
#include <memory>
#include <string_view>

#include "platform/font_files.hpp"
#include "platform/surface.hpp"

// Every difference between the versions of Dear ImGui lives in this header and its source file.

namespace ferz {

enum class Font { Body, Bold, Small, Heading, Clock };

/// Owns the ImGui context and its fonts, and feeds it SDL's input.
class ImGuiAdapter {
public:
    explicit ImGuiAdapter(FontFiles files);

    /// Rasterises the fonts at the size they are shown. Call it between frames.
    void load_fonts(float scale);
    ImFont* font(Font which) const { return fonts_.at(static_cast<std::size_t>(which)); }
    /// The height of a line, in pixels.
    float font_size(Font which) const;
    bool has_glyph(Font which, char32_t letter) const;

    static void feed(const SDL_Event& event, float pixel_ratio);
    static void navigate_by_keyboard(bool on);
    static void begin_frame(ImVec2 size, float seconds_since_last);
    static const ImDrawData& end_frame();

private:
    FontFiles files_;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    std::array<ImFont*, 5> fonts_{};
    Surface atlas_;
    float scale_ = 1;
};

ImTextureID texture_of(SDL_Surface* surface);
SDL_Surface* surface_of(ImTextureID texture);

/// An invisible button that the keyboard can reach.
bool hit_area(const char* id, ImVec2 size);
/// While the keyboard is on the last control: -1 for a press of Left, 1 for Right, otherwise 0.
int arrow_key_steps();
/// Whether Enter has just ended the typing in the last text field.
bool was_left_by_enter();
/// A child window that scrolls and that the keyboard walks into as if it were its parent.
void begin_flat_child(const char* id, ImVec2 size);

}  // namespace ferz
