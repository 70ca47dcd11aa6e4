#include "app/stored_data.hpp"

#include "store/store_text.hpp"
#include "text/pgn_text.hpp"

namespace ferz {

StoredData::StoredData(const Path& folder, Storage& storage, Executor& executor, WallClock clock)
    : settings(folder, storage),
      autosave(folder, storage),
      repertoire(folder, storage),
      rating(folder, storage),
      ladder(folder, storage),
      lessons(folder, storage),
      practice(folder, storage),
      puzzles(folder, storage),
      days(folder, storage),
      library(executor, folder, storage, std::move(clock)),
      library_choices(folder, storage) {
    all.add(settings);
    all.add(autosave);
    all.add(repertoire);
    all.add(rating);
    all.add(ladder);
    all.add(lessons);
    all.add(practice);
    all.add(puzzles);
    all.add(days);
    all.add(library);
    all.add(library_choices);
}

void SaveWatch::update() {
    const Language& language = services_.language();
    const StoreNews news = stores_.update(services_.pulse.now());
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
    if (const std::optional<Instant> retry = stores_.next_update()) {
        services_.pulse.wake_at(*retry);
    }
}

std::string SaveWatch::warning() const {
    const Language& language = services_.language();
    const std::optional<StoreProblem> failure = stores_.failure();
    return failure ? describe(language, *failure) + ' ' +
                         language.tr("Play on, and Ferz will keep trying.")
                   : "";
}

std::string SaveWatch::finish() {
    return describe(services_.language(), stores_.finish());
}

}  // namespace ferz
