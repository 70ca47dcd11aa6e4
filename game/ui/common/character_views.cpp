#include "ui/common/character_views.hpp"

#include <cmath>

#include "text/character_text.hpp"

namespace ferz {
namespace {

/// For those who cannot see the mark on the portrait.
std::string rating_and_trophy(const Language& language, const Character& character, Trophy trophy) {
    if (trophy == Trophy::None) {
        return std::to_string(character.rating);
    }
    return fmt::format("{} · {}", character.rating,
                       trophy == Trophy::Unaided ? language.tr("you have won")
                                                 : language.tr("you have won with help"));
}

}  // namespace

void draw_portrait(Widgets& ui, Rect box, const Character& character, Trophy trophy) {
    ui.draw_picture(box, character_portrait(character));
    if (trophy == Trophy::None) {
        return;
    }
    const Palette& palette = ui.palette();
    const Point corner{std::round(box.right() - ui.px(7)), std::round(box.bottom() - ui.px(7))};
    ui.draw_disc(corner, 10, palette.panel);
    ui.draw_disc(corner, 8.5F, trophy == Trophy::Unaided ? palette.accent : palette.muted);
    ui.draw_icon(corner, trophy == Trophy::Unaided ? "star" : "tick", palette.on_accent, 14);
}

void draw_character(Widgets& ui, const Character& character, Trophy trophy,
                    std::string_view words) {
    const Language& language = ui.language();
    draw_portrait(ui, ui.space(ui.px(64), ui.px(64)), character, trophy);
    Widgets::same_line();
    ui.spaced(2, [&] {
        ui.text(fmt::format("{} · {}", character_name(language, character), character.rating),
                Tone::Accent, Font::Bold);
        ui.text(words, Tone::Normal, Font::Small);
    });
}

std::optional<Character> draw_character_grid(Widgets& ui, const Ladder& ladder,
                                             const std::optional<Character>& chosen) {
    constexpr int columns = 6;
    constexpr float gap = 2;
    const float side = std::floor((ui.width() - ui.px(gap) * (columns - 1)) / columns);
    const float label_height = ui.measure("0", Font::Small).y;
    std::optional<Character> pressed;
    ui.spaced(gap, [&] {
        int index = 0;
        for (const Character& character : all_characters) {
            if (index++ % columns != 0) {
                Widgets::same_line();
            }
            const bool is_chosen = character == chosen;
            const Trophy trophy = ladder.standing(character).trophy;
            const Widgets::Hit hit =
                ui.hit({Role::Option, character_name(ui.language(), character), is_chosen, true,
                        rating_and_trophy(ui.language(), character, trophy)},
                       side, side + label_height);
            pressed = hit.pressed ? character : pressed;
            if (is_chosen || hit.hovered) {
                ui.draw_box(hit.rect, is_chosen ? ui.palette().accent : ui.palette().line, 10);
            }
            draw_portrait(ui, Rect{hit.rect.x, hit.rect.y, side, side}.shrunk(ui.px(3)), character,
                          trophy);
            ui.draw_centred({hit.rect.x, hit.rect.y + side - ui.px(2), side, label_height},
                            std::to_string(character.rating), Font::Small,
                            is_chosen ? ui.palette().on_accent : ui.palette().muted);
        }
    });
    return pressed;
}

}  // namespace ferz
