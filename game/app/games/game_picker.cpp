#include "app/games/game_picker.hpp"

#include <iostream>

#include "store/store_text.hpp"
#include "system/files.hpp"
#include "text/pgn_text.hpp"

namespace ferz {

void GamePicker::load(GameSource source) {
    game_job_.cancel();
    list_ = {};
    listing_ = {};
    source_ = std::make_shared<GameSource>(std::move(source));
    start_unnoticed(listing_job_,
                    [from = source_, language = services_.language()](const Watch& watch) {
                        SourceListing listing = list_games(*from, watch);
                        translate_openings(listing.games, language);
                        return listing;
                    });
    update();
    if (listing_job_.is_pending()) {
        services_.navigator.show(Screen::Games, Screen::GamePicker);
    }
}

void GamePicker::load_text(const std::string& text) {
    // A file manager copies a file as its path.
    const bool is_path = text.starts_with('/') && path_exists(text);
    load(is_path ? GameSource{text, {}} : GameSource{{}, text});
}

std::string GamePicker::title() const {
    return source_->path.empty() ? services_.language().tr("Pasted text")
                                 : shown_file_name(source_->path);
}

void GamePicker::pick(std::size_t row) {
    list_.select(row);
    start_unnoticed(game_job_, [from = source_, number = list_.selected()->number](
                                   const Watch& watch) { return read_game(*from, number, watch); });
}

float GamePicker::progress() const {
    return listing_job_.is_pending() ? listing_job_.progress() : game_job_.progress();
}

void GamePicker::cancel() {
    if (listing_job_.is_pending()) {
        services_.navigator.leave(Screen::GamePicker);
    }
    listing_job_.cancel();
    game_job_.cancel();
}

void GamePicker::update() {
    if (std::optional<SourceListing> listing = services_.pulse.await(listing_job_)) {
        take(*std::move(listing));
    }
    if (std::optional<PgnResult> game = services_.pulse.await(game_job_)) {
        if (*game) {
            open(**std::move(game));
        } else {
            services_.notices.post({describe(game->error(), services_.language()), Tone::Danger});
        }
    }
}

void GamePicker::take(SourceListing listing) {
    const Language& language = services_.language();
    if (listing.open_error != 0) {
        fail(language.format("Cannot open {}: {}.", title(),
                             file_error_text(listing.open_error, language)));
    } else if (listing.games.empty() && listing.bad_games == 1) {
        fail(title() + ": " + describe(listing.errors.front(), language));
    } else if (listing.first && listing.games.size() == 1 && listing.bad_games == 0) {
        open(*std::move(listing.first));
    } else {
        shows_errors = listing.games.empty();
        list_.set_games(std::move(listing.games));
        listing_ = std::move(listing);
        services_.navigator.show(Screen::Games, Screen::GamePicker);
    }
}

void GamePicker::fail(const std::string& cause) {
    services_.navigator.leave(Screen::GamePicker);
    services_.notices.post({cause, Tone::Danger});
    std::cerr << cause << '\n';
}

void GamePicker::open(PgnGame game) {
    game_.open(std::move(game),
               source_->path.empty() ? Autosave::Copy::OnlyHere : Autosave::Copy::KeptElsewhere);
}

}  // namespace ferz
