#include "app/learn/glossary_lookup.hpp"

#include <algorithm>
#include "notation/alphabet.hpp"

namespace ferz {

std::vector<const GlossaryTerm*> GlossaryLookup::terms() {
    std::vector<const GlossaryTerm*> terms;
    for (const GlossaryTerm& term : glossary().terms) {
        terms.push_back(&term);
    }
    std::ranges::sort(terms, {}, [this](const GlossaryTerm* term) {
        return alphabet_key(term->name.in(services_.language()));
    });
    return terms;
}

void GlossaryLookup::explain(const GlossaryTerm& term) {
    const Language& language = services_.language();
    Notice notice{fmt::format("{}. {}", term.name.in(language), term.meaning.in(language))};
    // A link would take the player out of the task at hand.
    if (!services_.navigator.screen().scene()) {
        notice.action_label = language.format("Lesson: {}", lessons_.title_of(term.lesson));
        notice.action = [this, id = term.lesson] { lessons_.open(id); };
    }
    services_.notices.post(std::move(notice));
}

const Glossary& GlossaryLookup::glossary() {
    if (!glossary_) {
        glossary_ = shipped_glossary();
    }
    return *glossary_;
}

}  // namespace ferz
