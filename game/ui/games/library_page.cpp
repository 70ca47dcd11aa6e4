#include "ui/games/library_page.hpp"

#include <algorithm>

#include "store/store_text.hpp"
#include "text/pgn_text.hpp"
#include "ui/games/filter_menu.hpp"
#include "ui/games/game_rows.hpp"
#include "ui/games/import_page.hpp"

namespace ferz {
namespace {

/// With fewer games there is nothing to learn from them together, and a beginner is left in peace.
constexpr std::size_t games_worth_study = 5;

/// What can be done with the games as a whole.
void draw_study_buttons(Widgets& ui, GamesTab& models) {
    const GameList& list = models.library.list();
    const bool is_filtered = list.filter() != GameFilter{} && list.shown_count() > 0;
    if (!is_filtered || models.review_all.is_on()) {
        draw_review_all(ui, models.review_all, ButtonKind::Normal);
    } else if (models.review_all.total() >= games_worth_study && models.review_all.left() > 0 &&
               ui.button(ui.language().tr("Review these games"))) {
        const std::vector<GameSummary> shown = list.shown_games();
        std::vector<const GameSummary*> games(shown.size());
        std::ranges::transform(shown, games.begin(), [](const GameSummary& game) { return &game; });
        models.review_all.start(games);
    }
    if (models.review_all.total() >= games_worth_study && ui.button(ui.language().tr("Report"))) {
        models.services.navigator.show(models.report);
    }
}

void draw_selection_buttons(Widgets& ui, LibraryBrowser& library) {
    const Language& language = ui.language();
    const auto pressed = ui.buttons({{language.tr("Open"), ButtonKind::Primary, library.can_open()},
                                     {language.tr("Export")},
                                     {language.tr("Delete")}});
    if (pressed == 0) {
        library.open_selected();
    } else if (pressed == 1) {
        library.export_games({*library.list().selected()});
    } else if (pressed == 2) {
        library.delete_selected();
    }
}

void draw_library_footer(Widgets& ui, GamesTab& models) {
    LibraryBrowser& library = models.library;
    if (library.list().selected() != nullptr) {
        draw_selection_buttons(ui, library);
    }
    draw_study_buttons(ui, models);
    const std::size_t count = library.list().shown_count();
    if (count > 1 && ui.link(ui.language().plural("Export {} game to a file",
                                                  "Export {} games to a file", count))) {
        library.export_games(library.list().shown_games());
    }
}

void draw_unreadable_game(Widgets& ui, const UnreadableGame& bad) {
    const Language& language = ui.language();
    ui.text(language.format("{} cannot be read.", game_title(bad.game, language)) + ' ' +
                shown_file_name(path_from(bad.game.file)) + ": " + describe(bad.error, language),
            Tone::Normal, Font::Small);
}

void draw_unreadable_sheet(Widgets& ui, LibraryBrowser& library, const LibraryListing& listing) {
    const Language& language = ui.language();
    ui.back_heading(language.plural("{} unreadable", "{} unreadable", listing.bad_games));
    if (ui.take_back_press()) {
        library.sheet = LibraryBrowser::Sheet::None;
    }
    ui.scroll("unreadable", 0, [&] {
        for (const UnreadableGame& bad : listing.unreadable) {
            ui.card(Tone::Normal, [&] {
                draw_unreadable_game(ui, bad);
                if (ui.link(language.tr("Delete"))) {
                    library.delete_game(bad.game);
                }
            });
        }
        if (listing.bad_games > listing.unreadable.size()) {
            ui.caption(
                language.format("And {} more.", listing.bad_games - listing.unreadable.size()));
        }
    });
}

void draw_library_rows(Widgets& ui, LibraryBrowser& library, const LibraryListing& listing) {
    if (!listing.unreadable.empty()) {
        ui.card(Tone::Normal, [&] {
            draw_unreadable_game(ui, listing.unreadable.front());
            if (ui.link(
                    ui.language().plural("{} unreadable", "{} unreadable", listing.bad_games))) {
                library.sheet = LibraryBrowser::Sheet::Unreadable;
            }
        });
    }
    if (const std::optional<std::size_t> row = draw_game_rows(ui, library.list())) {
        library.press(*row);
    }
}

void draw_empty_library(Widgets& ui, GamesTab& models) {
    const Language& language = ui.language();
    if (models.importer.progress()) {
        return;
    }
    if (const std::optional<float> progress = models.library.listing_progress()) {
        ui.progress(language.tr("Reading the games…"), *progress);
        return;
    }
    ui.text(language.tr("Every game that you finish, or leave for another, is kept here."),
            Tone::Muted);
    if (ui.link(language.tr("Bring in your games"))) {
        models.services.navigator.show(models.importer);
    }
}

}  // namespace

void draw_review_all(Widgets& ui, ReviewAll& review, ButtonKind kind) {
    const Language& language = ui.language();
    if (review.is_on()) {
        const std::size_t done = review.total() - review.left();
        const std::string label = language.format("Reviewed {} of {}", done, review.total());
        ui.caption(label);
        ui.progress(label, static_cast<float>(done) /
                               static_cast<float>(std::max<std::size_t>(review.total(), 1)));
    }
    if (review.is_on() && ui.button(language.tr("Stop reviewing"))) {
        review.stop();
    } else if (!review.is_on() && review.total() >= games_worth_study && review.left() > 0) {
        constexpr std::size_t small_batch = 20;
        const std::string latest = language.format("Review the latest {}", small_batch);
        std::vector<Button> row{{language.tr("Review all"), kind}};
        if (review.left() > small_batch) {
            row.push_back({latest});
        }
        if (const std::optional<int> pressed = ui.buttons(row)) {
            *pressed == 0 ? review.start() : review.start_latest(small_batch);
        }
    }
}

void draw_library_page(Widgets& ui, GamesTab& models) {
    LibraryBrowser& library = models.library;
    const std::shared_ptr<const LibraryListing> listing = library.listing();
    if (library.sheet == LibraryBrowser::Sheet::Unreadable && listing->bad_games > 0) {
        draw_unreadable_sheet(ui, library, *listing);
        return;
    }
    if (library.sheet != LibraryBrowser::Sheet::Choices &&
        library.sheet != LibraryBrowser::Sheet::FurtherTopics) {
        draw_import_cards(ui, models.importer);
    }
    if (!listing || (listing->games.empty() && listing->bad_games == 0)) {
        draw_empty_library(ui, models);
        return;
    }
    // A small window has no room for the question after an import, the filters and the games.
    const bool has_filters = !models.importer.report() || !models.importer.suggestion();
    if (has_filters) {
        draw_game_search(ui, library.list());
    }
    if (!has_filters || !draw_filter_menu(ui, library)) {
        ui.scroll_with_footer(
            "games", [&] { draw_library_rows(ui, library, *listing); },
            [&] { draw_library_footer(ui, models); });
    }
}

}  // namespace ferz
