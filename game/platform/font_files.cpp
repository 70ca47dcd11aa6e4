#include "platform/font_files.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>

namespace ferz {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

std::string best_font_file(FcConfig* config, const char* description) {
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(description)),
                         FcPatternDestroy);
    FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    const Pattern found(FcFontMatch(config, wanted.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) {
        return {};
    }
    return reinterpret_cast<const char*>(file);
}

}  // namespace

std::optional<FontFiles> find_font_files() {
    const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                       FcConfigDestroy);
    if (!config) {
        return std::nullopt;
    }
    FontFiles files{
        best_font_file(config.get(), "Inter,DejaVu Sans,sans-serif:lang=ru:weight=80"),
        best_font_file(config.get(), "Inter,DejaVu Sans,sans-serif:lang=ru:weight=180"),
        best_font_file(config.get(), "DejaVu Sans,sans-serif:charset=2654-265f"),
    };
    if (files.regular.empty() || files.bold.empty() || files.symbols.empty()) {
        return std::nullopt;
    }
    return files;
}

}  // namespace ferz
