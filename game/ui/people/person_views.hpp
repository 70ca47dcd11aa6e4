#pragma once

#include <string>
#include <string_view>

#include "app/people/household.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// `picture` is one of `person_pictures`.
void draw_person_picture(Widgets& ui, Rect box, std::string_view picture, float opacity = 1);

/// A picture as tall as `box`, and beside it the name, over a few words if there are any.
void draw_person(Widgets& ui, Rect box, const Person& person, std::string_view words = {});

/// The current player's picture after the tabs, which leads to the others. It takes this room.
float player_badge_room(const Widgets& ui);
void draw_player_badge(Widgets& ui, Household& household, bool is_chosen);

/// All the pictures, to choose one.
void draw_picture_choice(Widgets& ui, std::string& chosen);

}  // namespace ferz
