#pragma once

namespace ferz {

/// What a text or a card means. The palette gives each its colour.
enum class Tone { Normal, Muted, Accent, Good, Warning, Danger };

/// Primary is the one thing to do next.
enum class ButtonKind { Normal, Primary, Quiet, Danger };

}  // namespace ferz
