#pragma once

namespace ferz {

/// What a text or a card means. The palette gives each its colour.
enum class Tone { Normal, Muted, Accent, Good, Warning, Danger };

}  // namespace ferz
