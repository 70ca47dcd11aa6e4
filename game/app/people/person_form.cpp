#include "app/people/person_form.hpp"

#include "notation/names.hpp"

namespace ferz {

void PersonForm::open(const std::optional<Person>& person) {
    person_ = person;
    name = person ? person->name : "";
    picture = person ? person->picture : household_.free_picture();
    own_name.clear();
    was_refused_ = false;
    wants_caret_ = !person;
    services_.navigator.show(*this);
}

void PersonForm::save() {
    was_refused_ = !fault().empty();
    if (was_refused_) {
        return;
    }
    if (person_) {
        household_.restyle(*person_, name, picture);
    } else {
        if (const Person owner = household_.current(); asks_own_name()) {
            household_.restyle(owner, own_name, owner.picture);
        }
        household_.add(name, picture);
    }
    services_.navigator.leave(*this);
    household_.open();
}

void PersonForm::remove() {
    if (person_) {
        household_.remove(*person_);
    }
}

std::string PersonForm::fault() const {
    const Language& language = services_.language();
    if (name_key(name).empty()) {
        return language.tr("Please type a name.");
    }
    const auto holder_besides = [this](const std::string& wanted, const std::string& id) {
        const std::optional<Person> holder = household_.named(wanted);
        return holder && holder->id != id ? holder : std::nullopt;
    };
    std::optional<Person> holder = holder_besides(name, person_ ? person_->id : "");
    if (!holder && asks_own_name()) {
        holder = name_key(own_name) == name_key(name)
                     ? household_.current()
                     : holder_besides(own_name, household_.current().id);
    }
    if (!holder) {
        return {};
    }
    return holder->is_removed
               ? language.tr("A removed player has this name. Bring them back, or choose another.")
               : language.tr("Another player has this name.");
}

}  // namespace ferz
