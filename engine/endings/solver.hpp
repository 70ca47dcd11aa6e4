#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include "endings/table.hpp"

namespace ferz {

/// Makes a table by retrograde analysis. Null if it is stopped. `known` must have the tables of the
/// material's successors and, for the goal Progress, its own table of mates.
SharedTable solve_ending(EndingMaterial material, TableGoal goal, std::vector<SharedTable> known,
                         const std::stop_token& stop = {});

/// The tables of three men and of two. They take milliseconds, and are made when first asked for.
std::span<const SharedTable> smallest_tables();

}  // namespace ferz
