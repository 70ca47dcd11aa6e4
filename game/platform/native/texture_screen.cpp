#include "platform/texture_screen.hpp"

#include <cstddef>

namespace ferz {

TextureScreen::TextureScreen(SDL_Window* window)
    : renderer_(SDL_CreateRenderer(window, -1, 0), SDL_DestroyRenderer) {}

SDL_Surface* TextureScreen::pixels() {
    int width = 0;
    int height = 0;
    if (SDL_GetRendererOutputSize(renderer_.get(), &width, &height) != 0) {
        return nullptr;
    }
    if (!pixels_ || pixels_->w != width || pixels_->h != height) {
        constexpr Uint32 format = SDL_PIXELFORMAT_RGB888;
        pixels_.reset(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format));
        texture_.reset(
            SDL_CreateTexture(renderer_.get(), format, SDL_TEXTUREACCESS_STREAMING, width, height));
    }
    return pixels_.get();
}

void TextureScreen::present(SDL_Rect area) {
    const SDL_Rect whole{0, 0, pixels_->w, pixels_->h};
    SDL_IntersectRect(&area, &whole, &area);
    const std::ptrdiff_t corner =
        std::ptrdiff_t{area.y} * pixels_->pitch + std::ptrdiff_t{area.x} * 4;
    SDL_UpdateTexture(texture_.get(), &area, static_cast<const char*>(pixels_->pixels) + corner,
                      pixels_->pitch);
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace ferz
