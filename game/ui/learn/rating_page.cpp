#include "ui/learn/rating_page.hpp"

#include "text/level_text.hpp"
#include "ui/common/character_views.hpp"
#include "ui/learn/rating_chart.hpp"

namespace ferz {
namespace {

std::string beaten_text(const Language& language, const Ladder& ladder) {
    return language.format("Opponents beaten: {} of {}", ladder.beaten_count(),
                           all_characters.size());
}

std::string sureness_text(const Language& language, const PlayerRating& rating) {
    const std::size_t games = rating.games().size();
    if (rating.is_provisional()) {
        return language.plural("A first guess: it settles after {0} more game.",
                               "A first guess: it settles after {0} more games.",
                               PlayerRating::provisional_games - games);
    }
    if (!is_settled(rating.current())) {
        return language.tr(
            "Still a guess: it settles with games against opponents near your strength.");
    }
    return language.plural("From {0} game against the computer.",
                           "From {0} games against the computer.", games);
}

}  // namespace

void draw_progress_entry(Widgets& ui, Navigator& navigator, const PlayerRating& rating,
                         const Ladder& ladder) {
    const Language& language = ui.language();
    const std::string value = rating.games().empty() ? "" : rating_text(rating.current());
    if (ui.list_row(
            {language.tr("Your rating"), beaten_text(language, ladder), value, Tone::Accent})) {
        navigator.show(Screen::Rating);
    }
}

void draw_rating_progress(Widgets& ui, const PlayerRating& rating) {
    const Language& language = ui.language();
    const Glicko& now = rating.current();
    ui.heading(fmt::format(
        "{} · {}", rating_text(now),
        is_settled(now) ? level_name(language, shown_rating(now)) : language.tr("provisional")));
    ui.text(sureness_text(language, rating), Tone::Muted);
    draw_rating_chart(ui, language, rating);
}

void draw_rating_change(Widgets& ui, const Rater& rater, const LiveGame& game,
                        const Settings& settings) {
    const Language& language = ui.language();
    const auto& change = rater.last_change();
    if (!change || game.mode() != GameMode::Play) {
        return;
    }
    const Glicko& now = rater.rating().current();
    if (!change->has_value()) {
        if (settings.match_level && change->error() != Unrated::NotAgainstComputer) {
            ui.caption(language.tr("This game does not count toward your rating."));
        }
    } else if (!is_settled(now)) {
        ui.caption(language.format("Your provisional rating: {}", rating_text(now)));
    } else if (const std::optional<int> points = change->value()) {
        ui.caption(language.format("Your rating: {0} ({1:+})", shown_rating(now), *points));
    } else {
        ui.caption(language.format("Your rating has settled: {}", shown_rating(now)));
    }
}

void draw_rating_page(Widgets& ui, Navigator& navigator, const PlayerRating& rating,
                      Rivals& rivals) {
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
        }
        ui.caption(
            language.tr("Games with takebacks, hints, odds or a change of level do not count."));
        ui.section(beaten_text(language, rivals.ladder()));
        if (const auto pressed = draw_character_grid(ui, rivals.ladder(), std::nullopt)) {
            rivals.choose(*pressed);
        }
        ui.caption(language.tr("A star marks a win with no help, and a tick any other win."));
        if (!rating.games().empty()) {
            ui.section(language.tr("Wins · draws · losses"));
            draw_level_scores(ui, language, rating);
        }
    });
}

}  // namespace ferz
