#include "ui/settings/rating_page.hpp"

#include "text/level_text.hpp"
#include "ui/settings/rating_chart.hpp"

namespace ferz {

void draw_rating_entry(Widgets& ui, Navigator& navigator, const PlayerRating& rating) {
    const std::string value =
        rating.games().empty() ? "—" : std::to_string(shown_rating(rating.current()));
    if (ui.list_row({ui.language().tr("Your rating"), ui.language().tr("Chart and score by level"),
                     value, Tone::Accent})) {
        navigator.show(Screen::Rating);
    }
}

void draw_rating_progress(Widgets& ui, const PlayerRating& rating) {
    const Language& language = ui.language();
    const int value = shown_rating(rating.current());
    const std::size_t games = rating.games().size();
    ui.heading(fmt::format("{} · {}", value, level_name(language, value)));
    ui.text(rating.is_provisional()
                ? language.plural("A first guess: it settles after {0} more game.",
                                  "A first guess: it settles after {0} more games.",
                                  PlayerRating::provisional_games - games)
                : language.plural("From {0} game against the computer.",
                                  "From {0} games against the computer.", games),
            Tone::Muted);
    draw_rating_chart(ui, language, rating);
}

void draw_rating_change(Widgets& ui, const Rater& rater, const LiveGame& game,
                        const Settings& settings) {
    const auto& change = rater.last_change();
    if (!change || game.mode() != GameMode::Play) {
        return;
    }
    if (change->has_value()) {
        ui.caption(ui.language().format("Your rating: {0} ({1:+})",
                                        shown_rating(rater.rating().current()), change->value()));
    } else if (settings.match_level && change->error() != Unrated::NotAgainstComputer) {
        ui.caption(ui.language().tr("This game does not count toward your rating."));
    }
}

void draw_rating_page(Widgets& ui, Navigator& navigator, const PlayerRating& rating) {
    const Language& language = ui.language();
    if (ui.back_heading(language.tr("Your rating"))) {
        navigator.back();
    }
    ui.scroll("rating", 0, [&] {
        if (rating.games().empty()) {
            ui.text(language.tr(
                "Finish a game against the computer, and your rating will appear here."));
        } else {
            draw_rating_progress(ui, rating);
            ui.section(language.tr("Wins · draws · losses"));
            draw_level_scores(ui, language, rating);
        }
        ui.gap();
        ui.caption(
            language.tr("Games with takebacks, hints, odds or a change of level do not count."));
    });
}

}  // namespace ferz
