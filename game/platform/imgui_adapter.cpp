#include "platform/imgui_adapter.hpp"

#include <SDL_clipboard.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <string>
#include <utility>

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

constexpr std::array<std::pair<ImGuiKey, SDL_Scancode>, 21> editing_keys{{
    {ImGuiKey_Tab, SDL_SCANCODE_TAB},
    {ImGuiKey_LeftArrow, SDL_SCANCODE_LEFT},
    {ImGuiKey_RightArrow, SDL_SCANCODE_RIGHT},
    {ImGuiKey_UpArrow, SDL_SCANCODE_UP},
    {ImGuiKey_DownArrow, SDL_SCANCODE_DOWN},
    {ImGuiKey_PageUp, SDL_SCANCODE_PAGEUP},
    {ImGuiKey_PageDown, SDL_SCANCODE_PAGEDOWN},
    {ImGuiKey_Home, SDL_SCANCODE_HOME},
    {ImGuiKey_End, SDL_SCANCODE_END},
    {ImGuiKey_Insert, SDL_SCANCODE_INSERT},
    {ImGuiKey_Delete, SDL_SCANCODE_DELETE},
    {ImGuiKey_Backspace, SDL_SCANCODE_BACKSPACE},
    {ImGuiKey_Space, SDL_SCANCODE_SPACE},
    {ImGuiKey_Enter, SDL_SCANCODE_RETURN},
    {ImGuiKey_Escape, SDL_SCANCODE_ESCAPE},
    {ImGuiKey_A, SDL_SCANCODE_A},
    {ImGuiKey_C, SDL_SCANCODE_C},
    {ImGuiKey_V, SDL_SCANCODE_V},
    {ImGuiKey_X, SDL_SCANCODE_X},
    {ImGuiKey_Y, SDL_SCANCODE_Y},
    {ImGuiKey_Z, SDL_SCANCODE_Z},
}};

template <typename Owner>
const char* read_clipboard(Owner* /*unused*/) {
    // ImGui wants the text to outlive the call.
    thread_local std::string text;
    const std::unique_ptr<char, decltype(&SDL_free)> fresh(SDL_GetClipboardText(), SDL_free);
    text = fresh ? fresh.get() : "";
    return text.c_str();
}

template <typename Owner>
void write_clipboard(Owner* /*unused*/, const char* text) {
    SDL_SetClipboardText(text);
}

void connect_clipboard() {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read_clipboard<ImGuiContext>;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write_clipboard<ImGuiContext>;
#else
    ImGui::GetIO().GetClipboardTextFn = read_clipboard<void>;
    ImGui::GetIO().SetClipboardTextFn = write_clipboard<void>;
#endif
}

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

void feed_keyboard(ImGuiIO& io, const SDL_KeyboardEvent& event) {
    feed_modifiers(io, (event.keysym.mod & KMOD_CTRL) != 0, (event.keysym.mod & KMOD_SHIFT) != 0);
    const SDL_Scancode pressed = event.keysym.scancode == SDL_SCANCODE_KP_ENTER
                                     ? SDL_SCANCODE_RETURN
                                     : event.keysym.scancode;
    for (const auto& [key, scancode] : editing_keys) {
        if (scancode == pressed) {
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

/// White pixels whose opacity is the atlas, so that a blit can give text any colour.
Surface build_atlas(ImFontAtlas& fonts) {
#ifdef FERZ_FREETYPE
    fonts.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    fonts.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
    unsigned char* coverage = nullptr;
    int width = 0;
    int height = 0;
    fonts.GetTexDataAsAlpha8(&coverage, &width, &height);
    Surface atlas(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
    std::transform(coverage, coverage + std::ptrdiff_t{width} * height,
                   static_cast<Uint32*>(atlas->pixels),
                   [](Uint32 alpha) { return alpha << 24U | 0xFFFFFFU; });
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
    connect_clipboard();
#if IMGUI_VERSION_NUM < 18900
    for (const auto& [key, scancode] : editing_keys) {
        io.KeyMap[key] = key;
    }
#endif
}

void ImGuiAdapter::load_fonts(float scale) {
    scale_ = scale;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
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
        }
    }
    atlas_ = build_atlas(atlas);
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

void ImGuiAdapter::feed(const SDL_Event& event, float pixel_ratio) {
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
        case SDL_TEXTINPUT:
            io.AddInputCharactersUTF8(static_cast<const char*>(event.text.text));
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

bool was_left_by_enter() {
    return ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);
}

void begin_flat_child(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19090
    ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened);
#else
    ImGui::BeginChild(id, size, {}, ImGuiWindowFlags_NavFlattened);
#endif
}

}  // namespace ferz
