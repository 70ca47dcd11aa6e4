#include "platform/font_files.hpp"

#include <SDL.h>
#include <SDL_ttf.h>

#include <memory>

#include "system/desktop.hpp"
#include "system/files.hpp"

namespace ferz {
namespace {

std::string bundled_font(const char* name) {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    const std::string path = std::string(folder ? folder.get() : "") + "fonts/" + name;
    return can_read(path) ? path : "";
}

std::string font_of_windows(const char* name) {
    const std::string path = std::string(environment_variable("WINDIR")) + "/Fonts/" + name;
    return can_read(path) ? path : "";
}

}  // namespace

FontFiles find_font_files() {
    FontFiles files{bundled_font("Inter-Regular.otf"), bundled_font("Inter-SemiBold.otf"),
                    bundled_font("DejaVuSans.ttf")};
    // People copy the program out of its folder.
    if (!files.can_draw_text()) {
        files = {font_of_windows("segoeui.ttf"), font_of_windows("seguisb.ttf"),
                 font_of_windows("seguisym.ttf")};
    }
    files.has_figurines = !files.symbols.empty();
    return files;
}

std::map<char32_t, FontFace> find_faces_for(const std::u32string& letters) {
    std::vector<std::string> candidates{bundled_font("DejaVuSans.ttf")};
    // Chinese, Japanese, Korean, the scripts of India, Thai, symbols and emoji.
    for (const char* name : {"segoeui.ttf", "msyh.ttc", "YuGothR.ttc", "malgun.ttf", "Nirmala.ttf",
                             "LeelawUI.ttf", "seguisym.ttf", "seguiemj.ttf"}) {
        candidates.push_back(font_of_windows(name));
    }
    std::map<char32_t, FontFace> faces;
    for (const std::string& file : candidates) {
        const std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font(
            file.empty() ? nullptr : TTF_OpenFont(file.c_str(), 16), TTF_CloseFont);
        for (const char32_t letter : letters) {
            FontFace& face = faces[letter];
            if (font && face.file.empty() && TTF_GlyphIsProvided32(font.get(), letter) != 0) {
                face.file = file;
            }
        }
    }
    return faces;
}

}  // namespace ferz
