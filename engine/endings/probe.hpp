#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "endings/exact_result.hpp"
#include "rules/position.hpp"

namespace ferz {

class EndingTable;

/// The one way to ask how an ending ends. It knows the endings of three men, the tables that it was
/// given, and the Syzygy files if there are any. It gains no table later, so that a search with it
/// is repeatable. Any thread may ask it. EndingTables hands out those that know more.
class EndingProbe {
public:
    explicit EndingProbe(std::vector<std::shared_ptr<const EndingTable>> tables = {});

    /// No position with more men is known.
    int most_men() const { return most_men_; }

    /// Empty if it is not known, as with a right to castle. Repetitions are not looked at.
    std::optional<ExactResult> result(const Position& position) const;

    /// The same for the side that plays this legal move, counted from before it.
    std::optional<ExactResult> result_of(const Position& position, Move move) const;

private:
    std::optional<ExactResult> own_result(const Position& position) const;

    std::vector<std::shared_ptr<const EndingTable>> tables_;
    int most_men_;
};

}  // namespace ferz
