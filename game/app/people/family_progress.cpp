#include "app/people/family_progress.hpp"

#include <algorithm>

#include "store/store_text.hpp"

namespace ferz {

std::size_t FamilyProgress::lessons_finished(const Folder& folder) {
    return static_cast<std::size_t>(std::ranges::count_if(
        school_.course().lessons,
        [&](const Lesson& lesson) { return folder.lessons.is_finished(lesson); }));
}

std::optional<ThemeCost> FamilyProgress::commonest_mistake(const Folder& folder) {
    const std::vector<ThemeCost> costs = folder.practice.book().latest_costs(games_looked_at);
    return costs.empty() ? std::nullopt
                         : std::optional(std::ranges::max(costs, {}, &ThemeCost::mistakes));
}

void FamilyProgress::on_enter() {
    stores_ = {};
    folders_.clear();
    for (const Person& person : household_.people()) {
        Folder& folder =
            folders_.emplace_back(person, household_.folder_of(person), household_.storage());
        stores_.add(folder.calendar);
        stores_.add(folder.lessons);
        stores_.add(folder.practice);
    }
}

void FamilyProgress::on_update() {
    const StoreNews news = stores_.update(services_.pulse.now());
    if (!news.problems.empty()) {
        services_.notices.post({describe(services_.language(), news.problems), Tone::Warning});
    }
}

}  // namespace ferz
