#pragma once

#include "app/people/family_progress.hpp"
#include "app/people/person_form.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The row of the settings that adds a second player, or leads to the list.
void draw_people_entry(Widgets& ui, Household& household, PersonForm& form);

void draw_people_page(Widgets& ui, Household& household, PersonForm& form, FamilyProgress& family);
void draw_person_form_page(Widgets& ui, PersonForm& form);
void draw_family_page(Widgets& ui, FamilyProgress& family);

}  // namespace ferz
