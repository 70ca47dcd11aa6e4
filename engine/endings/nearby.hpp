#pragma once

#include <vector>

#include "endings/table.hpp"

namespace ferz {

/// With more men, a search seldom gets as far as the tables.
inline constexpr int most_men_near_tables = 7;

struct TableName {
    EndingMaterial material;
    TableGoal goal = TableGoal::Mate;

    bool operator==(const TableName&) const = default;
};

/// The tables that a search from this position uses besides the smallest, the most needed first.
/// It depends on the position alone, so that no result depends on what happens to be cached.
std::vector<TableName> tables_near(const Position& position);

}  // namespace ferz
