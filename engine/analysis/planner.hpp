#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/forecast.hpp"
#include "analysis/plan.hpp"
#include "search/searcher.hpp"

namespace ferz {

/// A line that may be followed, and how much is said for or against it apart from its idea.
struct PlanLead {
    std::vector<Move> moves;
    int bonus = 0;
};

/// The lines that are nearly as good as the first, each with what it gives away counted against it.
std::vector<PlanLead> sound_leads(std::span<const SearchLine> lines);

/// The side to move acts now. The other can only lay plans, so a passing chance is little to it.
enum class PlanHorizon : std::uint8_t { Now, Later };

/// The most telling idea behind the first move of any lead. A move that keeps coming back in the
/// forecast counts for more, and an idea that it does not bear out for less.
std::optional<Manoeuvre> first_step(const Position& position, std::span<const PlanLead> leads,
                                    const Forecast& forecast, PlanHorizon horizon);

/// `first`, and after it a lasting aim that the lines go on to, if any.
Plan plan_from(const Position& position, Manoeuvre first, std::span<const PlanLead> leads,
               const Forecast& forecast);

}  // namespace ferz
