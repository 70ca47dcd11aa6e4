#pragma once

namespace ferz {

enum class Appearance { Dark, Light };
enum class BoardTheme { Walnut, Meadow, Slate, ColorBlind, HighContrast };
enum class PieceSet { Classic, Flat, Bold };

}  // namespace ferz
