#include "store/backup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <set>
#include <sstream>

#include "notation/code_points.hpp"
#include "notation/position_line.hpp"
#include "store/autosave.hpp"
#include "store/game_source.hpp"
#include "store/lasting_hash.hpp"
#include "store/library_file.hpp"
#include "store/roster_file.hpp"
#include "system/zip.hpp"

namespace ferz {
namespace {

constexpr std::string_view backup_title = "ferz-backup";
constexpr int backup_version = 1;
constexpr const char* manifest_name = "ferz-backup.txt";
constexpr std::string_view replaced_folder = "before-restore";
/// A backup is made and read in memory.
constexpr std::size_t most_backup_bytes = 2'000'000'000;

/// Locks and the index mean nothing elsewhere, and backups within backups would grow without end.
bool is_left_out_of_backup(std::string_view name) {
    return name.ends_with(".lock") || name.starts_with("games-index-") || name == replaced_folder ||
           name == manifest_name;
}

/// Whether a path stays within the folder on every system, and is one that a backup may have.
bool is_safe_to_restore(const std::string& path) {
    std::istringstream parts(path + '/');
    for (std::string part; std::getline(parts, part, '/');) {
        if (part.find_first_not_of(". ") == std::string::npos || is_left_out_of_backup(part) ||
            part.find('\0') != std::string::npos || path_from(part).has_parent_path()) {
            return false;
        }
    }
    return true;
}

std::string percent_encoded(std::string_view path) {
    std::string name;
    for (const char byte : path) {
        const bool is_plain = byte >= ' ' && byte <= '~' && byte != '%' && byte != '\\';
        name += is_plain ? std::string(1, byte)
                         : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return name;
}

/// A zip checks the contents of its members, but neither their names nor that all are there.
std::string manifest_for(const ZipMembers& members, const std::string& made) {
    LastingHash hash;
    for (const auto& [name, content] : members) {
        hash.add(name).add(content.size());
    }
    return fmt::format("{} {}\n{}\n{:016x}\n", backup_title, backup_version, made, hash.value());
}

/// Safari unpacks what it downloads. Packed again, the files stand in a folder, among entries for
/// folders and the Finder's own files. Ferz writes neither a folder nor an entry for one.
ZipMembers as_first_packed(ZipMembers members) {
    const std::string nested_manifest = std::string("/") + manifest_name;
    std::string top;
    bool is_repacked = false;
    for (const auto& [name, content] : members) {
        if (name.ends_with(nested_manifest)) {
            top = name.substr(0, name.rfind('/') + 1);
        }
        is_repacked = is_repacked || !top.empty() || name.ends_with('/');
    }
    if (!is_repacked) {
        return members;
    }
    ZipMembers own;
    for (auto& [name, content] : members) {
        if (name.starts_with(top) && !name.starts_with("__MACOSX/") && !name.ends_with('/') &&
            !name.ends_with(".DS_Store")) {
            own[name.substr(top.size())] = std::move(content);
        }
    }
    return own;
}

Stored<> gather_files(Storage& storage, const Path& folder, const std::string& prefix,
                      ZipMembers& members, std::size_t& size, const Watch& watch) {
    const Stored<std::vector<FolderEntry>> entries = storage.list(folder);
    Stored<> done = entries.map([](const std::vector<FolderEntry>&) {});
    for (std::size_t index = 0; done && index < entries->size() && !watch.stop.stop_requested();
         ++index) {
        const FolderEntry& entry = (*entries)[index];
        const std::string name = text_of(entry.path.filename());
        if (!is_safe_to_restore(name)) {
            continue;
        }
        if (entry.is_folder) {
            done = gather_files(storage, entry.path, prefix + name + '/', members, size, watch);
            continue;
        }
        size += storage.facts(entry.path).size;
        if (size >= most_backup_bytes) {
            return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, entry.path, EFBIG});
        }
        done = storage.read(entry.path).map([&](std::optional<std::string> content) {
            if (content) {
                members[percent_encoded(prefix + name)] = *std::move(content);
            }
        });
        watch.report(static_cast<double>(index), static_cast<double>(entries->size()));
    }
    return done;
}

Stored<> restore_file(Storage& storage, const Path& path, const std::string& content,
                      bool is_shared) {
    if (storage.read(path).value_or(std::nullopt) == content) {
        return {};
    }
    // Otherwise a window that has just read the file could write its old content back.
    const Stored<Lock> held =
        is_shared ? storage.lock(path.parent_path() / ".lock") : Stored<Lock>();
    if (!held) {
        return tl::unexpected(held.error());
    }
    return patiently([&] { return storage.replace(path, content); });
}

/// The id of the player whose file this is, and its path within their folder.
std::pair<std::string, std::string> owner_and_place(const std::string& path) {
    const std::size_t start = people_folder.size() + 1;
    const std::size_t end = path.find('/', start);
    if (path.starts_with(std::string(people_folder) + '/') && end != std::string::npos) {
        if (std::string id = path.substr(start, end - start);
            is_person_id(id) && id != first_person) {
            return {std::move(id), path.substr(end + 1)};
        }
    }
    return {std::string(first_person), path};
}

/// A library has a file for each game that was played, too many to wait for the disk after each.
/// Returns the backup's paths of those that it wrote.
Stored<std::set<std::string>> add_missing_games(Storage& storage, const Path& data_folder,
                                                const Backup& backup, const Watch& watch) {
    constexpr std::size_t files_at_a_time = 500;
    std::set<std::string> added;
    std::map<Path, std::vector<NewFile>> by_folder;
    for (const auto& [path, content] : backup.files) {
        const Path target = data_folder / path_from(path);
        if (owner_and_place(path).second.find('/') != std::string::npos &&
            !storage.exists(target)) {
            by_folder[target.parent_path()].push_back({target, content});
            added.insert(path);
        }
    }
    double count = 0;
    for (const auto& [folder, files] : by_folder) {
        for (std::span<const NewFile> rest = files; !rest.empty();) {
            const std::span<const NewFile> some =
                rest.first(std::min(rest.size(), files_at_a_time));
            if (const Stored<> done = storage.add_files(some); !done) {
                return tl::unexpected(done.error());
            }
            rest = rest.subspan(some.size());
            count += static_cast<double>(some.size());
            watch.report(count, static_cast<double>(backup.files.size()));
        }
    }
    return added;
}

/// As a window of that player would do it, so the game that was there goes to their library.
Stored<> put_on_board(Storage& storage, const Path& folder, std::vector<AutosavedGame> games) {
    Autosave slot(folder, storage);
    slot.adopt(std::move(games));
    return patiently([&] { return slot.flush(); });
}

/// The list is merged, so that nobody who joined since the backup is lost from it.
Stored<> restore_roster(Storage& storage, const Path& data_folder, const Backup& backup) {
    if (!backup.files.contains(roster_file_name)) {
        return {};
    }
    RosterFile file(data_folder, storage);
    file.change([restored = players_in(backup)](Roster& roster) { roster.take_in(restored); });
    return patiently([&] { return file.flush(); });
}

}  // namespace

Stored<std::string> back_up(Storage& storage, const Path& data_folder, const std::string& now,
                            const Watch& watch) {
    ZipMembers members;
    std::size_t size = 1000;  // The manifest's.
    return gather_files(storage, data_folder, "", members, size, watch)
        .and_then([&]() -> Stored<std::string> {
            members.emplace(manifest_name, manifest_for(members, now));
            std::optional<std::string> bytes = zipped(members);
            if (!bytes) {
                return tl::unexpected(
                    StoreProblem{StoreProblem::Kind::CannotRead, data_folder, ENOMEM});
            }
            return *std::move(bytes);
        });
}

Stored<Backup> read_backup(std::string_view bytes, const Path& name) {
    ZipMembers members = as_first_packed(unzipped(bytes, most_backup_bytes).value_or(ZipMembers()));
    const std::string manifest = members[manifest_name];
    members.erase(manifest_name);
    std::istringstream lines(manifest);
    std::string title;
    int version = 0;
    Backup backup;
    std::getline(lines >> title >> version >> std::ws, backup.made);
    if (title == backup_title && version > backup_version) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::NewerVersion, name});
    }
    bool is_sound = manifest == manifest_for(members, backup.made);
    for (auto& [member, content] : members) {
        // Linux allows a name in any encoding, and Windows does not.
        const std::string path = as_utf8(percent_decoded(member));
        is_sound = is_sound && member.find("%00") == std::string::npos && is_safe_to_restore(path);
        backup.files[path] = std::move(content);
    }
    if (!is_sound) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::NoBackup, name});
    }
    return backup;
}

Roster players_in(const Backup& backup) {
    const auto list = backup.files.find(roster_file_name);
    Roster roster = list == backup.files.end()
                        ? Roster()
                        : read_roster(as_utf8(list->second)).value_or(FileContent<Roster>()).value;
    for (const auto& [path, content] : backup.files) {
        roster.include({owner_and_place(path).first});
    }
    return roster;
}

Stored<Restoration> restore(Storage& storage, const Path& data_folder, const Backup& backup,
                            const std::string& now, std::string_view playing, const Watch& watch) {
    std::string name = now + ".zip";
    std::ranges::replace_if(
        name, [](char c) { return c == ' ' || c == ':'; }, '-');
    Restoration restoration{free_path(storage, data_folder / replaced_folder / name)};
    // Not to be stopped: half a backup keeps too little, and half a restoration mixes two days.
    Stored<> done = back_up(storage, data_folder, now).and_then([&](const std::string& bytes) {
        return storage.replace(restoration.kept_at, bytes);
    });
    done = done.and_then([&] { return restore_roster(storage, data_folder, backup); });
    const Stored<std::set<std::string>> added =
        done.and_then([&] { return add_missing_games(storage, data_folder, backup, watch); });
    if (!added) {
        return tl::unexpected(added.error());
    }
    std::map<std::string, std::vector<AutosavedGame>> boards;
    auto count = static_cast<double>(added->size());
    for (auto file = backup.files.begin(); done && file != backup.files.end(); ++file) {
        const auto& [path, content] = *file;
        const auto [owner, place] = owner_and_place(path);
        const bool is_at_top = place.find('/') == std::string::npos;
        if (path == roster_file_name || added->contains(path)) {
            continue;
        }
        const Path target = data_folder / path_from(path);
        const bool has_games = lower_case(place).ends_with(".pgn");
        if (!is_at_top || !has_games || !place.starts_with("current")) {
            // A file of games that has changed since may hold some that the backup lacks.
            done = restore_file(storage, has_games ? free_path(storage, target, content) : target,
                                content, is_at_top);
        } else if (const auto games = parse_autosave_text(content)) {
            std::vector<AutosavedGame>& all = boards[owner];
            all.insert(place == "current.pgn" ? all.begin() : all.end(), games->begin(),
                       games->end());
        }
        watch.report(++count, static_cast<double>(backup.files.size()));
    }
    for (auto& [owner, games] : boards) {
        if (owner == playing) {
            restoration.on_boards = std::move(games);
        } else if (done) {
            done = put_on_board(storage, folder_of_person(data_folder, owner), std::move(games));
        }
    }
    return done.map([&] { return std::move(restoration); });
}

}  // namespace ferz
