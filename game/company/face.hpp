#pragma once

#include <fmt/core.h>

#include <array>
#include <string>
#include <string_view>

namespace ferz {

enum class Mood { Calm, Thinking, Pleased, Dismayed, Beaten };

/// By Mood, the classes of a portrait's elements.
inline constexpr std::array<std::string_view, 5> mood_names{"calm", "thinking", "pleased",
                                                            "dismayed", "beaten"};

/// Stands where a character's id would.
inline constexpr std::string_view coach_id = "coach";

/// The picture of a character, or of the coach, in this mood.
inline std::string face_of(std::string_view id, Mood mood) {
    return fmt::format("portraits/{}.svg#{}", id, mood_names.at(static_cast<std::size_t>(mood)));
}

}  // namespace ferz
