#pragma once

#include <string>

#include "ui/app.hpp"

namespace ferz {

std::string clipboard_text();

/// Copies the text, and says `done` if that worked.
void copy_to_clipboard(App& app, const std::string& text, const char* done);

void copy_as_fen(App& app, const std::string& fen);

}  // namespace ferz
