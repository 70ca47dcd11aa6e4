#pragma once

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace ferz {

/// Test is made up, and only a build with the tests has its catalogue.
enum class LanguageId { English, Russian, German, Spanish, Test };

/// Those that players can choose.
inline constexpr std::array all_languages{LanguageId::English, LanguageId::Russian,
                                          LanguageId::German, LanguageId::Spanish};

/// The ISO 639-1 code, which also names the language's folders under assets/.
std::string_view language_code(LanguageId id);
std::optional<LanguageId> language_from_code(std::string_view code);
/// "en|ru|de|es", for the help of a flag.
std::string language_codes();

/// The language's name in that language, so that a player can find it in any menu.
const char* native_name(LanguageId id);

/// Follows gettext's order (LANGUAGE, LC_ALL, LC_MESSAGES, LANG), but reads only the variables,
/// so the locale that they name need not be installed.
LanguageId language_from_environment();

class Noun;
struct Slot;
using Slots = std::initializer_list<Slot>;

/// Translates English texts. Cheap to copy; returned pointers live as long as the program.
/// Texts are string literals at the call, or come from a table that wraps them in mark_tr.
class Language {
public:
    explicit Language(LanguageId id = LanguageId::English);

    [[nodiscard]] LanguageId id() const { return id_; }

    [[nodiscard]] const char* tr(const char* english) const;

    /// For an English text that has several translations, told apart by `context`.
    [[nodiscard]] const char* tr_in(const char* context, const char* english) const;

    /// Whether the catalogue has the text, even if it reads as the English does.
    [[nodiscard]] bool translates(const char* context, const char* english) const;

    /// fmt syntax. A translation may reorder the arguments by writing {1} and {0}.
    template <typename... Args>
    [[nodiscard]] std::string format(const char* english, const Args&... args) const {
        return fmt::vformat(tr(english), fmt::make_format_args(args...));
    }

    template <typename... Args>
    [[nodiscard]] std::string format_in(const char* context, const char* english,
                                        const Args&... args) const {
        return fmt::vformat(tr_in(context, english), fmt::make_format_args(args...));
    }

    /// Picks the form for `count`, which is also the first argument of the format.
    template <typename Count, typename... Args>
    [[nodiscard]] std::string plural(const char* one, const char* many, Count count,
                                     const Args&... args) const {
        return fmt::vformat(plural_form(one, many, static_cast<std::int64_t>(count)),
                            fmt::make_format_args(count, args...));
    }

    /// A text with named slots, for which text/noun.hpp is needed. The translation picks each
    /// noun's form, as in "{piece:acc}", and the words that agree with it: "{piece: f=её | m=его}".
    [[nodiscard]] std::string sentence(const char* english, Slots slots) const;
    [[nodiscard]] std::string sentence_in(const char* context, const char* english,
                                          Slots slots) const;
    /// The count is in the slot "count".
    [[nodiscard]] std::string plural_sentence(const char* one, const char* many, std::int64_t count,
                                              Slots slots) const;

    /// A name to put in a slot: "knight", or "your {piece}", which has its first slot's gender.
    [[nodiscard]] Noun noun(const char* english, Slots slots) const;
    [[nodiscard]] Noun noun(const char* english) const;
    /// The context must begin with "noun".
    [[nodiscard]] Noun noun_in(const char* context, const char* english, Slots slots) const;

    bool operator==(const Language& other) const { return id_ == other.id_; }

private:
    [[nodiscard]] const char* plural_form(const char* one, const char* many,
                                          std::int64_t count) const;

    LanguageId id_;
    /// The bytes of its .mo file; none for English.
    std::string_view catalogue_;
};

/// Marks a text in a table as one that is translated later, with tr or format.
constexpr const char* mark_tr(const char* english) {
    return english;
}

/// The same for a text that is translated later with Language::noun.
constexpr const char* mark_noun(const char* english) {
    return english;
}

struct TextInContext {
    const char* context;
    const char* english;
};

/// The same for a text that is translated later with tr_in.
constexpr TextInContext mark_tr_in(const char* context, const char* english) {
    return {context, english};
}

}  // namespace ferz
