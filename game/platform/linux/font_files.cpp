#include "platform/font_files.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>

#include <memory>

#include "system/files.hpp"

namespace ferz {
namespace {

using Config = std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)>;
using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

struct FoundFont {
    std::string file;
    std::string family;
    bool has_figurines = false;
};

std::string text_in(const FcPattern* pattern, const char* property) {
    FcChar8* text = nullptr;
    const bool has_it = FcPatternGetString(pattern, property, 0, &text) == FcResultMatch;
    return has_it ? reinterpret_cast<const char*>(text) : "";
}

Pattern pattern_for(FcConfig* config, const std::string& description) {
    Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(description.c_str())),
                   FcPatternDestroy);
    FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    return wanted;
}

/// Fontconfig offers whatever it has: a bitmap font, or one that only its cache remembers.
bool can_draw(const FcPattern* font, char32_t letter) {
    FcBool has_outlines = FcFalse;
    FcCharSet* letters = nullptr;
    return FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines) == FcResultMatch &&
           FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) == FcResultMatch &&
           has_outlines == FcTrue && FcCharSetHasChar(letters, letter) == FcTrue &&
           can_read(text_in(font, FC_FILE));
}

FoundFont best_font(FcConfig* config, const std::string& description) {
    FcResult result = FcResultNoMatch;
    const Pattern found(FcFontMatch(config, pattern_for(config, description).get(), &result),
                        FcPatternDestroy);
    if (!found || !can_draw(found.get(), ' ')) {
        return {};
    }
    return {text_in(found.get(), FC_FILE), text_in(found.get(), FC_FAMILY),
            can_draw(found.get(), U'♞')};
}

}  // namespace

FontFiles find_font_files() {
    const Config config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const auto best_of = [&](const std::string& families, const char* qualities) {
        return config ? best_font(config.get(), families + ",sans-serif:outline=true:" + qualities)
                      : FoundFont{};
    };
    const std::string text_families = std::string(text_font.family) + ',' + symbol_font.family;
    const FoundFont regular = best_of(text_families, "lang=ru:weight=80");
    const FoundFont bold = best_of(text_families, "lang=ru:weight=180");
    const FoundFont symbols = best_of(symbol_font.family, "charset=2654-265f");
    FontFiles files{regular.file, bold.file, symbols.file, symbols.has_figurines, {}};
    if (regular.family != text_font.family) {
        files.missing.push_back(text_font);
    }
    if (symbols.family != symbol_font.family) {
        files.missing.push_back(symbol_font);
    }
    return files;
}

std::map<char32_t, FontFace> find_faces_for(const std::u32string& letters) {
    const Config config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const Pattern wanted =
        pattern_for(config.get(), fmt::format("{},sans-serif", text_font.family));
    FcResult result = FcResultNoMatch;
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts(
        FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    std::map<char32_t, FontFace> faces;
    for (const char32_t letter : letters) {
        FontFace& face = faces[letter];
        for (int index = 0; fonts && index < fonts->nfont && face.file.empty(); ++index) {
            if (const FcPattern* font = fonts->fonts[index]; can_draw(font, letter)) {
                face.file = text_in(font, FC_FILE);
                FcPatternGetInteger(font, FC_INDEX, 0, &face.index);
            }
        }
    }
    return faces;
}

}  // namespace ferz
