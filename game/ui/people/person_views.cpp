#include "ui/people/person_views.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ferz {

void draw_person_picture(Widgets& ui, Rect box, std::string_view picture, float opacity) {
    ui.draw_picture(box, fmt::format("players/{}.svg", picture), opacity);
}

void draw_person(Widgets& ui, Rect box, const Person& person, std::string_view words) {
    const float left = box.x + box.height + ui.px(12);
    const float room = box.right() - left;
    const float name_height = ui.measure("", Font::Bold).y;
    const float height = name_height + (words.empty() ? 0 : ui.measure("", Font::Small).y);
    const float top = std::round(box.centre().y - height / 2);
    draw_person_picture(ui, {box.x, box.y, box.height, box.height}, person.picture,
                        person.is_removed ? 0.5F : 1);
    ui.draw_text({left, top}, ui.shortened(person.name, Font::Bold, room), Font::Bold,
                 ui.palette().text);
    ui.draw_text({left, top + name_height}, ui.shortened(words, Font::Small, room), Font::Small,
                 ui.palette().muted);
}

float player_badge_room(const Widgets& ui) {
    return ui.target(40);
}

void draw_player_badge(Widgets& ui, Household& household, bool is_chosen) {
    const Person person = household.current();
    Widgets::same_line(0);
    const Widgets::Hit hit =
        ui.hit({Role::Tab, ui.language().tr("Players"), is_chosen, true, person.name},
               player_badge_room(ui), ui.px(44));
    ui.tooltip(ui.shortened(person.name, Font::Body, ui.px(240)));
    if (hit.hovered || is_chosen) {
        ui.draw_box(square_around(hit.rect.centre(), ui.px(40)), ui.palette().accent, 9);
    }
    draw_person_picture(ui, square_around(hit.rect.centre(), ui.px(36)), person.picture);
    if (hit.pressed) {
        household.open();
    }
}

void draw_picture_choice(Widgets& ui, std::string& chosen) {
    constexpr std::array<TextInContext, person_pictures.size()> names{
        mark_tr_in("picture", "Lion"),  mark_tr_in("picture", "Panda"),
        mark_tr_in("picture", "Puppy"), mark_tr_in("picture", "Penguin"),
        mark_tr_in("picture", "Tiger"), mark_tr_in("picture", "Piglet"),
        mark_tr_in("picture", "Koala"), mark_tr_in("picture", "Monkey")};
    constexpr std::size_t columns = 4;
    const float side =
        std::min(ui.px(88), std::floor((ui.width() - ui.px(8) * (columns - 1)) / columns));
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index % columns != 0) {
            Widgets::same_line();
        }
        const auto& [context, name] = names.at(index);
        const std::string_view picture = person_pictures.at(index);
        const Widgets::Hit hit = ui.hit(
            {Role::Option, ui.language().tr_in(context, name), picture == chosen}, side, side);
        if (hit.pressed) {
            chosen = picture;
        }
        if (picture == chosen || hit.hovered) {
            ui.draw_box(hit.rect, picture == chosen ? ui.palette().accent : ui.palette().line, 16);
        }
        draw_person_picture(ui, hit.rect.shrunk(ui.px(4)), picture);
    }
}

}  // namespace ferz
