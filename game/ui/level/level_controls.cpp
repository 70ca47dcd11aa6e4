#include "ui/level/level_controls.hpp"

#include <algorithm>
#include <span>
#include <thread>

#include "text/level_text.hpp"
#include "ui/level/engines_page.hpp"

namespace ferz {
namespace {

constexpr int rating_slider_step = 50;
constexpr int deepest_setting = 30;
constexpr std::array thinking_milliseconds{100,  200,    500,    1000,   2000,  3000,
                                           5000, 10'000, 20'000, 30'000, 60'000};
constexpr std::array hash_megabytes{1, 4, 16, 32, 64, 128, 256, 512, 1024};

/// A slider over a few unevenly spaced values.
bool stepped_slider(Widgets& ui, std::string_view label, std::string_view value_text, int& value,
                    std::span<const int> stops) {
    int stop =
        static_cast<int>(std::lower_bound(stops.begin(), stops.end() - 1, value) - stops.begin());
    const bool changed =
        ui.slider(label, value_text, stop, {.high = static_cast<int>(stops.size()) - 1});
    if (changed) {
        value = stops[static_cast<std::size_t>(stop)];
    }
    return changed;
}

std::string seconds_text(const Language& language, int milliseconds) {
    return milliseconds % 1000 == 0
               ? language.format("{0} s", milliseconds / 1000)
               : language.format("{0}.{1} s", milliseconds / 1000, milliseconds % 1000 / 100);
}

}  // namespace

void LevelControls::draw_slot(Slot slot) {
    if (slot == Slot::Level) {
        draw_level();
    } else if (slot == Slot::NewGame && app_.settings().versus == Versus::Computer) {
        draw_odds();
    } else if (slot == Slot::Settings) {
        draw_manners();
        draw_advanced();
    }
}

void LevelControls::draw_level() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    Settings& settings = app_.settings();

    const std::string value = settings.rating < full_strength_rating
                                  ? std::to_string(settings.rating)
                                  : language.tr("Highest");
    if (ui.slider(language.tr("Level"), value, settings.rating,
                  {lowest_rating, full_strength_rating, rating_slider_step})) {
        settings.match_level = false;
    }
    const std::string guest = guest_opponent_at(settings, settings.rating);
    ui.text(guest.empty() ? level_name(language, settings.rating) : guest, Tone::Accent,
            Font::Bold);
    ui.caption(guest.empty()
                   ? level_description(language, settings.rating)
                   : language.tr("The engine that you chose. These games are not rated."));
    if (ui.toggle(language.tr("Match my level"), settings.match_level) && settings.match_level) {
        settings.rating = rating_page_.rating().even_opponent();
    }
    ui.tooltip(language.tr("The level follows your results, so that games stay even."));
}

void LevelControls::draw_odds() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    Settings& settings = app_.settings();
    std::vector<std::string_view> options{
        language.tr_in("odds", "None"), language.tr_in("odds", "No knight"),
        language.tr_in("odds", "No rook"), language.tr_in("odds", "No queen")};
    if (settings.time) {
        options.insert(options.end(),
                       {language.tr_in("odds", "1/2 time"), language.tr_in("odds", "1/5 time")});
    } else if (static_cast<std::size_t>(settings.odds) >= options.size()) {
        settings.odds = Odds::None;
    }
    ui.section(language.tr("The computer gives odds"));
    ui.choice_of("odds", options, settings.odds);
}

void LevelControls::draw_manners() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    ui.section(language.tr_in("settings", "Opponent"));
    ui.toggle(language.tr("Pause like a person"), app_.settings().human_pause);
    ui.tooltip(language.tr("Quick on a recapture, longer on a hard choice."));
    rating_page_.draw_entry();
}

void LevelControls::draw_advanced() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (ui.list_row(
            {.title = language.tr("Advanced"), .trailing = advanced_is_open_ ? "−" : "+"})) {
        advanced_is_open_ = !advanced_is_open_;
    }
    if (!advanced_is_open_) {
        return;
    }
    EngineSettings& engine = app_.settings().engine;
    ui.caption(
        language.tr("These apply at full strength. The other levels always play the same way."));
    int time = static_cast<int>(engine.thinking_time.count());
    if (stepped_slider(ui, language.tr("Thinking time"), seconds_text(language, time), time,
                       thinking_milliseconds)) {
        engine.thinking_time = Millis(time);
    }
    // No limit is stored as 0, but belongs at the deep end of the slider.
    int depth = engine.depth == 0 ? deepest_setting + 1 : std::min(engine.depth, deepest_setting);
    const std::string depth_text =
        engine.depth == 0 ? language.tr("No limit")
                          : language.plural("{0} half-move", "{0} half-moves", engine.depth);
    if (ui.slider(language.tr("Depth"), depth_text, depth, {1, deepest_setting + 1})) {
        engine.depth = depth > deepest_setting ? 0 : depth;
    }
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    ui.slider(language.tr("Threads"), std::to_string(engine.threads), engine.threads,
              {1, std::max(cores, 2)});
    stepped_slider(ui, language.tr("Hash memory"), language.format("{0} MB", engine.hash_megabytes),
                   engine.hash_megabytes, hash_megabytes);
}

}  // namespace ferz
