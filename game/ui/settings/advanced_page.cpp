#include "ui/settings/advanced_page.hpp"
#include "system/executor.hpp"

#include <algorithm>
#include <span>

#include "endings/syzygy.hpp"
#include "system/this_system.hpp"

namespace ferz {
namespace {

constexpr int deepest_setting = 30;
constexpr std::array thinking_milliseconds{100,  200,    500,    1000,   2000,  3000,
                                           5000, 10'000, 20'000, 30'000, 60'000};
constexpr std::array hash_megabytes{1, 4, 16, 32, 64, 128, 256, 512, 1024};
/// A tab is given no more than 64.
constexpr std::size_t hash_choices = is_in_browser ? 5 : hash_megabytes.size();

/// A slider over a few unevenly spaced values.
void stepped_slider(Widgets& ui, std::string_view label, std::string_view value_text, int& value,
                    std::span<const int> stops) {
    int stop =
        static_cast<int>(std::lower_bound(stops.begin(), stops.end() - 1, value) - stops.begin());
    if (ui.slider(label, value_text, stop, {.high = static_cast<int>(stops.size()) - 1})) {
        value = stops[static_cast<std::size_t>(stop)];
    }
}

std::string seconds_text(const Language& language, int milliseconds) {
    return milliseconds % 1000 == 0
               ? language.format("{0} s", milliseconds / 1000)
               : language.format("{0}.{1} s", milliseconds / 1000, milliseconds % 1000 / 100);
}

std::string syzygy_caption(const Language& language, const std::string& folder) {
    if (folder.empty()) {
        return language.tr(
            "Ferz solves endings of up to four pieces by itself. If you have Syzygy tables for "
            "larger ones, the opponent and the coach can use them.");
    }
    const int men = most_syzygy_men();
    return men == 0 ? language.tr("There are no Syzygy tables in this folder.")
                    : language.plural("Found Syzygy tables of up to {} piece.",
                                      "Found Syzygy tables of up to {} pieces.", men);
}

}  // namespace

void draw_advanced_page(Widgets& ui, Preferences& preferences) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Advanced"));
    Settings settings = preferences.settings();
    EngineSettings& engine = settings.engine;
    ui.caption(
        language.tr("These apply at full strength. The other levels always play the same way."));

    int time = static_cast<int>(engine.thinking_time.count());
    stepped_slider(ui, language.tr("Thinking time"), seconds_text(language, time), time,
                   thinking_milliseconds);
    engine.thinking_time = Millis(time);

    // No limit is stored as 0, but belongs at the deep end of the slider.
    int depth = engine.depth == 0 ? deepest_setting + 1 : std::min(engine.depth, deepest_setting);
    const std::string depth_text =
        engine.depth == 0 ? language.tr("No limit")
                          : language.plural("{0} half-move", "{0} half-moves", engine.depth);
    if (ui.slider(language.tr("Depth"), depth_text, depth, {1, deepest_setting + 1})) {
        engine.depth = depth > deepest_setting ? 0 : depth;
    }
    const int cores = static_cast<int>(Executor::cores());
    ui.slider(language.tr("Threads"), std::to_string(engine.threads), engine.threads,
              {1, std::max(cores, 2)});
    stepped_slider(ui, language.tr("Hash memory"), language.format("{0} MB", engine.hash_megabytes),
                   engine.hash_megabytes, std::span(hash_megabytes).first(hash_choices));

    if (!is_in_browser) {
        ui.text_field(language.tr("The folder of Syzygy tables"), engine.syzygy_folder);
        ui.caption(syzygy_caption(language, engine.syzygy_folder));
    }
    preferences.set(settings);
}

}  // namespace ferz
