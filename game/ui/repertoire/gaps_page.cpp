#include <algorithm>
#include <cmath>

#include "ui/repertoire/repertoire_page.hpp"

namespace ferz {
namespace {

/// Returns the line with its answer, if the player has asked to add that.
std::optional<RepertoireLine> draw_gap(Widgets& ui, const RepertoireShelf& shelf,
                                       const GapFinder& gaps, const RepertoireLine& line,
                                       const std::string& how_often) {
    std::optional<RepertoireLine> wanted;
    ui.card(Tone::Normal, [&] {
        ui.text(shelf.moves_of(line), Tone::Normal, Font::Bold);
        ui.caption(how_often);
        if (const std::optional<RepertoireLine> answered = gaps.answered(line)) {
            const RepertoireLine answer{line.side, line.end(), {answered->moves.back()}};
            if (ui.button(ui.language().format("Answer with {}", shelf.moves_of(answer)))) {
                wanted = answered;
            }
        }
    });
    return wanted;
}

}  // namespace

void draw_gaps_page(Widgets& ui, RepertoireShelf& shelf, const GapFinder& gaps) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Gaps"));
    std::optional<RepertoireLine> wanted;
    const auto draw = [&](const RepertoireLine& line, const std::string& how_often) {
        if (std::optional<RepertoireLine> answered = draw_gap(ui, shelf, gaps, line, how_often)) {
            wanted = std::move(answered);
        }
    };
    ui.scroll("gaps", 0, [&] {
        if (const Coverage* coverage = gaps.coverage()) {
            ui.text(language.format("It covers {}% of games against players rated {}.",
                                    std::lround(100 * coverage->covered), gaps.rating()));
        }
        if (!gaps.worst_gaps().empty()) {
            ui.section(language.tr("Replies that you have no answer to"));
        }
        for (const RepertoireGap& gap : gaps.worst_gaps()) {
            draw(gap.line,
                 language.format("One game in {}", std::max(2L, std::lround(1 / gap.share))));
        }
        if (!gaps.departures().empty()) {
            ui.section(language.tr("Where your games left it"));
        }
        for (const Departure& departure : gaps.departures()) {
            draw(
                departure.line,
                departure.is_by_player()
                    ? language.plural("You left it here in {} game.",
                                      "You left it here in {} games.", departure.games)
                    : language.plural("Your opponent left it here in {} game.",
                                      "Your opponents left it here in {} games.", departure.games));
        }
    });
    if (wanted) {
        shelf.add({chapter_of(*wanted)});
    }
}

}  // namespace ferz
