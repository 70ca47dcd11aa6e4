#include "platform/rare_letters.hpp"

#include <SDL_ttf.h>

#include <memory>
#include <utility>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

/// A block of rare ideographs. ImGui would drop typed letters of the private area.
constexpr char32_t first_stand_in = 0x3400;
constexpr std::size_t most_stand_ins = 6400;
/// So that a file of garbage cannot fill the atlas.
constexpr std::size_t most_drawn_letters = 2000;

}  // namespace

char32_t RareLetters::stand_in_for(char32_t letter) {
    const bool needs_stand_in =
        letter > 0xFFFF || (letter >= first_stand_in && letter < first_stand_in + most_stand_ins);
    if (needs_stand_in && !stand_ins_.contains(letter) && high_letters_.size() == most_stand_ins) {
        return replacement_character;
    }
    const auto [entry, is_new] = stand_ins_.try_emplace(letter, letter);
    if (is_new && needs_stand_in) {
        entry->second = first_stand_in + static_cast<char32_t>(high_letters_.size());
        high_letters_.push_back(letter);
    }
    has_news_ = has_news_ || (is_new && faces_.size() < most_drawn_letters);
    return entry->second;
}

std::string RareLetters::restored(std::string_view text) const {
    std::string whole;
    for (CodePoint next = first_code_point(text); next.size > 0; next = first_code_point(text)) {
        const std::size_t index = next.code - first_stand_in;
        append_code_point(whole, index < high_letters_.size() ? high_letters_[index] : next.code);
        text.remove_prefix(next.size);
    }
    return whole;
}

std::vector<RareLetters::Glyph> RareLetters::draw(int line_height) {
    if (std::exchange(has_news_, false)) {
        std::u32string unknown;
        for (const auto& [letter, stand_in] : stand_ins_) {
            if (!faces_.contains(letter) && faces_.size() + unknown.size() < most_drawn_letters) {
                unknown += letter;
            }
        }
        faces_.merge(find_faces_for(unknown));
    }
    using OpenFont = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;
    std::map<FontFace, OpenFont> fonts;
    std::vector<Glyph> glyphs;
    for (const auto& [letter, face] : faces_) {
        if (!face.file.empty() && !fonts.contains(face)) {
            const int em = line_height * 13 / 16;
            fonts.emplace(face, OpenFont(TTF_OpenFontIndex(face.file.c_str(), em, face.index),
                                         TTF_CloseFont));
        }
        TTF_Font* font = face.file.empty() ? nullptr : fonts.at(face).get();
        const Surface drawn(font != nullptr
                                ? TTF_RenderGlyph32_Blended(font, letter, {255, 255, 255, 255})
                                : nullptr);
        if (drawn) {
            Surface picture(SDL_CreateRGBSurfaceWithFormat(0, drawn->w, line_height, 32,
                                                           SDL_PIXELFORMAT_ARGB8888));
            const int baseline = (line_height * 4 + 4) / 5;
            SDL_Rect place{0, baseline - TTF_FontAscent(font), 0, 0};
            SDL_SetSurfaceBlendMode(drawn.get(), SDL_BLENDMODE_NONE);
            SDL_BlitSurface(drawn.get(), nullptr, picture.get(), &place);
            glyphs.push_back({stand_ins_.at(letter), std::move(picture)});
        }
    }
    return glyphs;
}

}  // namespace ferz
