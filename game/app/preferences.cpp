#include "app/preferences.hpp"

#include "text/piece_names.hpp"

namespace ferz {

Preferences::Preferences(SettingsFile& file, ForThisRun run) : file_(file), run_(run) {
    adopt_stored();
}

void Preferences::set(const Settings& settings) {
    if (settings.language != settings_.language) {
        run_.language.reset();
        language_ = Language(settings.language.value_or(language_from_environment()));
    }
    settings_ = settings;
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    Settings changed = settings_;
    edit(changed);
    set(changed);
}

void Preferences::synchronize() {
    if (is_held_) {
        return;
    }
    if (settings_ != saved_) {
        file_.save(saved_, settings_);
    }
    adopt_stored();
}

void Preferences::adopt_stored() {
    settings_ = file_.value();
    settings_.language = run_.language ? run_.language : settings_.language;
    language_ = Language(settings_.language.value_or(language_from_environment()));
    if (!run_.has_figurines && settings_.letters == PieceLetters::Figurines) {
        settings_.letters = own_letters(language_);
    }
    saved_ = settings_;
}

}  // namespace ferz
