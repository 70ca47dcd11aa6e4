#include "store/library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <set>
#include <tuple>

#include "notation/characters.hpp"
#include "notation/pgn_writer.hpp"
#include "store/library_file.hpp"
#include "store/library_index.hpp"

namespace ferz {
namespace {

constexpr auto time_in_deleted = std::chrono::days(30);

tl::unexpected<StoreProblem> cannot_read(const std::string& path, int error_number) {
    return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, path, error_number});
}

Stored<std::vector<std::string>> pgn_names_in(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::string name = entry->path().filename();
        if (!name.starts_with('.') && lower_case(name).ends_with(".pgn")) {
            names.push_back(std::move(name));
        }
    }
    if (error && error.value() != ENOENT) {
        return cannot_read(folder, error.value());
    }
    std::sort(names.begin(), names.end());
    return names;
}

/// Appends the games of a file whose numbers are `wanted`, as PGN.
Stored<> copy_games(const std::string& path, const std::function<bool(long)>& wanted,
                    std::string& text) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return cannot_read(path, errno);
    }
    PgnSplitter splitter(file);
    while (const RawGame* raw = splitter.next()) {
        if (!wanted(raw->number)) {
            continue;
        }
        const PgnResult game = build_game(*raw);
        if (!game) {
            return cannot_read(path, EBADMSG);
        }
        text += to_pgn(*game);
    }
    return {};
}

std::string free_path(const std::string& folder, const std::string& name) {
    std::string path = folder + '/' + name;
    std::error_code error;
    for (int number = 2; std::filesystem::exists(path, error); ++number) {
        path = fmt::format("{}/{}-{}.pgn", folder, std::filesystem::path(name).stem().string(),
                           number);
    }
    return path;
}

bool is_later(const GameSummary& a, const GameSummary& b) {
    const std::string& a_time = a.started.empty() ? a.date : a.started;
    const std::string& b_time = b.started.empty() ? b.date : b.started;
    return std::tie(b_time, b.file, a.number) < std::tie(a_time, a.file, b.number);
}

}  // namespace

LibraryListing Library::list(const Watch& watch) const {
    const std::string folder = library_folder(data_folder_);
    const Stored<std::vector<std::string>> names = pgn_names_in(folder);
    if (!names) {
        return {{}, {names.error()}};
    }
    const std::string index_path = data_folder_ + '/' + std::string(library_index_name);
    LibraryIndex known = parse_index_text(read_file(index_path).value_or("").value_or(""));
    LibraryIndex index;
    LibraryListing listing;
    bool changed = false;
    for (std::size_t i = 0; i < names->size() && !watch.stop.stop_requested(); ++i) {
        const std::string& name = (*names)[i];
        std::string stamp =
            facts_of_file(fmt::format("{}/{}", folder, name)).value_or(FileFacts{}).stamp;
        if (auto entry = known.extract(name); entry && entry.mapped().stamp == stamp) {
            index.insert(index.end(), std::move(entry));
        } else if (stamp.empty()) {
            continue;
        } else if (Stored<std::vector<GameSummary>> games = summarize_file(name)) {
            index[name] = {std::move(stamp), *std::move(games)};
            changed = true;
        } else {
            listing.problems.push_back(games.error());
        }
        watch.report(static_cast<double>(i), static_cast<double>(names->size()));
    }
    if ((changed || !known.empty()) && !watch.stop.stop_requested()) {
        // Without an index the next list is only slower.
        static_cast<void>(disk_.replace(index_path, to_index_text(index)));
        sweep_temporary_files(folder);
        forget_old_deletions();
    }
    for (auto& [name, file] : index) {
        std::move(file.games.begin(), file.games.end(), std::back_inserter(listing.games));
    }
    std::sort(listing.games.begin(), listing.games.end(), is_later);
    return listing;
}

GameSource Library::source_of(const GameSummary& game) const {
    return {library_folder(data_folder_) + '/' + game.file, {}};
}

Stored<Deletion> Library::remove(const GameSummary& game) const {
    Deletion deletion{source_of(game).path, free_path(data_folder_ + "/deleted", game.file), {}};
    std::string others;
    Stored<> done = copy_games(
        deletion.path, [&](long number) { return number != game.number; }, others);
    if (done && !others.empty()) {
        deletion.remainder = free_path(library_folder(data_folder_), game.file);
        done = disk_.replace(deletion.remainder, others);
    }
    done = done.and_then([&] { return disk_.move(deletion.path, deletion.kept_at); });
    std::error_code error;
    if (!done && std::filesystem::exists(deletion.path, error)) {
        std::filesystem::remove(deletion.remainder, error);
    }
    return done.map([&] { return deletion; });
}

Stored<> Library::restore(const Deletion& deletion) const {
    return disk_.move(deletion.kept_at, deletion.path).map([&] {
        std::error_code error;
        std::filesystem::remove(deletion.remainder, error);
    });
}

Stored<> Library::export_to(const std::string& path, std::span<const GameSummary> games,
                            const Watch& watch) const {
    std::map<std::string, std::set<long>> numbers_by_path;
    for (const GameSummary& game : games) {
        numbers_by_path[source_of(game).path].insert(game.number);
    }
    std::string text;
    double done = 0;
    for (const auto& entry : numbers_by_path) {
        const auto wanted = [&](long number) { return entry.second.contains(number); };
        if (Stored<> copied = copy_games(entry.first, wanted, text);
            !copied || watch.stop.stop_requested()) {
            return copied;
        }
        watch.report(++done, static_cast<double>(numbers_by_path.size()));
    }
    return disk_.replace(path, text);
}

Stored<std::vector<GameSummary>> Library::summarize_file(const std::string& name) const {
    const std::string path = library_folder(data_folder_) + '/' + name;
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return cannot_read(path, errno);
    }
    std::vector<GameSummary> games;
    PgnSplitter splitter(file);
    for (const RawGame* raw = splitter.next(); raw != nullptr && games.size() < most_listed_games;
         raw = splitter.next()) {
        if (stored_version(raw->tags) > saved_game_version) {
            return tl::unexpected(StoreProblem{StoreProblem::Kind::NewerVersion, path});
        }
        if (build_game(*raw)) {
            games.push_back(summarize(*raw));
            games.back().file = name;
        }
    }
    if (file.bad()) {
        return cannot_read(path, EIO);
    }
    if (games.empty()) {
        const Stored<StoreProblem> moved = disk_.set_aside(path);
        return tl::unexpected(moved ? *moved : moved.error());
    }
    return games;
}

void Library::forget_old_deletions() const {
    const std::string folder = data_folder_ + "/deleted";
    const auto oldest = std::chrono::system_clock::now() - time_in_deleted;
    for (const std::string& name : pgn_names_in(folder).value_or(std::vector<std::string>())) {
        const std::string path = (std::filesystem::path(folder) / name).string();
        if (const auto facts = facts_of_file(path); facts && facts->touched < oldest) {
            std::error_code error;
            std::filesystem::remove(path, error);
        }
    }
}

}  // namespace ferz
