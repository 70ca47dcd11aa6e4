#pragma once

#include "app/actions.hpp"
#include "app/analysis/explorer.hpp"
#include "app/repertoire/repertoire_shelf.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_explorer_page(Widgets& ui, Explorer& explorer, RepertoireShelf& repertoire,
                        const Actions& actions);

}  // namespace ferz
