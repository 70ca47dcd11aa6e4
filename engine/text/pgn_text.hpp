#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "notation/pgn_error.hpp"
#include "text/language.hpp"

namespace ferz {

/// Why a written move cannot be played in the position.
std::string describe(const SanError& error, const Position& position, const Language& language);

/// "Game 3, line 41, “Nf5”: ...", with the cause.
std::string describe(const PgnError& error, const Language& language);

struct EncodingChoice {
    /// For ReadingOptions.
    std::string name;
    /// "Cyrillic (Windows-1251)".
    std::string label;
};

/// The encodings in which games are found, for a person to choose from.
std::vector<EncodingChoice> encoding_choices(const Language& language);

/// Tells that a text is not Unicode, and what it was read as.
std::string encoding_note(std::string_view encoding, const Language& language);

/// Tells of a game's `missing_move`.
std::string missing_move_note(int number, const Language& language);

/// Why the system refused a file, for an errno. In small letters and with no full stop.
std::string file_error_text(int error_number, const Language& language);

}  // namespace ferz
