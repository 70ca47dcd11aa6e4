// Usage: draw_icon PIXELS FILE.png. The build runs it, so that the icon has one source.

#include <SDL_image.h>

#include <cstdio>
#include <cstdlib>

#include "platform/sprites.hpp"

int main(int argc, char** argv) {
    if (argc != 3) {
        return 2;
    }
    ferz::Sprites sprites("");
    SDL_Surface* icon = sprites.picture("icons/ferz.svg", std::atoi(argv[1]));
    if (icon == nullptr || IMG_SavePNG(icon, argv[2]) != 0) {
        std::fprintf(stderr, "draw_icon: %s: %s\n", argv[2], SDL_GetError());
        return 1;
    }
    return 0;
}
