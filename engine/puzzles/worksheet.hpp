#pragma once

#include <span>
#include <string>
#include <string_view>

#include "notation/san.hpp"
#include "puzzles/exercise.hpp"
#include "text/language.hpp"

namespace ferz {

/// One HTML page that needs no other file: six diagrams to a sheet of paper, and the answers on a
/// sheet of their own. Any text is safe in a title, a caption or a comment.
std::string worksheet_html(std::string_view title, std::span<const Exercise> exercises,
                           const Language& language, PieceLetters letters);

}  // namespace ferz
