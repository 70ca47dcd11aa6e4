#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "platform/font_files.hpp"
#include "platform/surface.hpp"

namespace ferz {

/// The letters that users' text brings and the interface's own fonts lack: Greek, Chinese, emoji.
/// Each is found in the system's fonts when it is first met.
///
/// Dear ImGui as Debian builds it holds 16 bits a letter, so any higher one goes through it as a
/// stand-in.
class RareLetters {
public:
    /// What to give ImGui for this letter. Notes it as wanted.
    char32_t stand_in_for(char32_t letter);
    /// Turns the stand-ins in a text back into their letters.
    std::string restored(std::string_view text) const;
    bool has_news() const { return has_news_; }

    struct Glyph {
        char32_t stand_in;
        /// A line high, and as wide as the letter.
        Surface picture;
    };
    /// The wanted letters that some font has.
    std::vector<Glyph> draw(int line_height);

private:
    std::map<char32_t, char32_t> stand_ins_;
    std::vector<char32_t> high_letters_;
    std::map<char32_t, FontFace> faces_;
    bool has_news_ = false;
};

}  // namespace ferz
