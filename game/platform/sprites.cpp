#include "platform/sprites.hpp"

#include <SDL_image.h>

#include "assets/assets.hpp"

namespace ferz {
namespace {

Surface ready_to_blend(const Surface& image) {
    return Surface(image ? SDL_ConvertSurfaceFormat(image.get(), SDL_PIXELFORMAT_ARGB8888, 0)
                         : nullptr);
}

using Stream = std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)>;

/// A portrait holds all its faces. The calm one shows, and the others are hidden groups.
std::string svg_at(std::string_view path) {
    constexpr std::string_view hidden = R"(display="none")";
    const std::size_t mark = path.find('#');
    std::string svg(asset(path.substr(0, mark)));
    const auto replace_all = [&svg](const std::string& old, std::string_view with) {
        for (std::size_t at = 0; (at = svg.find(old, at)) != std::string::npos;) {
            svg.replace(at, old.size(), with);
        }
    };
    if (mark != std::string_view::npos && !path.ends_with("#calm")) {
        replace_all(R"(class="calm")", hidden);
        replace_all("class=\"" + std::string(path.substr(mark + 1)) + "\" " + std::string(hidden),
                    "");
    }
    return svg;
}

}  // namespace

Sprites::Sprites(std::string lettering_font) : font_file_(std::move(lettering_font)) {
    TTF_Init();
}

Sprites::~Sprites() {
    font_.reset();
    TTF_Quit();
}

SDL_Surface* Sprites::picture(std::string_view asset_path, int size) {
    const auto [entry, is_new] = cache_.try_emplace({std::string(asset_path), size});
    if (is_new) {
        const std::string svg = svg_at(asset_path);
        const Stream stream(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())),
                            SDL_RWclose);
        if (stream) {
            entry->second = ready_to_blend(Surface(IMG_LoadSizedSVG_RW(stream.get(), size, size)));
        }
    }
    return entry->second.get();
}

SDL_Surface* Sprites::letter(char symbol, int size) {
    const auto [entry, is_new] = cache_.try_emplace({std::string(1, symbol), size});
    if (is_new) {
        if (!font_) {
            font_.reset(TTF_OpenFont(font_file_.c_str(), size));
        }
        if (font_ && TTF_SetFontSize(font_.get(), size) == 0) {
            entry->second = ready_to_blend(Surface(TTF_RenderGlyph_Blended(
                font_.get(), static_cast<Uint16>(symbol), {255, 255, 255, 255})));
        }
    }
    return entry->second.get();
}

void Sprites::clear() {
    cache_.clear();
}

std::string encode_png(SDL_Surface& surface, SDL_Rect area) {
    const Surface part(
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 24, SDL_PIXELFORMAT_RGB24));
    if (!part || SDL_BlitSurface(&surface, &area, part.get(), nullptr) != 0) {
        return {};
    }
    // Four bytes a pixel and a header hold even a picture that does not compress.
    std::string bytes(static_cast<std::size_t>(area.w) * area.h * 4 + 4096, '\0');
    const Stream stream(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    if (IMG_SavePNG_RW(part.get(), stream.get(), 0) != 0) {
        return {};
    }
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    return bytes;
}

}  // namespace ferz
