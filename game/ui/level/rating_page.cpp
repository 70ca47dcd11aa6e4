#include "ui/level/rating_page.hpp"

#include <ctime>

#include "play/live_game.hpp"
#include "text/level_text.hpp"
#include "ui/level/rating_chart.hpp"
#include "ui/store_text.hpp"

namespace ferz {

RatingPage::RatingPage(App& app) : app_(app), file_(app.data_folder()) {
    warn_of(app_, file_.take_problems());
}

void RatingPage::draw_entry() {
    const std::string value =
        rating().games().empty() ? "—" : std::to_string(shown_rating(rating().current()));
    if (app_.ui().list_row({.title = app_.language().tr("Your rating"),
                            .subtitle = app_.language().tr("Chart and score by level"),
                            .trailing = value,
                            .trailing_tone = Tone::Accent})) {
        app_.show(Tab::Settings, *this);
    }
}

void RatingPage::draw() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (ui.back_heading(language.tr("Your rating"))) {
        app_.show(Tab::Settings);
    }
    ui.scroll("rating", 0, [&] {
        if (rating().games().empty()) {
            ui.text(language.tr(
                "Finish a game against the computer, and your rating will appear here."));
        } else {
            draw_progress();
            ui.section(language.tr("Wins · draws · losses"));
            draw_level_scores(ui, language, rating());
        }
        ui.gap();
        ui.caption(
            language.tr("Games with takebacks, hints, odds or a change of level do not count."));
    });
}

void RatingPage::draw_progress() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    const int value = shown_rating(rating().current());
    const std::size_t games = rating().games().size();
    ui.heading(fmt::format("{} · {}", value, level_name(language, value)));
    ui.text(rating().is_provisional()
                ? language.plural("A first guess: it settles after {0} more game.",
                                  "A first guess: it settles after {0} more games.",
                                  PlayerRating::provisional_games - games)
                : language.plural("From {0} game against the computer.",
                                  "From {0} games against the computer.", games),
            Tone::Muted);
    draw_rating_chart(ui, language, rating());
}

void RatingPage::draw_slot(Slot slot) {
    if (slot == Slot::Games && !rating().games().empty()) {
        app_.ui().section(app_.language().tr("Your rating"));
        draw_progress();
    } else if (slot == Slot::PlayStatus && last_change_ && app_.game().mode() == GameMode::Play) {
        draw_last_change();
    }
}

void RatingPage::draw_last_change() {
    const Language& language = app_.language();
    if (last_change_->has_value()) {
        app_.ui().caption(language.format("Your rating: {0} ({1:+})",
                                          shown_rating(rating().current()), last_change_->value()));
    } else if (app_.settings().match_level &&
               last_change_->error() != Unrated::NotAgainstComputer) {
        app_.ui().caption(language.tr("This game does not count toward your rating."));
    }
}

void RatingPage::on_game_event(const GameEvent& event) {
    if (event.kind == GameEvent::Kind::Ended) {
        rate_finished_game();
    } else if (event.kind == GameEvent::Kind::Started || event.kind == GameEvent::Kind::TakenBack) {
        last_change_.reset();
    }
}

void RatingPage::rate_finished_game() {
    const auto game = as_rated_game(app_.game().record(), std::time(nullptr));
    if (!game) {
        last_change_.emplace(tl::unexpected(game.error()));
        return;
    }
    const int before = shown_rating(rating().current());
    file_.record(*game);
    last_change_.emplace(shown_rating(rating().current()) - before);
    if (app_.settings().match_level) {
        app_.settings().rating = rating().even_opponent();
    }
    warn_of(app_, file_.take_problems());
}

}  // namespace ferz
