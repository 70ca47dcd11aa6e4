#include "text/opening_text.hpp"

namespace ferz {

std::string opening_name(const Language& language, const Opening& opening) {
    const std::string_view name = opening.name;
    if (language.id() == LanguageId::English) {
        return std::string(name);
    }
    std::string text = opening_family_name(language, name);
    const char* separator = ": ";
    for (std::size_t start = name.find(separator); start != std::string_view::npos;) {
        const std::size_t end = name.find(", ", start + 2);
        const std::string part(name.substr(0, end).substr(start + 2));
        if (!language.translates("variation", part.c_str())) {
            break;
        }
        text.append(separator).append(language.tr_in("variation", part.c_str()));
        separator = ", ";
        start = end;
    }
    return text;
}

std::string opening_family_name(const Language& language, std::string_view name) {
    return language.tr_in("opening", std::string(opening_family(name)).c_str());
}

std::string opening_idea(const Language& language, const Opening& opening, Color side) {
    const OpeningIdeas ideas = opening_ideas(opening.name).value_or(OpeningIdeas{});
    return language.tr_in("idea", std::string(side == White ? ideas.white : ideas.black).c_str());
}

}  // namespace ferz
