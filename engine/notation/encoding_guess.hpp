#pragma once

#include <string>
#include <string_view>

namespace ferz {

/// The name of the encoding in which these lines of a game, which are not Unicode, were written.
/// From a word or two the guess may be wrong.
std::string guess_encoding(std::string_view bytes);

}  // namespace ferz
