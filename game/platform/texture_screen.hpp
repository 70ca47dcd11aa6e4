#pragma once

#include <SDL.h>

#include <memory>

#include "platform/surface.hpp"

namespace ferz {

/// A Wayland window's pixels, one for each of the screen's. SDL's own window surface has one for
/// each point, which a scaled desktop stretches.
class TextureScreen {
public:
    explicit TextureScreen(SDL_Window* window);

    /// Null if SDL cannot draw here. A change of size replaces them.
    SDL_Surface* pixels();
    void present(SDL_Rect area);

private:
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_;
    std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)> texture_{nullptr,
                                                                         SDL_DestroyTexture};
    Surface pixels_;
};

}  // namespace ferz
