#include <algorithm>
#include <cmath>

#include "ui/repertoire/repertoire_page.hpp"

namespace ferz {
namespace {

std::string departure_text(const Language& language, const RepertoireShelf& shelf,
                           const Departure& departure) {
    if (!departure.is_by_player()) {
        return language.plural("You met this move in {} game.", "You met this move in {} games.",
                               departure.games);
    }
    RepertoireLine before = departure.line;
    before.moves.pop_back();
    return language.plural("You played this in {} game, but had prepared {}.",
                           "You played this in {} games, but had prepared {}.", departure.games,
                           shelf.moves_of({before.side, before.end(), {departure.prepared}}));
}

/// Returns whether the player has taken the answer that is offered.
bool draw_chosen_gap(Widgets& ui, const RepertoireShelf& shelf, const RepertoireLine& line,
                     const std::string& how_often, Move offered) {
    const Language& language = ui.language();
    ui.text(shelf.moves_of(line), Tone::Normal, Font::Bold);
    ui.caption(how_often);
    if (!offered) {
        return false;
    }
    const RepertoireLine answer{line.side, line.end(), {offered}};
    const bool is_taken =
        ui.button(language.format("Answer with {}", shelf.moves_of(answer)), ButtonKind::Primary);
    ui.caption(language.tr("Or play your own answer on the board."));
    return is_taken;
}

}  // namespace

void draw_gaps_page(Widgets& ui, const RepertoireShelf& shelf, GapFinder& gaps) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Gaps"));
    const Coverage* coverage = gaps.coverage();
    bool is_answered = false;
    std::size_t index = 0;
    std::optional<std::size_t> pressed;
    const auto draw = [&](const RepertoireLine& line, const std::string& how_often) {
        const bool is_chosen = &line == gaps.chosen();
        ui.card(is_chosen ? Tone::Accent : Tone::Normal, [&] {
            if (is_chosen) {
                is_answered = draw_chosen_gap(ui, shelf, line, how_often, gaps.offered());
                return;
            }
            if (ui.link(shelf.moves_of(line))) {
                pressed = index;
            }
            ui.caption(how_often);
        });
        ++index;
    };
    ui.scroll("gaps", 0, [&] {
        if (coverage == nullptr) {
            return;
        }
        if (!gaps.worst_gaps().empty()) {
            ui.section(language.tr("Replies that you have no answer to"));
        }
        for (const RepertoireGap& gap : gaps.worst_gaps()) {
            draw(gap.line,
                 language.format("One game in {}", std::max(2L, std::lround(1 / gap.share))));
        }
        ui.text(language.format(
            "Against players rated {1}, {0}% of games follow one of your lines to its end.",
            std::lround(100 * coverage->covered), gaps.rating()));
        if (!gaps.departures().empty()) {
            ui.section(language.tr("Where your games left the repertoire"));
        }
        for (const Departure& departure : gaps.departures()) {
            draw(departure.line, departure_text(language, shelf, departure));
        }
    });
    if (is_answered) {
        gaps.answer(gaps.offered());
    } else if (pressed) {
        gaps.choose(*pressed);
    }
}

}  // namespace ferz
