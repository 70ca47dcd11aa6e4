#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/learn/lesson_session.hpp"
#include "coach/glossary.hpp"

namespace ferz {

/// Finds the chess words in a sentence, and tells the player what they mean.
class GlossaryLookup : public Screen {
public:
    GlossaryLookup(const Services& services, LessonSession& lessons)
        : services_(services), lessons_(lessons) {}

    std::vector<TermMention> mentions_in(std::string_view text) {
        return glossary().mentions_in(text, services_.language());
    }
    /// In the order of the player's alphabet.
    std::vector<const GlossaryTerm*> terms();

    /// As a notice, with the way to the lesson that teaches it.
    void explain(const GlossaryTerm& term);

private:
    /// Read when first needed, to keep it out of the start.
    const Glossary& glossary();

    const Services& services_;
    LessonSession& lessons_;
    std::optional<Glossary> glossary_;
};

}  // namespace ferz
