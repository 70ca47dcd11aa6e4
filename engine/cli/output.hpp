#pragma once

#include <iosfwd>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <vector>

#include "rules/position.hpp"
#include "text/language.hpp"

// What the commands print in the same way.

namespace ferz {

/// With its line end. Input that is echoed in it need not be UTF-8.
std::string json_line(const nlohmann::ordered_json& value);
std::vector<std::string> uci_moves_of(std::span<const Move> line, Variant variant);
const char* colour_word(Color side);

/// Flushes `output`, and says on standard error if that fails.
bool has_written(std::ostream& output, const Language& language);

}  // namespace ferz
