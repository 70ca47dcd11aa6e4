#pragma once

#include <SDL_surface.h>

#include <memory>

namespace ferz {

struct SurfaceDeleter {
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};

using Surface = std::unique_ptr<SDL_Surface, SurfaceDeleter>;

}  // namespace ferz
