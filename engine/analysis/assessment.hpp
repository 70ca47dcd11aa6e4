#pragma once

#include <cstdint>

#include "analysis/analyst.hpp"

namespace ferz {

/// How long a search goes on. Most positions need only a glance.
enum class Effort : std::uint8_t { Glance, Look, Study, Scrutiny, Inquest };

std::uint64_t nodes_for(Effort effort);

/// The best line in a position, searched only as deeply as it has had to be.
class Assessment {
public:
    Assessment(Analyst& analyst, PositionInGame situation, Effort effort);

    const SearchLine& line() const { return line_; }

    /// Does nothing if the search has been this deep already.
    void deepen(Analyst& analyst, Effort effort);
    /// Makes the line long enough to explain, and runs it to the mate if there is one.
    void lengthen(Analyst& analyst);

private:
    PositionInGame situation_;
    SearchLine line_;
    Effort effort_;
};

/// The line that starts with `move`, long enough to explain unless the effort is a glance.
SearchLine line_after(Analyst& analyst, const PositionInGame& situation, Move move, Effort effort);

}  // namespace ferz
