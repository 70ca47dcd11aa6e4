#include "notation/reading_options.hpp"

#include <algorithm>

#include "system/encodings.hpp"

namespace ferz {
namespace {

constexpr std::array<LetterSet, 14> known_letter_sets{{
    {"en", "English", {"N", "B", "R", "Q", "K"}},
    {"ru", "Русский", {"К", "С", "Л", "Ф", "Кр"}},
    {"de", "Deutsch", {"S", "L", "T", "D", "K"}},
    {"fr", "Français", {"C", "F", "T", "D", "R"}},
    {"es", "Español", {"C", "A", "T", "D", "R"}},
    {"it", "Italiano", {"C", "A", "T", "D", "R"}},
    {"pt", "Português", {"C", "B", "T", "D", "R"}},
    {"nl", "Nederlands", {"P", "L", "T", "D", "K"}},
    {"hu", "Magyar", {"H", "F", "B", "V", "K"}},
    {"pl", "Polski", {"S", "G", "W", "H", "K"}},
    {"cs", "Čeština", {"J", "S", "V", "D", "K"}},
    {"sv", "Svenska", {"S", "L", "T", "D", "K"}},
    {"fi", "Suomi", {"R", "L", "T", "D", "K"}},
    {"ro", "Română", {"C", "N", "T", "D", "R"}},
}};

}  // namespace

bool is_known_encoding(const std::string& name) {
    return Utf8Converter(name).is_known();
}

std::span<const LetterSet> letter_sets() {
    return known_letter_sets;
}

const LetterSet* find_letter_set(std::string_view code) {
    const auto set = std::ranges::find(known_letter_sets, code, &LetterSet::code);
    return set == known_letter_sets.end() ? nullptr : &*set;
}

}  // namespace ferz
