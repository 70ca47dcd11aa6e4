#include "store/library_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "notation/characters.hpp"
#include "notation/pgn_writer.hpp"

namespace ferz {
namespace {

/// FNV-1a, which unlike std::hash is the same in every release.
std::string name_ending_for(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return fmt::format("_{:016x}.pgn", hash);
}

}  // namespace

LibraryFile library_file_for(const SavedGame& game) {
    PgnGame pgn = to_stored_pgn(game);
    pgn.tags.erase("FerzBottom");
    if (game.record.ending) {
        pgn.tags.erase("FerzMode");
    }
    std::string text = to_pgn(pgn);
    std::string date = game.started.substr(0, std::string_view("2026-03-01 18:05:09").size());
    std::replace_if(
        date.begin(), date.end(), [](char c) { return !is_digit(static_cast<char32_t>(c)); }, '-');
    return {date + name_ending_for(text), std::move(text)};
}

std::string library_folder(const std::string& data_folder) {
    return data_folder + "/games";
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
        if (replaced.empty() || replaced == file.name || replaced.find('/') != std::string::npos) {
            return;
        }
        const Stored<std::optional<std::string>> old = read_file(folder + replaced);
        if (old && *old && replaced.ends_with(name_ending_for(**old))) {
            // If this fails the library shows the game twice, which loses nothing.
            static_cast<void>(std::remove((folder + replaced).c_str()));
        }
    });
}

}  // namespace ferz
