#pragma once

#include <SDL_ttf.h>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "platform/surface.hpp"

namespace ferz {

/// Pictures and board lettering, rasterised once at the exact size they are shown.
class Sprites {
public:
    explicit Sprites(std::string lettering_font);
    ~Sprites();
    Sprites(const Sprites&) = delete;
    Sprites& operator=(const Sprites&) = delete;

    /// A square SVG from the assets, or null if it cannot be read. "fox.svg#pleased" is one of a
    /// portrait's faces.
    SDL_Surface* picture(std::string_view asset_path, int size);
    /// One white letter or digit, or null if the font cannot be read.
    SDL_Surface* letter(char symbol, int size);
    /// Frees every sprite. Call it between frames, when the sizes have changed.
    void clear();

private:
    using LetteringFont = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;

    std::string font_file_;
    LetteringFont font_{nullptr, TTF_CloseFont};
    std::map<std::pair<std::string, int>, Surface> cache_;
};

/// Part of a surface as the bytes of a PNG file; empty if it cannot be encoded.
std::string encode_png(SDL_Surface& surface, SDL_Rect area);

}  // namespace ferz
