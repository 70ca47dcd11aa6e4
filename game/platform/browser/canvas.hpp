#pragma once

#include <optional>
#include <string>

#include "platform/window.hpp"

// What the page tells of its canvas and its clipboard, which a Window then answers with.
namespace ferz {

/// `ratio` is the screen's pixels to one of CSS.
void resize_canvas(WindowSize pixels, float ratio);

/// A browser gives the clipboard away only while the player pastes.
std::optional<std::string>& text_being_pasted();

}  // namespace ferz
