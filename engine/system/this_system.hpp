#pragma once

namespace ferz {

/// There Ferz cannot start other programs, read the player's folders or quit.
#ifdef __EMSCRIPTEN__
inline constexpr bool is_in_browser = true;
#else
inline constexpr bool is_in_browser = false;
#endif

}  // namespace ferz
