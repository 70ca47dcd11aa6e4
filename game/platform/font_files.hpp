#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace ferz {

struct FontName {
    const char* family;
    /// Debian's.
    const char* package;
};

struct FontFiles {
    std::string regular;
    std::string bold;
    /// Fills in what the others lack: chess figurines and the marks of annotators.
    std::string symbols;
    bool has_figurines = false;
    /// The fonts for which others, if any, stand in.
    std::vector<FontName> missing;

    bool can_draw_text() const { return !regular.empty() && !bold.empty() && !symbols.empty(); }
};

inline constexpr FontName text_font{"Inter", "fonts-inter"};
inline constexpr FontName symbol_font{"DejaVu Sans", "fonts-dejavu-core"};

/// Those two, or the nearest that fontconfig knows. On Windows they lie in the
/// folder "fonts" beside the program.
FontFiles find_font_files();

struct FontFace {
    /// Empty for none.
    std::string file;
    int index = 0;

    bool operator<(const FontFace& other) const {
        return std::tie(file, index) < std::tie(other.file, other.index);
    }
};

/// For each letter, the font of the system that suits the interface best among those that have it.
std::map<char32_t, FontFace> find_faces_for(const std::u32string& letters);

}  // namespace ferz
