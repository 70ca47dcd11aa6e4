#include "app/learn/diagnosis.hpp"

namespace ferz {

std::vector<Theme> Diagnosis::weaknesses() const {
    std::vector<Theme> themes;
    if (report() != nullptr) {
        for (const Finding& finding : report()->diagnosis) {
            if (const auto& costly = std::get<insight::CostlyTheme>(finding.what);
                costly.faults.count > 1) {
                themes.push_back(costly.theme);
            }
        }
    }
    return themes;
}

void Diagnosis::update() {
    const Tab tab = services_.navigator.tab();
    if (!std::exchange(was_on_learn_tab_, tab == Tab::Learn) && tab == Tab::Learn) {
        library_.refresh();
        services_.pulse.await_work();
    }
    if ((tab == Tab::Learn || tab == Tab::Games) &&
        keeper_.follow({.rating = rating(), .is_only_for_mistakes = true})) {
        take_first_rating();
    }
}

void Diagnosis::take_first_rating() {
    constexpr std::size_t games_of_a_player = 3;
    // Whoever has played some games is no newcomer to Today, though the games give no rating.
    if (!rater_.knows_player() && report()->games.size() >= games_of_a_player) {
        rater_.start_from(rating());
    }
    const std::optional<int> shown = report()->rating;
    if (!shown || !rater_.rating().games().empty() || rating() == clamp_rating(*shown)) {
        return;
    }
    rater_.start_from(clamp_rating(*shown));
    services_.notices.post({services_.language().format(
        "Your games are rated about {}, so Ferz starts you there.", rating())});
}

}  // namespace ferz
