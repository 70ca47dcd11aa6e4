#include "app/games/file_saver.hpp"

#include "notation/code_points.hpp"
#include "store/store_text.hpp"

namespace ferz {

void FileSaver::save(Request request) {
    request_ = std::move(request);
    target_.reset();
    inspection_.cancel();
    if (services_.devices.file_access() == FileAccess::Browser) {
        download_.start(request_.content);
        return;
    }
    chooser_.ask_to_save(request_.title, request_.suggested_name,
                         [this](const Path& path) { inspect(path); });
}

std::string FileSaver::question() const {
    if (!target_) {
        return {};
    }
    const Language& language = services_.language();
    const std::string name = shown_file_name(target_->file.path);
    const std::size_t others = target_->others();
    if (others == 0) {
        return language.format("{} is there already. Replace it?", name);
    }
    return (target_->earlier ? language.format("{} holds this game and others.", name)
                             : language.format("{} holds games already.", name)) +
           ' ' +
           language.plural("Replace would drop {} game.", "Replace would drop {} games.", others);
}

std::vector<SaveMode> FileSaver::answers() const {
    using enum SaveMode;
    if (!target_ || target_->others() == 0) {
        return {Replace};
    }
    return target_->earlier ? std::vector{Update, Add, Replace} : std::vector{Add, Replace};
}

void FileSaver::answer(SaveMode mode) {
    if (!target_) {
        return;
    }
    saved_game_places_ = request_.places;
    start_unnoticed(writing_, [target = *std::exchange(target_, std::nullopt),
                               folder = data_folder_, content = request_.content,
                               is_games = request_.is_games, mode](const Watch& watch) {
        return content(watch).and_then([&](const std::string& bytes) -> Stored<GamePlace> {
            if (watch.stop.stop_requested()) {
                return {};
            }
            const auto write = [&] {
                return target.file.storage->replace(target.file.path, bytes);
            };
            return is_games ? save_games(target, bytes, mode, folder)
                            : patiently(write).map([] { return GamePlace{}; });
        });
    });
}

std::optional<float> FileSaver::progress() const {
    if (inspection_.is_pending()) {
        return inspection_.progress();
    }
    if (download_.is_pending()) {
        return download_.progress();
    }
    return writing_.is_pending() ? std::optional(writing_.progress()) : std::nullopt;
}

void FileSaver::cancel() {
    inspection_.cancel();
    writing_.cancel();
}

void FileSaver::update() {
    const Language& language = services_.language();
    if (!services_.navigator.shows(chooser_) || !chooser_.is_saving()) {
        target_.reset();
        inspection_.cancel();
    }
    if (std::optional<Stored<SaveTarget>> found = services_.pulse.await(inspection_)) {
        if (!*found) {
            services_.notices.post({describe(language, found->error()), Tone::Danger});
        } else if (target_ = **std::move(found); !target_->exists()) {
            answer(SaveMode::Replace);
        }
    }
    if (const std::optional<Stored<std::string>> bytes = services_.pulse.await(download_)) {
        *bytes ? services_.devices.download(request_.suggested_name, **bytes)
               : services_.notices.post({describe(language, bytes->error()), Tone::Danger});
    }
    if (const std::optional<Stored<GamePlace>> saved = services_.pulse.await(writing_)) {
        if (*saved) {
            if (saved_game_places_) {
                saved_game_places_->push_back(**saved);
            }
            chooser_.close();
            services_.notices.post(
                {language.format("Saved as {}.", single_spaced(text_of(path_))), Tone::Good});
        } else {
            services_.notices.post({describe(language, saved->error()), Tone::Danger});
        }
    }
}

void FileSaver::inspect(const Path& path) {
    path_ = path;
    start_unnoticed(
        inspection_, [&storage = storage_, path, is_games = request_.is_games,
                      places = request_.places ? *request_.places
                                               : std::vector<GamePlace>()](const Watch& watch) {
            const FileFacts facts = storage.facts(path);
            return is_games || facts.is_protected
                       ? inspect_target(storage, path, places, watch)
                       : Stored<SaveTarget>(SaveTarget{{path, {}, {}, &storage}, facts.stamp});
        });
}

}  // namespace ferz
