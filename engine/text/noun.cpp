#include "text/noun.hpp"

#include <algorithm>
#include <span>

#include "text/piece_names.hpp"

namespace ferz {
namespace {

constexpr std::size_t not_in_text = std::string_view::npos;

std::string_view without_padding(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \n") + 1);
}

std::size_t find_outside_braces(std::string_view text, char wanted) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == wanted && depth == 0) {
            return at;
        }
        depth += static_cast<int>(text[at] == '{') - static_cast<int>(text[at] == '}');
    }
    return not_in_text;
}

struct KeyedWords {
    std::string_view key;
    std::string_view words;
};

// Reads "f=её | m=его". The key is empty where there is no equals sign.
std::vector<KeyedWords> keyed_words(std::string_view text) {
    std::vector<KeyedWords> list;
    for (std::size_t bar = 0; bar != not_in_text; text.remove_prefix(bar + 1)) {
        bar = find_outside_braces(text, '|');
        const std::string_view item = text.substr(0, bar);
        const std::size_t equals = find_outside_braces(item, '=');
        list.push_back({without_padding(item.substr(0, equals == not_in_text ? 0 : equals)),
                        without_padding(item.substr(equals + 1))});
    }
    return list;
}

}  // namespace

// Puts nouns into the slots of a pattern. What a noun says is never read as a pattern.
class SlotFiller {
public:
    std::span<const Slot> slots;
    bool is_translated = false;
    /// For a slot that names no form.
    std::string_view usual_form{};

    std::string fill(std::string_view pattern) const {
        std::string text;
        for (std::size_t open = pattern.find('{'); open != not_in_text; open = pattern.find('{')) {
            const std::size_t length = find_outside_braces(pattern.substr(open + 1), '}');
            if (length == not_in_text) {
                break;
            }
            text.append(pattern.substr(0, open)).append(words_of(pattern.substr(open + 1, length)));
            pattern.remove_prefix(open + length + 2);
        }
        return text.append(pattern);
    }

private:
    // `field` is "piece", "piece:acc" or "piece: f=её | m=его". "Piece" asks for a capital.
    std::string words_of(std::string_view field) const {
        if (!field.empty() && field.front() >= 'A' && field.front() <= 'Z') {
            std::string small(field);
            small.front() = static_cast<char>(small.front() - 'A' + 'a');
            return capitalized(words_of(small));
        }
        const std::size_t colon = field.find(':');
        const auto slot = std::ranges::find(slots, field.substr(0, colon), &Slot::name);
        if (slot == slots.end()) {
            return fmt::format("{{{}}}", field);
        }
        const Noun& noun = slot->noun;
        const std::vector<KeyedWords> choices =
            keyed_words(colon == not_in_text ? usual_form : field.substr(colon + 1));
        if (choices.front().key.empty()) {
            return is_translated ? noun.text(choices.front().words) : noun.english_;
        }
        const auto chosen = std::find_if(choices.begin(), choices.end() - 1, [&](KeyedWords one) {
            return one.key == noun.gender_ || one.key == noun.head_;
        });
        return fill(chosen->words);
    }
};

const std::string& Noun::text(std::string_view form) const {
    for (const auto& [name, words] : forms_) {
        if (name == form) {
            return words;
        }
    }
    return forms_.empty() ? english_ : forms_.front().second;
}

std::string Language::sentence(const char* english, Slots slots) const {
    return sentence_in("", english, slots);
}

std::string Language::sentence_in(const char* context, const char* english, Slots slots) const {
    const char* pattern = tr_in(context, english);
    return SlotFiller{slots, pattern != english}.fill(pattern);
}

std::string Language::plural_sentence(const char* one, const char* many, std::int64_t count,
                                      Slots slots) const {
    std::vector<Slot> all(slots);
    all.push_back({"count", count});
    const char* pattern = plural_form(one, many, count);
    return SlotFiller{all, pattern != one && pattern != many}.fill(pattern);
}

Noun Language::noun(const char* english) const {
    return noun(english, {});
}

Noun Language::noun(const char* english, Slots slots) const {
    return noun_in("noun", english, slots);
}

Noun Language::noun_in(const char* context, const char* english, Slots slots) const {
    const Noun plain;
    const Noun& head = slots.size() == 0 ? plain : slots.begin()->noun;
    Noun noun = SlotFiller{slots}.fill(english);
    noun.head_ = head.head_.empty() ? english : head.head_;
    noun.gender_ = head.gender_;
    const char* entry = tr_in(context, english);
    if (entry == english) {
        return noun;
    }
    const auto add = [&](std::string_view form, std::string_view pattern) {
        noun.forms_.emplace_back(form, SlotFiller{slots, true, form}.fill(pattern));
    };
    for (const auto [key, words] : keyed_words(entry)) {
        if (key == "gender") {
            noun.gender_ = words;
        } else if (!key.empty() || head.forms_.empty()) {
            add(key, words);
        } else {
            for (const auto& form : head.forms_) {
                add(form.first, words);
            }
        }
    }
    return noun;
}

}  // namespace ferz
