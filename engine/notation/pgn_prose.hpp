#pragma once

#include <cstddef>
#include <string_view>

/// Tells the plain words around games, such as a title, from moves with a mistake in them, which
/// must be reported. Each function gets the text ahead and gives the bytes of prose at its start.
namespace ferz {

/// Where no game has begun.
std::size_t title_size(std::string_view ahead);

/// At the start of a line within a game: only words with nothing after them but a game's beginning
/// or the end of the file.
std::size_t aside_size(std::string_view ahead);

/// "Black resigns", "Ничья".
std::size_t closing_words_size(std::string_view ahead);

/// Whether the first line that is not prose begins with a tag.
bool tags_follow(std::string_view ahead);

}  // namespace ferz
