#pragma once

#include <span>
#include <string_view>

#include "app/learn/glossary_lookup.hpp"
#include "coach/move_mentions.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Like `Widgets::text`, but each chess word is underlined and can be pressed for its meaning.
void draw_prose(Widgets& ui, GlossaryLookup& glossary, std::string_view text,
                Tone tone = Tone::Normal);

/// The same with `moves` in the accent colour. Returns the one that was pressed, if any.
const MoveMention* draw_prose(Widgets& ui, GlossaryLookup& glossary, std::string_view text,
                              std::span<const MoveMention> moves, Font font,
                              Tone tone = Tone::Normal);

}  // namespace ferz
