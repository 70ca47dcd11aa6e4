#include "app/games/library_browser.hpp"

#include "app/games/game_files.hpp"
#include "store/store_text.hpp"
#include "text/level_text.hpp"
#include "text/pgn_text.hpp"
#include "text/piece_names.hpp"

namespace ferz {

void LibraryBrowser::refresh() {
    if (listing_job_.is_pending()) {
        is_stale_ = true;  // Starting over would waste a long first reading.
        return;
    }
    start_unnoticed(listing_job_,
                    [library = library_, language = services_.language()](const Watch& watch) {
                        LibraryListing listing = library.list(watch);
                        translate_openings(listing.games, language);
                        return listing;
                    });
}

std::optional<float> LibraryBrowser::listing_progress() const {
    return listing_job_.is_pending() ? std::optional(listing_job_.progress()) : std::nullopt;
}

std::optional<float> LibraryBrowser::export_progress() const {
    return export_job_.is_pending() ? std::optional(export_job_.progress()) : std::nullopt;
}

void LibraryBrowser::press(std::size_t row) {
    if (!list_.select(row)) {
        open_selected();
        return;
    }
    const GameSummary& summary = *list_.selected();
    preview_.reset();
    if (PgnResult game = read_game(library_.source_of(summary), summary.number)) {
        const NodeId end = game->tree.line_end();
        preview_ = {*std::move(game), end, summary.computer == White ? Black : White};
    } else {
        services_.notices.post({describe(game.error(), services_.language()), Tone::Danger});
        is_stale_ = true;
    }
}

void LibraryBrowser::open_selected() {
    if (preview_) {
        game_.open(preview_->game, Autosave::Copy::KeptElsewhere);
        game_.send(command::Browse{preview_->node});
    }
}

void LibraryBrowser::delete_selected() {
    if (part != Part::Games || list_.selected() == nullptr) {
        return;
    }
    const Stored<Deletion> deletion = library_.remove(*list_.selected());
    if (!deletion) {
        complain(deletion.error());
        return;
    }
    const auto undo = [this, deleted = *deletion] {
        if (const Stored<> restored = library_.restore(deleted); !restored) {
            complain(restored.error());
        }
        refresh();
    };
    list_.deselect();
    refresh();
    services_.notices.post({.text = services_.language().tr("The game is deleted."),
                            .action_label = services_.language().tr("Undo"),
                            .action = undo});
}

void LibraryBrowser::export_games(std::vector<GameSummary> games) {
    const Language& language = services_.language();
    const char* name = games.size() == 1 ? language.tr("game.pgn") : language.tr("my-games.pgn");
    chooser_.ask_to_save(
        mark_tr("Export"), name, [this, chosen = std::move(games)](const std::string& path) {
            export_path_ = path;
            start_unnoticed(export_job_, [library = library_, path, chosen](const Watch& watch) {
                return library.export_to(path, chosen, watch);
            });
        });
}

void LibraryBrowser::on_event(const GameEvent& event) {
    is_stale_ = is_stale_ ||
                (event.kind == GameEvent::Kind::Ended && services_.navigator.shows(Screen::Games));
}

void LibraryBrowser::update() {
    if (!listing_job_.is_pending() && std::exchange(is_stale_, false)) {
        refresh();
    }
    if (std::optional<LibraryListing> listing = services_.pulse.await(listing_job_)) {
        scores_ = scores_by_level(listing->games);
        list_.set_games(std::move(listing->games));
        if (listing->problems != problems_ && !listing->problems.empty()) {
            services_.notices.post(
                {describe(services_.language(), listing->problems), Tone::Warning});
        }
        problems_ = std::move(listing->problems);
        services_.pulse.wake_in(Millis{0});
    }
    if (const std::optional<Stored<>> exported = services_.pulse.await(export_job_)) {
        services_.notices.post(saving_notice(services_.language(), export_path_, *exported));
    }
}

std::optional<BoardScene> LibraryBrowser::scene() const {
    if (part != Part::Games || !preview_ || list_.selected() == nullptr) {
        return std::nullopt;
    }
    const Language& language = services_.language();
    const GameTree& tree = preview_->game.tree;
    BoardScene scene = scene_of(tree.position(preview_->node), Handling::Locked, preview_->bottom,
                                tree.move(preview_->node));
    const GameSummary& game = *list_.selected();
    for (const Color side : colors) {
        const std::string& name = side == White ? game.white : game.black;
        scene.plates[side].name = name.empty() ? side_name(language, side) : name;
    }
    if (is_against_level(game)) {
        scene.plates[*game.computer].name = level_name(language, game.level);
    }
    if (game.computer && (*game.computer == White ? game.black : game.white).empty()) {
        scene.plates[~*game.computer].name = language.tr("You");
    }
    return scene;
}

void LibraryBrowser::on_browse(int plies) {
    preview_->node = preview_->game.tree.step(preview_->node, plies);
}

void LibraryBrowser::complain(const StoreProblem& problem) {
    services_.notices.post({describe(services_.language(), problem), Tone::Danger});
}

}  // namespace ferz
