#pragma once

#include <string_view>

#include "app/learn/glossary_lookup.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Like `Widgets::text`, but each chess word is underlined and can be pressed for its meaning.
void draw_prose(Widgets& ui, GlossaryLookup& glossary, std::string_view text,
                Tone tone = Tone::Normal);

}  // namespace ferz
