#pragma once

#include "app/analysis/details_form.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_details_page(Widgets& ui, DetailsForm& form);

}  // namespace ferz
