#include "store/backup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <sstream>

#include "notation/position_line.hpp"
#include "store/game_source.hpp"
#include "store/lasting_hash.hpp"
#include "store/library_file.hpp"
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
    return patiently([&] { return storage.replace(path, content); });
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
    ZipMembers members = unzipped(bytes, most_backup_bytes).value_or(ZipMembers());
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

Stored<Restoration> restore(Storage& storage, const Path& data_folder, const Backup& backup,
                            const std::string& now, const Watch& watch) {
    std::string name = now + ".zip";
    std::ranges::replace_if(
        name, [](char c) { return c == ' ' || c == ':'; }, '-');
    Restoration restoration{free_path(storage, data_folder / replaced_folder / name)};
    // Not to be stopped: half a backup keeps too little, and half a restoration mixes two days.
    Stored<> done = back_up(storage, data_folder, now).and_then([&](const std::string& bytes) {
        return storage.replace(restoration.kept_at, bytes);
    });
    double count = 0;
    for (auto file = backup.files.begin(); done && file != backup.files.end(); ++file) {
        const auto& [path, content] = *file;
        const bool is_at_top = path.find('/') == std::string::npos;
        if (!is_at_top || !path.starts_with("current") || !path.ends_with(".pgn")) {
            done = restore_file(storage, data_folder / path_from(path), content, is_at_top);
        } else if (const auto games = parse_autosave_text(content)) {
            std::vector<AutosavedGame>& all = restoration.on_boards;
            all.insert(path == "current.pgn" ? all.begin() : all.end(), games->begin(),
                       games->end());
        }
        watch.report(++count, static_cast<double>(backup.files.size()));
    }
    return done.map([&] { return std::move(restoration); });
}

}  // namespace ferz
