#include "store/library_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "notation/code_points.hpp"
#include "notation/pgn_writer.hpp"
#include "store/lasting_hash.hpp"
#include "system/paths.hpp"

namespace ferz {
namespace {

std::string name_end_for(std::string_view text) {
    return fmt::format("_{:016x}.pgn", LastingHash().add(text).value());
}

}  // namespace

LibraryFile library_file_for(const SavedGame& game, GameIdentity copy_of) {
    PgnGame pgn = to_stored_pgn(game);
    mark_as_copy(pgn.tags, copy_of);
    pgn.tags.erase("FerzBottom");
    if (!game.record.computer_side()) {
        // Help matters only to the rating, and reading a game with the engine's lines on is no
        // change.
        pgn.tags.erase("FerzAssisted");
    }
    if (game.record.game_end) {
        pgn.tags.erase("FerzMode");
    }
    std::string text = to_pgn(pgn);
    std::string date =
        game.record.started.substr(0, std::string_view("2026-03-01 18:05:09").size());
    std::replace_if(
        date.begin(), date.end(), [](char c) { return !is_digit(static_cast<char32_t>(c)); }, '-');
    return {date + name_end_for(text), std::move(text)};
}

bool is_name_of_filed_game(std::string_view name) {
    const std::size_t size = name_end_for({}).size();
    return name.size() >= size && name[name.size() - size] == '_' &&
           name.find_first_not_of("0123456789abcdef", name.size() - size + 1) == name.rfind(".pgn");
}

std::string library_folder(const std::string& data_folder) {
    return data_folder + "/games";
}

Stored<std::vector<std::string>> pgn_names_in(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path_from(folder), error), end;
         !error && entry != end; entry.increment(error)) {
        std::string name = entry->path().filename().string();
        if (!name.starts_with('.') && lower_case(name).ends_with(".pgn")) {
            names.push_back(std::move(name));
        }
    }
    if (error && error.value() != ENOENT) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, folder, error.value()});
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::string free_path(const std::string& folder, const std::string& name) {
    std::string path = folder + '/' + name;
    std::error_code error;
    for (int number = 2; std::filesystem::exists(path_from(path), error); ++number) {
        path = fmt::format("{}/{}-{}.pgn", folder, path_from(name).stem().string(), number);
    }
    return path;
}

Stored<> put_in_library(const Disk& disk, const std::string& data_folder, const LibraryFile& file,
                        const std::string& replaced) {
    const std::string folder = library_folder(data_folder) + '/';
    const Stored<std::optional<std::string>> namesake = read_file(folder + file.name);
    if (namesake && *namesake && **namesake != file.text) {
        if (const Stored<StoreProblem> moved = disk.set_aside(folder + file.name); !moved) {
            return tl::unexpected(moved.error());
        }
    }
    return disk.replace(folder + file.name, file.text).map([&] {
        if (!is_name_of_filed_game(replaced) || replaced == file.name ||
            file_name_of(replaced) != replaced) {
            return;
        }
        const Stored<std::optional<std::string>> old = read_file(folder + replaced);
        if (old && *old && replaced.ends_with(name_end_for(**old))) {
            // If this fails the library shows the game twice, which loses nothing.
            static_cast<void>(std::remove((folder + replaced).c_str()));
        }
    });
}

}  // namespace ferz
