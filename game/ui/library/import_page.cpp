#include "ui/library/import_page.hpp"

#include <iostream>
#include <utility>

#include "system/files.hpp"
#include "text/pgn_text.hpp"
#include "ui/store_text.hpp"

namespace ferz {

void ImportPage::load(GameSource source) {
    game_task_.cancel();
    list_ = {};
    listing_ = {};
    source_ = std::make_shared<GameSource>(std::move(source));
    start_unnoticed(listing_task_,
                    [from = source_, language = app_.language()](const Watch& watch) {
                        SourceListing listing = list_games(*from, watch);
                        translate_openings(listing.games, language);
                        return listing;
                    });
    update();
    if (listing_task_.is_pending()) {
        app_.show(Tab::Games, *this);
    }
}

std::string ImportPage::title() const {
    return source_->path.empty() ? app_.language().tr("Pasted text")
                                 : shown_file_name(source_->path);
}

void ImportPage::update() {
    if (std::optional<SourceListing> listing = poll_job(app_, listing_task_)) {
        take(*std::move(listing));
    }
    if (std::optional<PgnResult> game = poll_job(app_, game_task_)) {
        if (*game) {
            open(**std::move(game));
        } else {
            app_.notify({describe(game->error(), app_.language()), Tone::Danger});
        }
    }
}

void ImportPage::draw() {
    Widgets& ui = app_.ui();
    const bool busy = listing_task_.is_pending() || game_task_.is_pending();
    if (ui.back_heading(ui.shortened(title(), Font::Heading, ui.width() - ui.px(44)))) {
        listing_task_.cancel();
        game_task_.cancel();
        app_.show(Tab::Games);
    } else if (busy) {
        draw_progress(listing_task_.is_pending() ? listing_task_.progress()
                                                 : game_task_.progress());
    } else {
        draw_picker();
    }
}

/// A file manager copies a file as its path.
void ImportPage::on_dropped_text(const std::string& text) {
    const bool is_path = text.starts_with('/') && path_exists(text);
    load(is_path ? GameSource{text, {}} : GameSource{{}, text});
}

void ImportPage::take(SourceListing listing) {
    const Language& language = app_.language();
    if (listing.open_error != 0) {
        fail(language.format("Cannot open {}: {}.", title(),
                             file_error_text(listing.open_error, language)));
    } else if (listing.games.empty() && listing.bad_games == 1) {
        fail(title() + ": " + describe(listing.errors.front(), language));
    } else if (listing.first && listing.games.size() == 1 && listing.bad_games == 0) {
        open(*std::move(listing.first));
    } else {
        showing_errors_ = listing.games.empty();
        list_.set_games(std::move(listing.games));
        listing_ = std::move(listing);
        app_.show(Tab::Games, *this);
    }
}

void ImportPage::fail(const std::string& cause) {
    if (app_.is_shown(*this)) {
        app_.show(Tab::Games);
    }
    app_.notify({cause, Tone::Danger});
    std::cerr << cause << '\n';
}

void ImportPage::open(PgnGame game) {
    keeper_.open(std::move(game),
                 source_->path.empty() ? Autosave::Copy::OnlyHere : Autosave::Copy::KeptElsewhere);
}

void ImportPage::draw_progress(float progress) {
    Widgets& ui = app_.ui();
    ui.text(app_.language().tr("Reading the games…"), Tone::Muted);
    ui.progress(progress);
    if (ui.button(app_.language().tr("Cancel"))) {
        if (listing_task_.is_pending()) {
            app_.show(Tab::Games);
        }
        listing_task_.cancel();
        game_task_.cancel();
    }
}

void ImportPage::draw_picker() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    const std::string games = language.plural("{} game", "{} games", list_.games().size());
    if (listing_.bad_games > 0) {
        const std::string bad =
            language.plural("{} unreadable", "{} unreadable", listing_.bad_games);
        ui.choice_of("part", {games, bad}, showing_errors_);
    } else {
        ui.caption(games);
    }
    if (showing_errors_) {
        ui.scroll("errors", 0, [this] { draw_errors(); });
        return;
    }
    if (listing_.cut_short) {
        ui.text(language.tr("The file holds more games than a list can show."), Tone::Warning,
                Font::Small);
    }
    list_.draw_search(app_);
    ui.scroll("games", 0, [this] {
        if (list_.draw_rows(app_) != GameList::Press::None) {
            start_unnoticed(game_task_,
                            [from = source_, number = list_.selected()->number](
                                const Watch& watch) { return read_game(*from, number, watch); });
            app_.wake_in(Millis(0));
        }
    });
}

void ImportPage::draw_errors() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    for (const PgnError& error : listing_.errors) {
        ui.card(Tone::Normal,
                [&] { ui.text(describe(error, language), Tone::Normal, Font::Small); });
    }
    if (listing_.bad_games > listing_.errors.size()) {
        ui.caption(language.format("And {} more.", listing_.bad_games - listing_.errors.size()));
    }
}

}  // namespace ferz
