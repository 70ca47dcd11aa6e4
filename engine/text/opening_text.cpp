#include "text/opening_text.hpp"

namespace ferz {

std::string opening_name(const Language& language, const Opening& opening) {
    const std::string_view name = opening.name;
    if (language.id() == LanguageId::English) {
        return std::string(name);
    }
    const std::string family(name.substr(0, name.find_first_of(":,")));
    std::string text = language.tr_in("opening", family.c_str());
    if (const std::size_t colon = name.find(": "); colon != std::string_view::npos) {
        const std::string_view variations = name.substr(colon + 2);
        const std::string first(variations.substr(0, variations.find(',')));
        if (const std::string translated = language.tr_in("variation", first.c_str());
            translated != first) {
            text += ": " + translated;
        }
    }
    return text;
}

}  // namespace ferz
