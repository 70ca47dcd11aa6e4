#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/language.hpp"

namespace ferz {

/// What fills a slot of a sentence: a name with the gender and the forms that its translation gave
/// it, or a plain text or number, which has neither. Language::noun makes the first kind.
class Noun {
public:
    Noun() = default;
    // NOLINTBEGIN(google-explicit-constructor): a slot takes a text or a number as it is.
    Noun(std::string text) : english_(std::move(text)) {}
    Noun(const char* text) : english_(text) {}
    Noun(std::integral auto number) : english_(std::to_string(number)) {}
    // NOLINTEND(google-explicit-constructor)

    /// The form with this name, or else the first one, which is the form that stands alone.
    [[nodiscard]] const std::string& text(std::string_view form = {}) const;
    [[nodiscard]] bool empty() const { return english_.empty(); }

private:
    friend class Language;
    friend class SlotFiller;

    /// Stands in where the noun or its sentence has no translation.
    std::string english_;
    /// The English word at its heart: "knight" for "your knight on f3".
    std::string head_;
    std::string gender_;
    std::vector<std::pair<std::string, std::string>> forms_;
};

struct Slot {
    std::string_view name;
    Noun noun;
};

}  // namespace ferz
