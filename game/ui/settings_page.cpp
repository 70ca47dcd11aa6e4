#include "ui/settings_page.hpp"

#include <array>
#include <cmath>

namespace ferz {
namespace {

constexpr std::array theme_names{mark_tr("Walnut"), mark_tr("Meadow"), mark_tr("Slate"),
                                 mark_tr("For colour blindness"), mark_tr("For low vision")};

std::string percent(int value) {
    return std::to_string(value) + "%";
}

void draw_swatch(Widgets& ui, Rect box, const BoardPalette& colors) {
    const Point middle{std::round(box.centre().x), std::round(box.centre().y)};
    ImDrawList* list = ImGui::GetWindowDrawList();
    ui.draw_box(box, colors.light, 5);
    list->AddRectFilled({middle.x, box.y}, {box.right(), middle.y}, colors.dark, ui.px(5),
                        ImDrawFlags_RoundCornersTopRight);
    list->AddRectFilled({box.x, middle.y}, {middle.x, box.bottom()}, colors.dark, ui.px(5),
                        ImDrawFlags_RoundCornersBottomLeft);
}

}  // namespace

void SettingsPage::draw() {
    draw_language();
    app_.ui().gap();
    app_.draw_slot(Slot::Level);
    draw_look();
    draw_moves();
    draw_sound();
    app_.draw_slot(Slot::Settings);
}

void SettingsPage::draw_language() {
    std::vector<std::string_view> names;
    names.reserve(all_languages.size());
    for (const LanguageId id : all_languages) {
        names.emplace_back(native_name(id));
    }
    LanguageId chosen = app_.language().id();
    if (app_.ui().choice_of("language", names, chosen)) {
        app_.settings().language = chosen;
    }
}

void SettingsPage::draw_look() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    Settings& settings = app_.settings();
    ui.section(language.tr("Appearance"));
    ui.choice_of("appearance", {language.tr("Dark"), language.tr("Light")}, settings.appearance);
    draw_board_themes();
    ui.slider(language.tr("Text size"), percent(settings.text_size), settings.text_size,
              {smallest_text_size, largest_text_size, 10});
    ui.toggle(language.tr("Full screen"), settings.full_screen);
    ui.toggle(language.tr("Reduce motion"), settings.reduced_motion);
    ui.section(language.tr("Notation"));
    ui.choice_of("notation", {"Qd4", "Фd4", "♕d4"}, settings.letters);
}

void SettingsPage::draw_board_themes() {
    Widgets& ui = app_.ui();
    BoardTheme& chosen = app_.settings().board_theme;
    const auto themes = static_cast<float>(theme_names.size());
    const float side = std::floor((ui.width() - ui.px(8) * (themes - 1)) / themes);
    for (std::size_t index = 0; index < theme_names.size(); ++index) {
        const auto theme = static_cast<BoardTheme>(index);
        if (index > 0) {
            ImGui::SameLine();
        }
        const Widgets::Hit hit = ui.hit(theme_names.at(index), side, side);
        ui.tooltip(app_.language().tr(theme_names.at(index)));
        chosen = hit.pressed ? theme : chosen;
        draw_swatch(ui, hit.rect.shrunk(ui.px(4)), board_palette_for(theme));
        if (theme == chosen) {
            ui.draw_frame(hit.rect, ui.palette().accent);
        }
    }
    ui.caption(app_.language().format(
        "Board: {}", app_.language().tr(theme_names.at(static_cast<std::size_t>(chosen)))));
}

void SettingsPage::draw_moves() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    Settings& settings = app_.settings();
    ui.section(language.tr("Making moves"));
    ui.toggle(language.tr("Show where a piece can go"), settings.show_targets);
    ui.toggle(language.tr("Explain why a move is not allowed"), settings.explain_moves);
    ui.toggle(language.tr("Premove while the computer thinks"), settings.allow_premoves);
    ui.toggle(language.tr("Always promote to a queen"), settings.always_queen);
    ui.toggle(language.tr("Turn the board after each move with a friend"), settings.turn_board);
}

void SettingsPage::draw_sound() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    Settings& settings = app_.settings();
    ui.section(language.tr("Sound"));
    if (ui.slider(language.tr("Volume"), percent(settings.volume), settings.volume, {0, 100, 10})) {
        app_.play_sound(Sound::Move);
    }
    if (app_.can_speak()) {
        ui.toggle(language.tr("Speak the moves aloud"), settings.speak_moves);
    } else {
        ui.caption(language.tr("Install speech-dispatcher to have the moves spoken aloud."));
    }
}

}  // namespace ferz
