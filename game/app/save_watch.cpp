#include "app/save_watch.hpp"

#include <fmt/ranges.h>

#include "store/store_text.hpp"

namespace ferz {

void SaveWatch::update() {
    const Language& language = services_.language();
    const StoreNews news = data_.all.update(services_.pulse.now());
    if (!news.problems.empty()) {
        services_.notices.post({describe(language, news.problems), Tone::Warning});
    }
    if (news.changed) {
        services_.pulse.wake_in(Millis{0});
    }
    if (news.recovered) {
        services_.notices.post(
            {language.tr("Saving works again, and nothing was lost."), Tone::Good});
    }
    if (const std::optional<Instant> retry = data_.all.next_update()) {
        services_.pulse.wake_at(*retry);
    }
}

std::string SaveWatch::warning() const {
    const Language& language = services_.language();
    const std::optional<StoreProblem> failure = data_.all.failure();
    return failure ? describe(language, *failure) + ' ' +
                         language.tr("Play on, and Ferz will keep trying.")
                   : "";
}

std::string SaveWatch::finish() {
    return describe(services_.language(), data_.all.finish());
}

void SaveWatch::ask_before(Leaving how, std::function<void()> leave) {
    const Language& language = services_.language();
    std::vector<std::string> unsaved;
    for (const auto& [store, name] : std::initializer_list<std::pair<const Store*, const char*>>{
             {&data_.autosave, language.tr("your game")},
             {&data_.guests, language.tr("your friend's copy of the game")},
             {&data_.library, language.tr("the reviews of your games")},
             {&data_.repertoire, language.tr("your repertoire")},
             {&roster_, language.tr("the list of players")},
             {&data_.settings, language.tr("your settings")}}) {
        if (store->has_unsaved()) {
            unsaved.emplace_back(name);
        }
    }
    if (data_.all.unsaved_count() > unsaved.size()) {
        unsaved.emplace_back(language.tr("your progress"));
    }
    const std::string lost = fmt::format("{}", fmt::join(unsaved, ", "));
    const bool quits = how == Leaving::Quit;
    services_.notices.post(
        {.text = quits ? language.format("If you quit now, this will be lost: {}.", lost)
                       : language.format("If you switch players now, this will be lost: {}.", lost),
         .tone = Tone::Danger,
         .action_label =
             quits ? language.tr("Quit without saving") : language.tr("Switch without saving"),
         .action = std::move(leave),
         .still_holds = [this] { return data_.all.has_unsaved(); }});
    services_.pulse.wake_in(Millis{0});
}

}  // namespace ferz
