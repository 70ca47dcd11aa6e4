#include "app/games/backups.hpp"

#include <fmt/ranges.h>

#include <cerrno>

#include "notation/code_points.hpp"
#include "store/store_text.hpp"
#include "text/date_text.hpp"

namespace ferz {
namespace {

Stored<std::string> whole_file(Storage& storage, const Path& path) {
    return storage.read(path).and_then([&](std::optional<std::string> bytes) {
        return bytes ? Stored<std::string>(*std::move(bytes))
                     : tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, path, ENOENT});
    });
}

}  // namespace

void Backups::back_up() {
    const std::string now = local_time_text(services_.pulse.wall());
    saver_.save({mark_tr("Back up"), "ferz-backup-" + local_day(services_.pulse.wall()) + ".zip",
                 [&storage = household_.storage(), folder = household_.data_folder(),
                  now](const Watch& watch) { return ferz::back_up(storage, folder, now, watch); }});
}

void Backups::ask_for_backup() {
    chooser_.ask_to_open([this](const Path& path) { open(path); }, mark_tr("Restore"), {".zip"});
}

void Backups::open(const Path& path) {
    start_unnoticed(reading_, [&storage = household_.storage(), path](const Watch&) {
        return whole_file(storage, path).and_then([&](const std::string& bytes) {
            return read_backup(bytes, path);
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
        restoring_.start([&storage = household_.storage(), folder = household_.data_folder(),
                          playing = household_.current().id, backup,
                          now = local_time_text(services_.pulse.wall())](const Watch& watch) {
            return restore(storage, folder, *backup, now, playing, watch);
        });
    };
    const Language& language = services_.language();
    const std::string made = single_spaced(cut_to(backup->made, 20));
    const std::string day = date_text(language, made);
    const Roster theirs = players_in(*backup);
    const bool is_only_ours = theirs.people.size() == 1 && household_.current().id == first_person;
    services_.notices.post(
        {.text =
             is_only_ours
                 ? language.format("This backup was made on {}. Your rating, progress and settings "
                                   "will go back to that day. Your games all stay.",
                                   day)
                 : language.format("This backup was made on {}. All games stay, and the rating, "
                                   "progress and settings "
                                   "of these players will go back to that day: {}.",
                                   day, names_of(theirs)),
         .tone = Tone::Accent,
         .action_label = language.tr("Restore this backup"),
         .action = go_ahead});
}

std::string Backups::names_of(const Roster& players) const {
    std::vector<std::string> names;
    names.reserve(players.people.size());
    for (const Person& person : players.people) {
        // As they are called here, since it is their progress that is at stake.
        names.push_back(brief_name(household_.with_id(person.id).value_or(
            Person{person.id, players.name_of(person, services_.language())})));
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

void Backups::take_in(Restoration restoration) {
    data_.all.reload();
    services_.preferences.synchronize();
    game_.adopt(std::move(restoration.on_boards));
    data_.library.refresh();
    const Language& language = services_.language();
    if (services_.devices.file_access() != FileAccess::Browser) {
        services_.notices.post(
            {language.format("The backup is restored. What you had before is kept in {}.",
                             single_spaced(text_of(restoration.kept_at))),
             Tone::Good});
        return;
    }
    // A browser's player cannot go to that file.
    const auto download = [this, path = restoration.kept_at] {
        saver_.save({mark_tr("Back up"), "ferz-backup-" + text_of(path.filename()),
                     [&storage = household_.storage(), path](const Watch&) {
                         return whole_file(storage, path);
                     }});
    };
    services_.notices.post({.text = language.tr("The backup is restored."),
                            .tone = Tone::Good,
                            .action_label = language.tr("Save what I had before"),
                            .action = download});
}

}  // namespace ferz
