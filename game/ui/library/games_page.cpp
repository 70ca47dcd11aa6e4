#include "ui/library/games_page.hpp"

#include <utility>

#include "opponent/levels.hpp"
#include "text/level_text.hpp"
#include "text/pgn_text.hpp"
#include "text/piece_names.hpp"
#include "ui/store_text.hpp"

namespace ferz {

void GamesPage::update() {
    if (!listing_task_.is_pending() && std::exchange(stale_, false)) {
        refresh();
    }
    if (std::optional<LibraryListing> listing = poll_job(app_, listing_task_)) {
        scores_ = scores_by_level(listing->games);
        list_.set_games(std::move(listing->games));
        if (listing->problems != problems_) {
            warn_of(app_, listing->problems);
        }
        problems_ = std::move(listing->problems);
        app_.wake_in(Millis(0));
    }
    if (const std::optional<Stored<>> exported = poll_job(app_, export_task_)) {
        report_saving(app_, export_path_, *exported);
    }
}

void GamesPage::draw() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    ui.choice_of("part", {language.tr("My games"), language.tr("Score"), language.tr("Files")},
                 part_);
    if (part_ == Part::Games) {
        draw_games();
    } else if (part_ == Part::Score) {
        ui.scroll("score", 0, [this] { draw_score(); });
    } else {
        ui.scroll("files", 0, [this] { exchange_.draw_buttons(); });
    }
}

void GamesPage::on_game_event(const GameEvent& event) {
    stale_ = stale_ || (event.kind == GameEvent::Kind::Ended && app_.is_shown(*this));
}

std::optional<BoardScene> GamesPage::scene() {
    if (!is_previewing()) {
        return std::nullopt;
    }
    const GameTree& tree = preview_->game.tree;
    BoardScene scene = scene_of(tree.position(preview_->node), Handling::Locked, preview_->bottom,
                                tree.move(preview_->node));
    const GameSummary& game = *list_.selected();
    for (const Color side : colors) {
        const std::string& name = side == White ? game.white : game.black;
        scene.plates[side].name = name.empty() ? side_name(app_.language(), side) : name;
    }
    if (is_against_level(game)) {
        scene.plates[*game.computer].name = level_name(app_.language(), game.level);
    }
    if (game.computer && (*game.computer == White ? game.black : game.white).empty()) {
        scene.plates[~*game.computer].name = app_.language().tr("You");
    }
    return scene;
}

void GamesPage::on_browse(int plies) {
    if (preview_) {
        preview_->node = preview_->game.tree.step(preview_->node, plies);
    }
}

bool GamesPage::on_shortcut(Shortcut shortcut) {
    if (shortcut.key != SDLK_DELETE || !app_.is_shown(*this) || !is_previewing()) {
        return false;
    }
    delete_selected();
    return true;
}

void GamesPage::refresh() {
    if (listing_task_.is_pending()) {
        stale_ = true;  // Starting over would waste a long first reading.
        return;
    }
    start_unnoticed(listing_task_,
                    [library = library_, language = app_.language()](const Watch& watch) {
                        LibraryListing listing = library.list(watch);
                        translate_openings(listing.games, language);
                        return listing;
                    });
    app_.wake_in(Millis(0));
}

void GamesPage::draw_games() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    if (list_.games().empty()) {
        if (listing_task_.is_pending()) {
            ui.progress(listing_task_.progress());
        } else {
            ui.text(language.tr("Every game that you finish, or leave for another, is kept here."),
                    Tone::Muted);
        }
        return;
    }
    list_.draw_search(app_);
    if (filter_menu_.draw(app_, list_.filter(), scores_)) {
        return;
    }
    GameList::Press press = GameList::Press::None;
    ui.scroll_with_footer(
        "games", [&] { press = list_.draw_rows(app_); }, [this] { draw_actions(); });
    if (press == GameList::Press::Selected) {
        preview_selected();
    } else if (press == GameList::Press::Again) {
        open_selected();
    }
}

void GamesPage::draw_actions() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    if (export_task_.is_pending()) {
        ui.progress(export_task_.progress());
        if (ui.button(language.tr("Cancel"))) {
            export_task_.cancel();
        }
    } else if (const GameSummary* selected = list_.selected()) {
        const auto pressed =
            ui.buttons({{language.tr("Open"), ButtonKind::Primary, preview_.has_value()},
                        {language.tr("Export")},
                        {language.tr("Delete")}});
        if (pressed == 0) {
            open_selected();
        } else if (pressed == 1) {
            export_games({*selected});
        } else if (pressed == 2) {
            delete_selected();
        }
    }
    const std::size_t count = list_.shown_count();
    if (!export_task_.is_pending() && count > 1 &&
        ui.link(language.plural("Export {} game to a file", "Export {} games to a file", count))) {
        export_games(list_.shown_games());
    }
}

void GamesPage::draw_score() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    app_.draw_slot(Slot::Games);
    ui.section(language.tr("Your score against each level"));
    if (scores_.empty()) {
        ui.text(language.tr("Finish a game against the computer to see it."), Tone::Muted);
    } else {
        ui.caption(language.tr("+ wins, = draws, − losses"));
    }
    for (const LevelTally& score : scores_) {
        const auto points = [&](int wins) {
            const int whole = wins + score.drawn / 2;
            const bool half = score.drawn % 2 == 1;
            return (whole > 0 || !half ? std::to_string(whole) : "") + (half ? "½" : "");
        };
        if (ui.list_row({level_label(language, level_ratings[score.level]),
                         fmt::format("+{}  ={}  −{}", score.won, score.drawn, score.lost),
                         points(score.won) + " : " + points(score.lost),
                         score.won > score.lost ? Tone::Good : Tone::Muted})) {
            list_.filter() = {.level = score.level};
            part_ = Part::Games;
        }
    }
}

bool GamesPage::is_previewing() const {
    return part_ == Part::Games && preview_ && list_.selected() != nullptr;
}

void GamesPage::preview_selected() {
    const GameSummary& summary = *list_.selected();
    preview_.reset();
    if (PgnResult game = read_game(library_.source_of(summary), summary.number)) {
        const NodeId end = game->tree.line_end();
        preview_ = {*std::move(game), end, summary.computer == White ? Black : White};
    } else {
        app_.notify({describe(game.error(), app_.language()), Tone::Danger});
        stale_ = true;
    }
}

void GamesPage::open_selected() {
    if (preview_) {
        const NodeId node = preview_->node;
        keeper_.open(preview_->game, Autosave::Copy::KeptElsewhere);
        app_.send(command::Browse{node});
    }
}

void GamesPage::delete_selected() {
    const Stored<Deletion> deletion = library_.remove(*list_.selected());
    if (!deletion) {
        app_.notify({describe(app_.language(), deletion.error()), Tone::Danger});
        return;
    }
    const auto undo = [this, deleted = *deletion] {
        if (const Stored<> restored = library_.restore(deleted); !restored) {
            app_.notify({describe(app_.language(), restored.error()), Tone::Danger});
        }
        refresh();
    };
    list_.deselect();
    refresh();
    app_.notify({.text = app_.language().tr("The game is deleted."),
                 .action_label = app_.language().tr("Undo"),
                 .action = undo});
}

void GamesPage::export_games(std::vector<GameSummary> games) {
    const Language& language = app_.language();
    const char* name = games.size() == 1 ? language.tr("game.pgn") : language.tr("my-games.pgn");
    dialog_.ask_to_save(Tab::Games, mark_tr("Export"), name,
                        [this, chosen = std::move(games)](const std::string& path) {
                            export_path_ = path;
                            start_unnoticed(export_task_,
                                            [library = library_, path, chosen](const Watch& watch) {
                                                return library.export_to(path, chosen, watch);
                                            });
                        });
}

}  // namespace ferz
