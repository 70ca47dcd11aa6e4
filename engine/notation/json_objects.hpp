#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/pgn_lexer.hpp"

namespace ferz {

/// Whether a text begins as an object of JSON, or as a list of them, and not as a comment or a tag.
bool starts_json(std::string_view text);

struct JsonObject {
    long line = 0;
    /// Not checked, and cut at the limit.
    std::string text;
};

/// Cuts the next object out of the text: of a row of them, of a list, or of the list called
/// "games". So a file of any size takes the memory of one game.
std::optional<JsonObject> take_json_object(PgnLexer& text);

}  // namespace ferz
