#pragma once

#include <iosfwd>
#include <string>

#include "analysis/decision.hpp"
#include "text/language.hpp"

namespace ferz {

struct ExplainRequest {
    /// A FEN, perhaps with a move after it, or "-" for one such on each line of the input.
    std::string question;
    int rating = assumed_rating;
    bool as_json = false;
};

/// `ferz-engine explain`. Returns the exit status.
int run_explain(const ExplainRequest& request, const Language& language, std::istream& input,
                std::ostream& output, std::ostream& errors);

}  // namespace ferz
