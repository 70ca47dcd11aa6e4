#include "text/language.hpp"

#include <cstdlib>

#include "assets/assets.hpp"
#include "system/desktop.hpp"
#include "text/compiled_catalogue.hpp"

namespace ferz {
namespace {

struct LanguageFacts {
    std::string_view code;
    const char* native_name;
};

constexpr std::array<LanguageFacts, all_languages.size() + 1> language_facts{{
    {"en", "English"},
    {"ru", "Русский"},
    {"de", "Deutsch"},
    {"es", "Español"},
    {"qaa", "Test"},
}};

const LanguageFacts& facts_of(LanguageId id) {
    return language_facts.at(static_cast<std::size_t>(id));
}

std::string_view catalogue_of(LanguageId id) {
    return id == LanguageId::English ? std::string_view()
                                     : asset(fmt::format("catalogues/{}.mo", facts_of(id).code));
}

std::optional<LanguageId> language_of_locale(std::string_view locale) {
    return language_from_code(locale.substr(0, locale.find_first_of("_-.@")));
}

}  // namespace

std::string_view language_code(LanguageId id) {
    return facts_of(id).code;
}

std::optional<LanguageId> language_from_code(std::string_view code) {
    for (const LanguageId id : all_languages) {
        if (language_code(id) == code) {
            return id;
        }
    }
    return std::nullopt;
}

std::string language_codes() {
    std::string codes;
    for (const LanguageId id : all_languages) {
        codes.append(codes.empty() ? "" : "|").append(language_code(id));
    }
    return codes;
}

const char* native_name(LanguageId id) {
    return facts_of(id).native_name;
}

LanguageId language_from_environment() {
    for (std::string_view wishes = environment_variable("LANGUAGE"); !wishes.empty();) {
        const std::size_t colon = wishes.find(':');
        if (const auto id = language_of_locale(wishes.substr(0, colon))) {
            return *id;
        }
        wishes = colon == std::string_view::npos ? "" : wishes.substr(colon + 1);
    }
    return language_of_locale(user_locale()).value_or(LanguageId::English);
}

Language::Language(LanguageId id) : id_(id), catalogue_(catalogue_of(id)) {}

const char* Language::tr(const char* english) const {
    return tr_in("", english);
}

const char* Language::tr_in(const char* context, const char* english) const {
    const char* translation = find_translation(catalogue_, context, english);
    return translation == nullptr ? english : translation;
}

bool Language::translates(const char* context, const char* english) const {
    return find_translation(catalogue_, context, english) != nullptr;
}

const char* Language::plural_form(const char* one, const char* many, std::int64_t count) const {
    const auto size = static_cast<std::uint64_t>(std::abs(count));
    const std::size_t form = plural_form_index(facts_of(id_).code, size);
    if (const char* translation = find_translation(catalogue_, "", one, form)) {
        return translation;
    }
    return size == 1 ? one : many;
}

}  // namespace ferz
