#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "coach/lesson_reader.hpp"

namespace ferz {

/// A chess word and its meaning.
struct GlossaryTerm {
    LessonText name;
    LessonText meaning;
    /// The id of the lesson that teaches it.
    std::string lesson;
    /// By language, the ways in which it stands in a sentence, each as its words. A word that ends
    /// in * may have any ending.
    std::array<std::vector<std::vector<std::string>>, all_languages.size()> forms;
};

/// Where a sentence uses a term, in bytes.
struct TermMention {
    std::size_t begin = 0;
    std::size_t end = 0;
    const GlossaryTerm* term = nullptr;
};

struct Glossary {
    std::vector<GlossaryTerm> terms;

    /// The first mention of each term, in order. "Double check" wins over the "check" in it.
    std::vector<TermMention> mentions_in(std::string_view text, const Language& language) const;
};

tl::expected<Glossary, LessonError> read_glossary(std::string_view path, std::string_view text);

/// The glossary that comes with the game.
Glossary shipped_glossary();

}  // namespace ferz
