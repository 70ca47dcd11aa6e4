#include "text/language.hpp"

#include <mutex>

#include "assets/assets.hpp"
#include "system/desktop.hpp"
#include "text/catalogue.hpp"

namespace ferz {
namespace {

std::size_t english_plural(std::int64_t count) {
    return count == 1 ? 0 : 1;
}

std::size_t russian_plural(std::int64_t count) {
    const std::int64_t last = count % 10;
    const bool teen = count % 100 / 10 == 1;
    if (teen || last == 0 || last > 4) {
        return 2;
    }
    return last == 1 ? 0 : 1;
}

struct LanguageFacts {
    std::string_view code;
    const char* native_name;
    std::size_t (*plural_index)(std::int64_t);
};

constexpr std::array<LanguageFacts, all_languages.size()> language_facts{{
    {"en", "English", english_plural},
    {"ru", "Русский", russian_plural},
}};

const LanguageFacts& facts_of(LanguageId id) {
    return language_facts.at(static_cast<std::size_t>(id));
}

// The catalogues are constants of the program, parsed when a language is first used.
const Catalogue& catalogue_of(LanguageId id) {
    static std::array<Catalogue, all_languages.size()> catalogues;
    static std::array<std::once_flag, all_languages.size()> parsed;
    const auto index = static_cast<std::size_t>(id);
    std::call_once(parsed.at(index), [&] {
        for (const std::string_view path :
             assets_in("languages/" + std::string(facts_of(id).code))) {
            catalogues.at(index).add(asset(path));
        }
    });
    return catalogues.at(index);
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
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::string_view locale = environment_variable(name); !locale.empty()) {
            return language_of_locale(locale).value_or(LanguageId::English);
        }
    }
    return LanguageId::English;
}

Language::Language(LanguageId id) : id_(id), catalogue_(&catalogue_of(id)) {}

const char* Language::tr(const char* english) const {
    return tr_in("", english);
}

const char* Language::tr_in(const char* context, const char* english) const {
    const char* translation = catalogue_->find(context, english);
    return translation == nullptr ? english : translation;
}

const char* Language::plural_form(const char* one, const char* many, std::int64_t count) const {
    const std::int64_t size = std::abs(count);
    if (const char* translation = catalogue_->find("", one, facts_of(id_).plural_index(size))) {
        return translation;
    }
    return english_plural(size) == 0 ? one : many;
}

}  // namespace ferz
