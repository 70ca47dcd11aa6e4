#include "platform/font_files.hpp"

namespace ferz {

// A page cannot read the system's fonts, so these three are inside the program.
FontFiles find_font_files() {
    return {"/fonts/Inter-Regular.otf", "/fonts/Inter-SemiBold.otf", "/fonts/DejaVuSans.ttf", true};
}

std::map<char32_t, FontFace> find_faces_for(const std::u32string& letters) {
    // For a letter that it lacks too, it draws a box.
    std::map<char32_t, FontFace> faces;
    for (const char32_t letter : letters) {
        faces[letter].file = find_font_files().symbols;
    }
    return faces;
}

}  // namespace ferz
