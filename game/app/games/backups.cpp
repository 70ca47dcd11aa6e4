#include "app/games/backups.hpp"

#include <cerrno>

#include "notation/code_points.hpp"
#include "store/store_text.hpp"
#include "text/date_text.hpp"

namespace ferz {

void Backups::back_up() {
    const std::string now = local_time_text(services_.pulse.wall());
    saver_.save({mark_tr("Back up"), "ferz-backup-" + now.substr(0, now.find(' ')) + ".zip",
                 [library = data_.library.library(), now](const Watch& watch) {
                     return ferz::back_up(library.storage(), library.data_folder(), now, watch);
                 }});
}

void Backups::ask_for_backup() {
    chooser_.ask_to_open([this](const Path& path) { open(path); }, mark_tr("Restore"), {".zip"});
}

void Backups::open(const Path& path) {
    start_unnoticed(reading_, [&storage = data_.library.library().storage(), path](const Watch&) {
        return storage.read(path).and_then([&](const std::optional<std::string>& bytes) {
            return bytes
                       ? read_backup(*bytes, path)
                       : tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, path, ENOENT});
        });
    });
}

std::optional<float> Backups::progress() const {
    return reading_.is_pending() || restoring_.is_pending()
               ? std::optional(restoring_.is_pending() ? restoring_.progress() : 0)
               : std::nullopt;
}

void Backups::update() {
    const auto complain = [this](const StoreProblem& problem) {
        services_.notices.post({describe(services_.language(), problem), Tone::Danger});
    };
    if (std::optional<Stored<Backup>> backup = services_.pulse.await(reading_)) {
        *backup ? ask_to_restore(std::make_shared<const Backup>(**std::move(backup)))
                : complain(backup->error());
    }
    if (std::optional<Stored<Restoration>> done = services_.pulse.await(restoring_)) {
        *done ? take_in(**std::move(done)) : complain(done->error());
    }
}

void Backups::ask_to_restore(const std::shared_ptr<const Backup>& backup) {
    const auto go_ahead = [this, backup] {
        restoring_.start([library = data_.library.library(), backup,
                          now = local_time_text(services_.pulse.wall())](const Watch& watch) {
            return restore(library.storage(), library.data_folder(), *backup, now, watch);
        });
    };
    const Language& language = services_.language();
    const std::string made = single_spaced(cut_to(backup->made, 20));
    services_.notices.post(
        {.text = language.format("This backup was made on {}. Your rating, progress and settings "
                                 "will go back to that day. Your games all stay.",
                                 date_text(language, made)),
         .tone = Tone::Accent,
         .action_label = language.tr("Restore this backup"),
         .action = go_ahead});
}

void Backups::take_in(Restoration restoration) {
    data_.all.reload();
    services_.preferences.synchronize();
    game_.adopt(std::move(restoration.on_boards));
    data_.library.refresh();
    services_.notices.post(
        {services_.language().format("The backup is restored. What you had before is kept in {}.",
                                     single_spaced(text_of(restoration.kept_at))),
         Tone::Good});
}

}  // namespace ferz
