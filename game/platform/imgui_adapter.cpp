#include "platform/imgui_adapter.hpp"

#include <SDL_clipboard.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <string>
#include <utility>

#include "notation/code_points.hpp"
#include "platform/keys.hpp"
#include "platform/window.hpp"

#if __has_include(<imgui_freetype.h>) && IMGUI_VERSION_NUM < 19200
#include <imgui_freetype.h>
#define FERZ_FREETYPE
#endif

namespace ferz {
namespace {

// Pairs of first and last code point.
constexpr std::array<ImWchar, 17> letter_ranges{
    0x0020, 0x017F,  // Latin, with the accents of Europe's players
    0x0218, 0x021B,  // Romanian
    0x0400, 0x045F,  // Cyrillic
    0x0490, 0x0491,  // Ukrainian
    0x2010, 0x203A,  // dashes, quotation marks, the ellipsis
    0x2116, 0x2116,  // the numero sign
    0x2190, 0x2193,  // arrows
    0x2212, 0x2212,  // minus
    0};
constexpr std::array<ImWchar, 15> symbol_ranges{u'∓', u'∓', u'∞', u'∞', u'≈', u'≈', u'□', u'□',
                                                u'○', u'●', u'★', u'☆', u'✓', u'✗', 0};
constexpr std::array<ImWchar, 3> figurine_ranges{u'♚', u'♟', 0};
constexpr std::array<ImWchar, 3> clock_ranges{' ', '?', 0};

constexpr std::array<float, 5> line_heights{20, 20, 17, 24, 32};

constexpr std::array<std::pair<ImGuiKey, SDL_Keycode>, 21> editing_keys{{
    {ImGuiKey_Tab, SDLK_TAB},
    {ImGuiKey_LeftArrow, SDLK_LEFT},
    {ImGuiKey_RightArrow, SDLK_RIGHT},
    {ImGuiKey_UpArrow, SDLK_UP},
    {ImGuiKey_DownArrow, SDLK_DOWN},
    {ImGuiKey_PageUp, SDLK_PAGEUP},
    {ImGuiKey_PageDown, SDLK_PAGEDOWN},
    {ImGuiKey_Home, SDLK_HOME},
    {ImGuiKey_End, SDLK_END},
    {ImGuiKey_Insert, SDLK_INSERT},
    {ImGuiKey_Delete, SDLK_DELETE},
    {ImGuiKey_Backspace, SDLK_BACKSPACE},
    {ImGuiKey_Space, SDLK_SPACE},
    {ImGuiKey_Enter, SDLK_RETURN},
    {ImGuiKey_Escape, SDLK_ESCAPE},
    {ImGuiKey_A, SDLK_a},
    {ImGuiKey_C, SDLK_c},
    {ImGuiKey_V, SDLK_v},
    {ImGuiKey_X, SDLK_x},
    {ImGuiKey_Y, SDLK_y},
    {ImGuiKey_Z, SDLK_z},
}};

#if IMGUI_VERSION_NUM >= 18900
void feed_pointer(ImGuiIO& io, ImVec2 at) {
    io.AddMousePosEvent(at.x, at.y);
}

void feed_button(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}

void feed_wheel(ImGuiIO& io, float steps) {
    io.AddMouseWheelEvent(0, steps);
}

void feed_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}

void feed_modifiers(ImGuiIO& io, bool control, bool shift) {
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
}
#else
void feed_pointer(ImGuiIO& io, ImVec2 at) {
    io.MousePos = at;
}

void feed_button(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}

void feed_wheel(ImGuiIO& io, float steps) {
    io.MouseWheel += steps;
}

void feed_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}

void feed_modifiers(ImGuiIO& io, bool control, bool shift) {
    io.KeyCtrl = control;
    io.KeyShift = shift;
}
#endif

/// The top of the caret, in the field that has it.
ImVec2 caret_place() {
#if IMGUI_VERSION_NUM >= 18700
    return ImGui::GetCurrentContext()->PlatformImeData.InputPos;
#else
    return ImGui::GetCurrentContext()->PlatformImePos;
#endif
}

bool is_in(std::span<const ImWchar> ranges, char32_t letter) {
    for (std::size_t first = 0; ranges[first] != 0; first += 2) {
        if (letter >= ranges[first] && letter <= ranges[first + 1]) {
            return true;
        }
    }
    return false;
}

void feed_keyboard(ImGuiIO& io, const SDL_KeyboardEvent& event) {
    feed_modifiers(io, holds_control(event.keysym.mod), (event.keysym.mod & KMOD_SHIFT) != 0);
    for (const auto& [key, keycode] : editing_keys) {
        if (keycode == shortcut_key(event.keysym)) {
            feed_key(io, key, event.type == SDL_KEYDOWN);
        }
    }
}

ImFont* add_font(const std::string& file, float size, const ImWchar* ranges, bool merge) {
    ImFontConfig config;
    config.MergeMode = merge;
    config.OversampleH = 1;
    config.OversampleV = 1;
    config.PixelSnapH = true;
    return ImGui::GetIO().Fonts->AddFontFromFileTTF(file.c_str(), size, &config, ranges);
}

int reserve_glyph(ImFontAtlas& atlas, ImFont* font, char32_t code, const SDL_Surface& picture) {
    return atlas.AddCustomRectFontGlyph(font, static_cast<ImWchar>(code), picture.w, picture.h,
                                        static_cast<float>(picture.w));
}

SDL_Rect place_of_glyph(ImFontAtlas& atlas, int id) {
    const auto& rect = *atlas.GetCustomRectByIndex(id);
#if IMGUI_VERSION_NUM >= 19200
    return {rect.x, rect.y, rect.w, rect.h};
#else
    return {rect.X, rect.Y, rect.Width, rect.Height};
#endif
}

Uint8* byte_at(SDL_Surface& stencil, int x, int y) {
    return static_cast<Uint8*>(stencil.pixels) + std::ptrdiff_t{y} * stencil.pitch + x;
}

void copy_opacity(const SDL_Surface& picture, SDL_Surface& stencil, SDL_Rect place) {
    for (int y = 0; y < place.h; ++y) {
        const Uint32* row =
            static_cast<const Uint32*>(picture.pixels) + std::ptrdiff_t{y} * picture.pitch / 4;
        std::transform(row, row + place.w, byte_at(stencil, place.x, place.y + y),
                       [](Uint32 pixel) { return static_cast<Uint8>(pixel >> 24U); });
    }
}

/// White, with a byte of opacity for each pixel, so that text can be given any colour.
Surface build_atlas(ImFontAtlas& fonts) {
#ifdef FERZ_FREETYPE
    fonts.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    fonts.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
    unsigned char* coverage = nullptr;
    int width = 0;
    int height = 0;
    fonts.GetTexDataAsAlpha8(&coverage, &width, &height);
    Surface atlas(SDL_CreateRGBSurfaceWithFormat(0, width, height, 8, SDL_PIXELFORMAT_INDEX8));
    for (int alpha = 0; alpha < atlas->format->palette->ncolors; ++alpha) {
        atlas->format->palette->colors[alpha].a = static_cast<Uint8>(alpha);
    }
    for (int y = 0; y < height; ++y) {
        std::copy_n(coverage + std::ptrdiff_t{y} * width, width, byte_at(*atlas, 0, y));
    }
    fonts.SetTexID(texture_of(atlas.get()));
#if IMGUI_VERSION_NUM < 19200
    fonts.ClearTexData();
#endif
    return atlas;
}

}  // namespace

ImGuiAdapter::ImGuiAdapter(FontFiles files)
    : files_(std::move(files)), context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigInputTextCursorBlink = false;  // a blink would need a redraw at rest
    // The painter takes images as upright rectangles only.
    io.Fonts->Flags |= ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoMouseCursors |
                       ImFontAtlasFlags_NoPowerOfTwoHeight;
    io.UserData = this;
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read_clipboard<ImGuiContext>;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write_clipboard<ImGuiContext>;
#else
    io.GetClipboardTextFn = read_clipboard<void>;
    io.SetClipboardTextFn = write_clipboard<void>;
#endif
#if IMGUI_VERSION_NUM < 18900
    for (const auto& [key, keycode] : editing_keys) {
        io.KeyMap[key] = key;
    }
#endif
}

template <typename Owner>
const char* ImGuiAdapter::read_clipboard(Owner* /*unused*/) {
    auto& adapter = *static_cast<ImGuiAdapter*>(ImGui::GetIO().UserData);
    // ImGui wants the text to outlive the call.
    adapter.clipboard_ = adapter.drawable(Window::clipboard_text());
    return adapter.clipboard_.c_str();
}

template <typename Owner>
void ImGuiAdapter::write_clipboard(Owner* /*unused*/, const char* text) {
    Window::set_clipboard_text(static_cast<ImGuiAdapter*>(ImGui::GetIO().UserData)->restored(text));
}

void ImGuiAdapter::load_fonts(float scale) {
    scale_ = scale;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas_.reset();
    std::vector<std::pair<int, Surface>> rare_glyphs;
    for (const Font which : {Font::Body, Font::Bold, Font::Small, Font::Heading, Font::Clock}) {
        const bool bold = which != Font::Body && which != Font::Small;
        const bool digits_only = which == Font::Clock;
        fonts_.at(static_cast<std::size_t>(which)) =
            add_font(bold ? files_.bold : files_.regular, font_size(which),
                     digits_only ? clock_ranges.data() : letter_ranges.data(), false);
        if (!digits_only) {
            add_font(files_.symbols, font_size(which), symbol_ranges.data(), true);
            add_font(files_.symbols, std::round(font_size(which) * 1.15F), figurine_ranges.data(),
                     true);
            for (auto& [code, picture] : rare_letters_.draw(static_cast<int>(font_size(which)))) {
                const int id = reserve_glyph(atlas, font(which), code, *picture);
                rare_glyphs.emplace_back(id, std::move(picture));
            }
        }
    }
    atlas_ = build_atlas(atlas);
    for (const auto& [id, picture] : rare_glyphs) {
        copy_opacity(*picture, *atlas_, place_of_glyph(atlas, id));
    }
#if IMGUI_VERSION_NUM < 19200
    // It holds a copy of a font's file for each use.
    atlas.ClearInputData();
#endif
    // The outlined figurines of notation are hairlines at this size, so show the solid ones.
    for (ImFont* font : fonts_) {
        for (ImWchar outlined = u'♔'; outlined <= u'♙'; ++outlined) {
            font->AddRemapChar(outlined, static_cast<ImWchar>(outlined + (u'♚' - u'♔')));
        }
    }
}

float ImGuiAdapter::font_size(Font which) const {
    return std::round(line_heights.at(static_cast<std::size_t>(which)) * scale_);
}

bool ImGuiAdapter::has_glyph(Font which, char32_t letter) const {
    const auto code = static_cast<ImWchar>(letter);
#if IMGUI_VERSION_NUM >= 19200
    return code == letter && font(which)->GetFontBaked(font_size(which))->IsGlyphLoaded(code);
#else
    return code == letter && font(which)->FindGlyphNoFallback(code) != nullptr;
#endif
}

bool ImGuiAdapter::has_glyphs(Font which, std::string_view drawable_text) const {
    for (std::string_view rest = drawable_text; !rest.empty();) {
        const CodePoint next = first_code_point(rest);
        if (next.code >= ' ' && !has_glyph(which, next.code)) {
            return false;
        }
        rest.remove_prefix(next.size);
    }
    return true;
}

std::string ImGuiAdapter::drawable(std::string_view text) {
    std::string drawn;
    drawn.reserve(text.size());
    for (CodePoint next = first_code_point(text); next.size > 0; next = first_code_point(text)) {
        const bool is_usual = next.code < 0x80 || is_in(letter_ranges, next.code) ||
                              is_in(symbol_ranges, next.code) ||
                              (next.code >= U'♔' && next.code <= U'♟');
        append_code_point(drawn, is_usual ? next.code : rare_letters_.stand_in_for(next.code));
        text.remove_prefix(next.size);
    }
    return drawn;
}

void ImGuiAdapter::feed(const SDL_Event& event, float pixel_ratio) {
    pixel_ratio_ = pixel_ratio;
    ImGuiIO& io = ImGui::GetIO();
    const auto in_pixels = [&](int x, int y) {
        return ImVec2(static_cast<float>(x) * pixel_ratio, static_cast<float>(y) * pixel_ratio);
    };
    switch (event.type) {
        case SDL_MOUSEMOTION:
            feed_pointer(io, in_pixels(event.motion.x, event.motion.y));
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            feed_pointer(io, in_pixels(event.button.x, event.button.y));
            if (event.button.button == SDL_BUTTON_LEFT || event.button.button == SDL_BUTTON_RIGHT) {
                feed_button(io, event.button.button == SDL_BUTTON_LEFT ? 0 : 1,
                            event.type == SDL_MOUSEBUTTONDOWN);
            }
            break;
        case SDL_MOUSEWHEEL:
            feed_wheel(io, static_cast<float>(event.wheel.y));
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            feed_keyboard(io, event.key);
            break;
        case SDL_TEXTEDITING:
            composition_ = static_cast<const char*>(event.edit.text);
            break;
        case SDL_TEXTEDITING_EXT:
            composition_ = event.editExt.text;
            SDL_free(event.editExt.text);
            break;
        case SDL_TEXTINPUT:
            composition_.clear();
            io.AddInputCharactersUTF8(drawable(static_cast<const char*>(event.text.text)).c_str());
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && !ImGui::IsAnyMouseDown()) {
                feed_pointer(io, {-FLT_MAX, -FLT_MAX});
            }
            break;
        default:
            break;
    }
}

void ImGuiAdapter::navigate_by_keyboard(bool on) {
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = on ? flags | ImGuiConfigFlags_NavEnableKeyboard
               : flags & ~ImGuiConfigFlags_NavEnableKeyboard;
    ImGuiContext& context = *ImGui::GetCurrentContext();
    if (on && context.NavWindow != nullptr) {
        ImGui::NavInitWindow(context.NavWindow, false);
    }
#if IMGUI_VERSION_NUM >= 19140
    context.NavCursorVisible = on;
#else
    context.NavDisableHighlight = !on;
#endif
}

void ImGuiAdapter::begin_frame(ImVec2 size, float seconds_since_last) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = size;
    io.DeltaTime = std::max(seconds_since_last, 1e-4F);
    ImGui::NewFrame();
}

void ImGuiAdapter::show_composition() {
    const ImGuiIO& io = ImGui::GetIO();
    const float height = font_size(Font::Body);
    const std::string text = drawable(composition_);
    const float width = font(Font::Body)->CalcTextSizeA(height, FLT_MAX, 0, text.c_str()).x;
    // With no field to go to, the letters are a typed move.
    ImVec2 at = io.WantTextInput ? caret_place() : ImVec2(0, io.DisplaySize.y - height);
    at.x = std::max(0.0F, std::min(at.x, io.DisplaySize.x - width));

    const auto in_points = [&](float pixels) { return static_cast<int>(pixels / pixel_ratio_); };
    SDL_Rect place{in_points(at.x), in_points(at.y), in_points(width) + 1, in_points(height)};
    if (SDL_RectEquals(&place, &composition_place_) == SDL_FALSE) {
        composition_place_ = place;
        Window::place_composition(place);
    }
    if (!text.empty()) {
        ImDrawList& above_all = *ImGui::GetForegroundDrawList();
        const ImVec2 end(at.x + width, at.y + height);
        const ImU32 ink = ImGui::GetColorU32(ImGuiCol_Text);
        above_all.AddRectFilled(at, end, ImGui::GetColorU32(ImGuiCol_FrameBg));
        above_all.AddRectFilled({at.x, end.y - scale_}, end, ink);
        above_all.AddText(font(Font::Body), height, at, ink, text.c_str());
    }
}

const ImDrawData& ImGuiAdapter::end_frame() {
    ImGui::Render();
    return *ImGui::GetDrawData();
}

// A texture's id is a pointer in older versions and a 64-bit number in newer ones.
ImTextureID texture_of(SDL_Surface* surface) {
    ImTextureID texture{};
    std::memcpy(&texture, static_cast<const void*>(&surface), sizeof(void*));
    return texture;
}

SDL_Surface* surface_of(ImTextureID texture) {
    SDL_Surface* surface = nullptr;
    std::memcpy(static_cast<void*>(&surface), &texture, sizeof(void*));
    return surface;
}

bool hit_area(const char* id, ImVec2 size) {
    const ImVec2 visible(std::max(size.x, 1.0F), std::max(size.y, 1.0F));
#if IMGUI_VERSION_NUM >= 19140
    return ImGui::InvisibleButton(id, visible, ImGuiButtonFlags_EnableNav);
#else
    return ImGui::InvisibleButton(id, visible);
#endif
}

int arrow_key_steps() {
    if (!ImGui::GetIO().NavVisible || !ImGui::IsItemFocused()) {
        return 0;
    }
    // Old versions index keys through KeyMap, which the constructor makes the identity.
    return static_cast<int>(ImGui::IsKeyPressed(ImGuiKey_RightArrow)) -
           static_cast<int>(ImGui::IsKeyPressed(ImGuiKey_LeftArrow));
}

bool was_left_by_escape() {
    return ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Escape);
}

bool was_left_by_enter() {
    return ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);
}

void scroll_into_sight(ImVec2 low, ImVec2 high) {
    ImGui::ScrollToRect(ImGui::GetCurrentWindow(), {low, high}, ImGuiScrollFlags_KeepVisibleEdgeY);
}

void begin_flat_child(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19090
    ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened);
#else
    ImGui::BeginChild(id, size, {}, ImGuiWindowFlags_NavFlattened);
#endif
    // Out of sight it is still laid out, so that its height and its controls' places are known.
    ImGui::GetCurrentWindow()->SkipItems = false;
}

}  // namespace ferz
