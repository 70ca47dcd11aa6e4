#include "platform/font_files.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>

#include "system/files.hpp"

namespace ferz {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

struct FoundFont {
    std::string file;
    std::string family;
    bool has_figurines = false;
};

std::string text_in(const Pattern& pattern, const char* property) {
    FcChar8* text = nullptr;
    const bool has_it = FcPatternGetString(pattern.get(), property, 0, &text) == FcResultMatch;
    return has_it ? reinterpret_cast<const char*>(text) : "";
}

FoundFont best_font(FcConfig* config, const std::string& description) {
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(description.c_str())),
                         FcPatternDestroy);
    FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    const Pattern found(FcFontMatch(config, wanted.get(), &result), FcPatternDestroy);
    FcBool has_outlines = FcFalse;
    FcCharSet* letters = nullptr;
    // Fontconfig offers whatever it has: a bitmap font, or one that only its cache remembers.
    if (!found || FcPatternGetBool(found.get(), FC_OUTLINE, 0, &has_outlines) != FcResultMatch ||
        FcPatternGetCharSet(found.get(), FC_CHARSET, 0, &letters) != FcResultMatch ||
        has_outlines == FcFalse || !can_read(text_in(found, FC_FILE))) {
        return {};
    }
    return {text_in(found, FC_FILE), text_in(found, FC_FAMILY),
            FcCharSetHasChar(letters, U'♞') == FcTrue};
}

}  // namespace

FontFiles find_font_files() {
    const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                       FcConfigDestroy);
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

}  // namespace ferz
