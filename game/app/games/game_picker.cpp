#include "app/games/game_picker.hpp"

#include <algorithm>
#include <iostream>

#include "notation/game_stream.hpp"
#include "store/store_text.hpp"
#include "text/pgn_text.hpp"

namespace ferz {

void GamePicker::load(GameSource source) {
    game_job_.cancel();
    list_ = {};
    listing_ = {};
    shows_encodings = false;
    asks_about_words = false;
    on_board_.reset();
    changed_.clear();
    source.storage = &storage_;
    source_ = std::make_shared<GameSource>(std::move(source));
    start_unnoticed(listing_job_,
                    [from = source_, language = services_.language()](const Watch& watch) {
                        SourceListing listing = list_games(*from, watch);
                        translate_openings(listing.games, language);
                        return listing;
                    });
    update();
    if (listing_job_.is_pending()) {
        services_.navigator.show(Tab::Games, *this);
    }
}

void GamePicker::load_text(const std::string& text) {
    // A file manager copies a file as its path.
    const std::optional<std::string> address = path_of_address(text);
    const bool is_path =
        address || (text.find_first_of("/\\") < 3 && storage_.exists(path_from(text)));
    load(is_path ? GameSource{path_from(address.value_or(text)), {}} : GameSource{{}, text});
}

std::string GamePicker::title() const {
    return source_->path.empty() ? services_.language().tr("Pasted text")
                                 : shown_file_name(source_->path);
}

const std::string& GamePicker::encoding() const {
    return source_->options.encoding.empty() ? listing_.guessed_encoding
                                             : source_->options.encoding;
}

std::vector<std::string> GamePicker::possible_letters() const {
    const auto doubtful = std::ranges::find_if(
        listing_.errors, [](const PgnError& error) { return !error.languages.empty(); });
    return doubtful != listing_.errors.end() ? doubtful->languages : std::vector<std::string>();
}

void GamePicker::read_again(const ReadingOptions& options) {
    load({source_->path, source_->text, options});
}

void GamePicker::pick(std::size_t row) {
    list_.select(row);
    picked_ = *list_.selected();
    if (on_board_ == picked_.number && game_.revision() != opened_revision_) {
        game_job_.cancel();
        services_.navigator.show(Tab::Play);
        return;
    }
    if (const auto left = changed_.find(picked_.number); left != changed_.end()) {
        game_job_.cancel();
        game_.reopen(left->second);
        on_board_ = picked_.number;
        return;
    }
    start_unnoticed(game_job_, [from = source_, game = picked_](const Watch& watch) {
        return read_listed(*from, game, watch);
    });
}

bool GamePicker::can_step(int games) const {
    const std::optional<std::size_t> row = is_on_board() ? list_.selected_row() : std::nullopt;
    return row && *row + static_cast<std::size_t>(games) < list_.shown_count();
}

void GamePicker::step(int games) {
    if (can_step(games)) {
        pick(list_.selected_row().value() + static_cast<std::size_t>(games));
    }
}

float GamePicker::progress() const {
    return listing_job_.is_pending() ? listing_job_.progress() : game_job_.progress();
}

void GamePicker::cancel() {
    if (listing_job_.is_pending()) {
        services_.navigator.leave(*this);
    }
    listing_job_.cancel();
    game_job_.cancel();
}

void GamePicker::on_game_leaving() {
    const std::optional<long> number = std::exchange(on_board_, std::nullopt);
    if (number && (game_.revision() != opened_revision_ || game_.places()->size() > 1)) {
        changed_[*number] = game_.bookmark();
    }
}

void GamePicker::update() {
    if (std::optional<SourceListing> listing = services_.pulse.await(listing_job_)) {
        take(*std::move(listing));
    }
    std::optional<ListedGame> game = services_.pulse.await(game_job_);
    if (game && *game) {
        open(**std::move(game), picked_);
    } else if (game) {
        services_.notices.post({describe(services_.language(), game->error()), Tone::Danger});
        const StoreProblem* problem = std::get_if<StoreProblem>(&game->error());
        if (problem != nullptr && problem->kind == StoreProblem::Kind::Changed) {
            read_again(source_->options);
        }
    }
}

void GamePicker::take(SourceListing listing) {
    const Language& language = services_.language();
    const std::size_t games = listing.games.size();
    is_study_ = 2 * static_cast<std::size_t>(
                        std::ranges::count_if(listing.games, &GameSummary::is_analysis)) >
                games;
    shows_errors = games == 0;
    list_.set_games(std::make_shared<const std::vector<GameSummary>>(std::move(listing.games)));
    listing_ = std::move(listing);
    if (listing_.open_error != 0) {
        fail(language.format("Cannot open {}: {}.", title(),
                             file_error_text(listing_.open_error, language)));
    } else if (games == 0 && listing_.bad_games == 1 && possible_letters().empty()) {
        fail(title() + ": " + describe(listing_.errors.front(), language));
    } else if (listing_.first && games == 1 && listing_.bad_games == 0) {
        open(*std::exchange(listing_.first, std::nullopt), list_.games().front());
        tell_encoding();
    } else {
        services_.navigator.show(Tab::Games, *this);
    }
}

void GamePicker::fail(const std::string& cause) {
    services_.navigator.leave(*this);
    services_.notices.post({cause, Tone::Danger});
    std::cerr << cause << '\n';
}

void GamePicker::open(PgnGame game, const GameSummary& listed) {
    const int missing_move = game.missing_move;
    // Turning the pages of a pasted study must not fill the library.
    const bool is_only_here = source_->path.empty() && !has_list();
    game_.open(std::move(game),
               is_only_here ? Autosave::Copy::OnlyHere : Autosave::Copy::KeptElsewhere);
    if (!source_->path.empty()) {
        game_.places()->push_back({source_->path, listed, source_->options});
    }
    on_board_ = listed.number;
    opened_revision_ = game_.revision();
    if (missing_move != 0) {
        services_.notices.post(
            {missing_move_note(missing_move, services_.language()), Tone::Warning});
    }
}

void GamePicker::tell_encoding() {
    if (encoding().empty()) {
        return;
    }
    const Language& language = services_.language();
    services_.notices.post({.text = encoding_note(encoding(), language),
                            .action_label = language.tr("Another encoding"),
                            .action = [this] {
                                shows_encodings = true;
                                services_.navigator.show(Tab::Games, *this);
                            }});
}

}  // namespace ferz
