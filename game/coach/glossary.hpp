#pragma once

#include <map>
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
    /// The ways in which it stands in a sentence, between commas. A word that ends in * may have
    /// any ending.
    LessonText forms;
};

/// Where a sentence uses a term, in bytes.
struct TermMention {
    std::size_t begin = 0;
    std::size_t end = 0;
    const GlossaryTerm* term = nullptr;
};

class Glossary {
public:
    std::vector<GlossaryTerm> terms;

    /// The first mention of each term, in order. "Double check" wins over the "check" in it.
    std::vector<TermMention> mentions_in(std::string_view text, const Language& language) const;

private:
    struct Form {
        std::size_t term;
        std::vector<std::string> words;
    };

    const std::vector<Form>& forms_in(const Language& language) const;

    /// Split when a language is first asked for.
    mutable std::map<LanguageId, std::vector<Form>> forms_;
};

tl::expected<Glossary, LessonError> read_glossary(std::string_view path, std::string_view text);

/// The glossary that comes with the game.
Glossary shipped_glossary();

}  // namespace ferz
