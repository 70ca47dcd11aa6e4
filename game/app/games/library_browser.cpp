#include "app/games/library_browser.hpp"

#include "store/store_text.hpp"
#include "text/level_text.hpp"
#include "text/piece_names.hpp"

namespace ferz {

LibraryBrowser::LibraryBrowser(const Services& services, CurrentGame& game, FileSaver& saver,
                               LibraryStore& store, const LibraryChoicesFile& choices)
    : services_(services), game_(game), saver_(saver), store_(store), choices_(choices) {
    prepare_listings();
}

void LibraryBrowser::refresh() {
    store_.refresh();
    store_.wait_for(Pulse::poll_interval);  // A small library shows no flash of a progress bar.
}

const LibrarySurvey& LibraryBrowser::survey() const {
    static const LibrarySurvey of_nothing;
    return listing() ? listing()->survey : of_nothing;
}

std::optional<float> LibraryBrowser::listing_progress() const {
    return store_.is_busy() ? std::optional(store_.progress()) : std::nullopt;
}

void LibraryBrowser::toggle_choices(FilterTopic topic) {
    sheet = sheet == Sheet::Choices && topic_ == topic ? Sheet::None : Sheet::Choices;
    topic_ = topic;
}

std::vector<FilterChoice> LibraryBrowser::choices(FilterTopic topic) const {
    return filter_choices(topic, list_, survey(), services_.language(), services_.pulse.wall());
}

bool LibraryBrowser::is_chosen(const FilterChoice& choice) const {
    return choice.filter == list_.filter() && choice.order == list_.order();
}

std::optional<std::string> LibraryBrowser::chosen_label(FilterTopic topic) const {
    const std::vector<FilterChoice> all = choices(topic);
    if (is_chosen(all.front())) {
        return std::nullopt;
    }
    for (const FilterChoice& choice : all) {
        if (is_chosen(choice)) {
            return choice.label;
        }
    }
    // What was chosen has gone from the library, or the day has changed.
    return topic_name(topic, services_.language());
}

void LibraryBrowser::choose(const FilterChoice& choice) {
    list_.arrange(choice.filter, choice.order);
    sheet = Sheet::None;
}

void LibraryBrowser::show_all() {
    title_.clear();
    first_shown_.clear();
    list_.limit_to(std::nullopt);
    choose({});
    part = Part::Games;
    services_.navigator.show(Tab::Games);
}

void LibraryBrowser::show_level(const LevelTally& tally) {
    show_all();
    list_.set_filter({.level = tally.level});
}

void LibraryBrowser::show_only(std::string title, PliesByGame games) {
    show_all();
    title_ = std::move(title);
    std::unordered_set<GameIdentity> identities;
    for (const auto& [identity, plies] : games) {
        identities.insert(identity);
    }
    list_.limit_to(std::move(identities));
    first_shown_ = std::move(games);
    previewed_.reset();
}

void LibraryBrowser::press(std::size_t row) {
    if (list_.select(row)) {
        follow_selection();
    } else {
        open_selected();
    }
}

void LibraryBrowser::open_selected() {
    if (const GameSummary* selected = list_.selected(); selected != nullptr && preview_) {
        const NodeId node = preview_->node;
        GamePlace place{files().source_of(*selected).path, *selected};
        place.game.file.clear();
        game_.open(preview_->game, *selected);
        game_.places()->push_back(std::move(place));
        game_.send(command::Browse{node});
    }
}

void LibraryBrowser::delete_selected() {
    if (part == Part::Games && sheet == Sheet::None && list_.selected() != nullptr) {
        delete_game(GameSummary(*list_.selected()));
    }
}

void LibraryBrowser::delete_game(const GameSummary& game) {
    list_.hide(game);
    store_.remove(game, [this, game](const Stored<Deletion>& deletion) {
        list_.stop_hiding(game);
        if (!deletion) {
            complain(deletion.error());
            return;
        }
        services_.notices.post({.text = services_.language().tr("The game is deleted."),
                                .action_label = services_.language().tr("Undo"),
                                .action = [this, deleted = *deletion] { undo(deleted); }});
    });
}

void LibraryBrowser::export_games(std::vector<GameSummary> games) {
    const Language& language = services_.language();
    const char* name = games.size() == 1 ? language.tr("game.pgn") : language.tr("my-games.pgn");
    const auto chosen = std::make_shared<const std::vector<GameSummary>>(std::move(games));
    saver_.save(
        {mark_tr("Export"), name,
         [library = files(), chosen](const Watch& watch) { return library.as_pgn(*chosen, watch); },
         true});
}

void LibraryBrowser::on_event(const GameEvent& event) {
    if (event.kind == GameEvent::Kind::Ended && services_.navigator.shows(Tab::Games)) {
        store_.refresh();
    }
}

void LibraryBrowser::update() {
    const bool is_other_language = prepared_language_ != services_.language();
    if (is_other_language || prepared_choices_.names != choices_.value().names ||
        prepared_choices_.other_names != choices_.value().other_names) {
        prepare_listings();
        if (listing() || store_.is_busy()) {
            store_.refresh();
        }
    }
    if (GameFilter filter = list_.filter(); is_other_language) {
        filter.opening.clear();
        list_.set_filter(std::move(filter));
    }
    if (store_.poll()) {
        list_.set_games({listing(), &listing()->games});
    }
    if (store_.is_busy()) {
        services_.pulse.await_work();
    }
    follow_selection();
    if (std::optional<ListedGame> game = services_.pulse.await(preview_job_)) {
        if (*game) {
            const auto wanted = first_shown_.find(previewed_.value().identity);
            const NodeId end = wanted != first_shown_.end() && wanted->second > 0
                                   ? (*game)->tree.step(GameTree::root, wanted->second)
                                   : (*game)->tree.line_end();
            preview_ = {**std::move(game), previewed_.value().is_analysis ? GameTree::root : end};
        } else {
            services_.notices.post({describe(services_.language(), game->error()), Tone::Danger});
            store_.refresh();
            services_.pulse.await_work();
        }
    }
}

std::optional<BoardScene> LibraryBrowser::scene() const {
    if (part != Part::Games || !preview_ || list_.selected() == nullptr) {
        return std::nullopt;
    }
    const Language& language = services_.language();
    const GameTree& tree = preview_->game.tree;
    const GameSummary& game = *list_.selected();
    BoardScene scene = scene_of(tree.position(preview_->node), Handling::Locked,
                                game.player.value_or(White), tree.move(preview_->node));
    for (const Color side : colors) {
        const std::string& name = game.name_of(side);
        scene.plates[side].name = name.empty() ? side_name(language, side) : name;
    }
    if (is_against_level(game)) {
        scene.plates[*game.computer].name = level_name(language, game.level);
    }
    if (game.computer && game.name_of(~*game.computer).empty()) {
        scene.plates[~*game.computer].name = language.tr("You");
    }
    return scene;
}

void LibraryBrowser::on_browse(int plies) {
    preview_->node = preview_->game.tree.step(preview_->node, plies);
}

void LibraryBrowser::prepare_listings() {
    prepared_choices_ = choices_.value();
    prepared_language_ = services_.language();
    store_.prepare_with(
        [choices = prepared_choices_, language = prepared_language_](LibraryListing& listing) {
            translate_openings(listing.games, language);
            listing.survey = ferz::survey(listing.games, choices);
        });
}

/// A review in the background changes the selected game too, and Open must not give the old one.
void LibraryBrowser::follow_selection() {
    const GameSummary* selected = list_.selected();
    if (selected != nullptr && previewed_ && is_same_entry(*selected, *previewed_)) {
        return;
    }
    preview_.reset();
    previewed_.reset();
    preview_job_.cancel();
    if (selected != nullptr) {
        previewed_ = *selected;
        start_unnoticed(preview_job_, [library = files(), game = *selected](const Watch& watch) {
            return library.read(game, watch);
        });
    }
}

void LibraryBrowser::undo(Deletion deletion) {
    store_.restore(std::move(deletion), [this](const Stored<>& restored) {
        if (!restored) {
            complain(restored.error());
        }
    });
}

void LibraryBrowser::complain(const StoreProblem& problem) {
    services_.notices.post({describe(services_.language(), problem), Tone::Danger});
}

bool LibraryBrowser::on_key(std::string_view key) {
    if (key == "Delete") {
        delete_selected();
    }
    return key == "Delete";
}

}  // namespace ferz
