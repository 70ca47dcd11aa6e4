#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "rules/position.hpp"
#include "text/language.hpp"

namespace ferz {

struct ExplainQuestion {
    Position position;
    Move move{};
};

/// A FEN or `startpos`, and perhaps a move after it. The error is in words.
tl::expected<ExplainQuestion, std::string> read_question(std::string_view text,
                                                         const Language& language);

}  // namespace ferz
