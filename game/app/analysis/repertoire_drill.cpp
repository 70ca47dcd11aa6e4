#include "app/analysis/repertoire_drill.hpp"

#include <algorithm>
#include <utility>

#include "opponent/game_so_far.hpp"

namespace ferz {

void RepertoireDrill::open(std::vector<RepertoireLine> lines) {
    if (!lines.empty()) {
        lines_ = std::move(lines);
        start(0);
        services.navigator.show(*this);
    }
}

std::string RepertoireDrill::moves_so_far() const {
    const GameSoFar game(runner().spot().game, runner().spot().node);
    return services.coach_words().moves(game.start(), game.moves());
}

std::string RepertoireDrill::conclusion() const {
    const Language& language = services.language();
    const std::vector<RepertoireLine>& stored = store_.value().lines;
    const auto line = std::ranges::find_if(
        stored, [this](const RepertoireLine& known) { return lines_[index_].leads_to(known); });
    if (!runner().is_flawless() || line == stored.end()) {
        return language.tr("This line will come back tomorrow.");
    }
    const auto days =
        std::chrono::ceil<std::chrono::days>(line->due - services.pulse.wall()).count();
    return language.plural("You know this line. It will come back in {} day.",
                           "You know this line. It will come back in {} days.",
                           std::max<long>(days, 1));
}

void RepertoireDrill::advance() {
    is_last() ? services.navigator.back() : start(index_ + 1);
}

void RepertoireDrill::start(std::size_t index) {
    index_ = index;
    begin(store_.value().drill_of(lines_[index]));
}

void RepertoireDrill::on_solved() {
    store_.edit([line = lines_[index_], flawless = runner().is_flawless(),
                 now = services.pulse.wall()](Repertoire& repertoire) {
        repertoire.record_answer(line, flawless, now);
    });
}

}  // namespace ferz
