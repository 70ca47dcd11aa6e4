#pragma once

#include <cstddef>
#include <string_view>

/// Tells the plain words around games, such as a title, from moves with a mistake in them, which
/// must be reported. Each function gets the text ahead and gives the bytes of prose at its start.
namespace ferz {

/// True for "e4", "Nf3", "exd5" and "12.e4", and false for prose: a quick way past the other tests.
inline bool plainly_movetext(std::string_view ahead) {
    for (std::size_t i = 1; i < 10 && i < ahead.size() && ahead[i] != '\n'; ++i) {
        if (ahead[i] >= '1' && ahead[i] <= '8' && ahead[i - 1] >= 'a' && ahead[i - 1] <= 'h') {
            return true;
        }
    }
    return false;
}

bool resembles_fen(std::string_view ahead);

/// Where no game has begun. A FEN counts as a title here.
std::size_t title_size(std::string_view ahead);

/// At the start of a line within a game: only words with nothing after them but a game's beginning
/// or the end of the file.
std::size_t aside_size(std::string_view ahead);

/// "Black resigns", "Ничья".
std::size_t closing_words_size(std::string_view ahead);

/// Whether the first line that is not prose begins with a tag.
bool tags_follow(std::string_view ahead);

}  // namespace ferz
