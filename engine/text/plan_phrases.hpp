#pragma once

#include <string_view>

#include "analysis/plan.hpp"
#include "text/language.hpp"

namespace ferz {

/// The words for one kind of step. plan_words.cpp lists the slots that they may use.
struct PlanPhrase {
    PlanKind kind;
    /// In `ferz-engine explain --json`. Kinds that differ only in their words share a name.
    std::string_view name;
    /// An infinitive, which follows "The plan is to".
    const char* plan;
    /// The first step of a hint. The method of an ending has none, being its own hint.
    const char* idea = nullptr;
};

const PlanPhrase& phrase_for(PlanKind kind);

}  // namespace ferz
