#include "coach/glossary.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <sstream>

#include "assets/assets.hpp"
#include "coach/course_fields.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

struct WordInText {
    std::size_t begin = 0;
    std::size_t end = 0;
    /// With a capital, as the forms are kept, so that the start of a sentence makes no difference.
    std::string spelling;
};

// The bytes of the letter or digit at the start of the text; 0 for anything else.
std::size_t letter_length(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    // In UTF-8, the accented Latin, the Greek and the Cyrillic letters.
    if (first >= 0xC3 && first <= 0xD3 && text.size() > 1) {
        return 2;
    }
    const bool is_latin = (first | 0x20U) >= 'a' && (first | 0x20U) <= 'z';
    return is_latin || (first >= '0' && first <= '9') ? 1 : 0;
}

std::vector<WordInText> words_of_text(std::string_view text) {
    std::vector<WordInText> words;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t begin = at;
        while (at < text.size() && letter_length(text.substr(at)) > 0) {
            at += letter_length(text.substr(at));
        }
        if (at > begin) {
            words.push_back({begin, at, capitalized(std::string(text.substr(begin, at - begin)))});
        }
    }
    return words;
}

bool starts_with_form(std::span<const WordInText> words, const std::vector<std::string>& form) {
    for (std::size_t index = 0; index < form.size(); ++index) {
        const std::string_view wanted = form[index];
        if (index == words.size() || (index > 0 && words[index].begin > words[index - 1].end + 1)) {
            return false;
        }
        const std::string& word = words[index].spelling;
        if (wanted.ends_with('*') ? !word.starts_with(wanted.substr(0, wanted.size() - 1))
                                  : word != wanted) {
            return false;
        }
    }
    return true;
}

GlossaryTerm read_term(const toml::table& table) {
    using namespace course_fields;
    allow_only(table, {"lesson", "name", "forms", "meaning"});
    return {text_at(table, "name", "glossary"), text_at(table, "meaning", "glossary"),
            string_of(required(table, "lesson"), "lesson"), text_at(table, "forms", "word forms")};
}

}  // namespace

const std::vector<Glossary::Form>& Glossary::forms_in(const Language& language) const {
    const auto [known, is_new] = forms_.try_emplace(language.id());
    for (std::size_t term = 0; is_new && term < terms.size(); ++term) {
        std::istringstream entries(terms[term].forms.in(language));
        for (std::string entry; std::getline(entries, entry, ',');) {
            std::istringstream words(entry);
            known->second.push_back({term, {}});
            std::transform(std::istream_iterator<std::string>(words), {},
                           std::back_inserter(known->second.back().words), capitalized);
        }
    }
    return known->second;
}

std::vector<TermMention> Glossary::mentions_in(std::string_view text,
                                               const Language& language) const {
    const std::vector<WordInText> words = words_of_text(text);
    std::vector<TermMention> mentions;
    for (std::size_t at = 0; at < words.size();) {
        const GlossaryTerm* found = nullptr;
        std::size_t longest = 0;
        for (const auto& [term, form] : forms_in(language)) {
            if (form.size() > longest && starts_with_form(std::span(words).subspan(at), form)) {
                found = &terms[term];
                longest = form.size();
            }
        }
        if (found != nullptr && std::ranges::count(mentions, found, &TermMention::term) == 0) {
            mentions.push_back({words[at].begin, words[at + longest - 1].end, found});
        }
        at += std::max<std::size_t>(longest, 1);
    }
    return mentions;
}

tl::expected<Glossary, LessonError> read_glossary(std::string_view path, std::string_view text) {
    using namespace course_fields;
    return read_toml(path, text, [](const toml::table& table) {
        allow_only(table, {"term"});
        Glossary glossary;
        for (const toml::node& term : list_at(table, "term")) {
            glossary.terms.push_back(read_term(table_of(term, "term")));
        }
        return glossary;
    });
}

Glossary shipped_glossary() {
    constexpr std::string_view path = "glossary/terms.toml";
    return read_glossary(path, asset(path)).value();
}

}  // namespace ferz
