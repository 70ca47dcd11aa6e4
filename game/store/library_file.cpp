#include "store/library_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/code_points.hpp"
#include "notation/pgn_writer.hpp"
#include "store/lasting_hash.hpp"

namespace ferz {
namespace {

std::string name_end_for(std::string_view text) {
    return fmt::format("_{:016x}.pgn", LastingHash().add(text).value());
}

}  // namespace

LibraryFile library_file_for(const SavedGame& game, GameOrigin copy_of) {
    PgnGame pgn = to_stored_pgn(game);
    if (copy_of.text != 0 || copy_of.game != identity_of(pgn)) {
        mark_as_copy(pgn.tags, copy_of);
    }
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

Path library_folder(const Path& data_folder) {
    return data_folder / "games";
}

Stored<std::vector<std::string>> pgn_names_in(Storage& storage, const Path& folder) {
    return storage.list(folder).map([](const std::vector<FolderEntry>& entries) {
        std::vector<std::string> names;
        for (const FolderEntry& entry : entries) {
            std::string name = text_of(entry.path.filename());
            if (!entry.is_folder && !name.starts_with('.') && lower_case(name).ends_with(".pgn")) {
                names.push_back(std::move(name));
            }
        }
        std::sort(names.begin(), names.end());
        return names;
    });
}

Path free_path(Storage& storage, const Path& wanted, std::optional<std::string_view> content) {
    const auto is_taken = [&](const Path& path) {
        return storage.exists(path) &&
               (!content || storage.read(path).value_or(std::nullopt) != content);
    };
    Path path = wanted;
    for (int number = 2; is_taken(path); ++number) {
        path.replace_filename(wanted.stem()).concat(fmt::format("-{}", number)) +=
            wanted.extension();
    }
    return path;
}

Stored<> put_in_library(Storage& storage, const Path& data_folder, const LibraryFile& file,
                        const std::string& replaced) {
    const Path path = library_folder(data_folder) / file.name;
    const Stored<std::optional<std::string>> namesake = storage.read(path);
    if (namesake && *namesake && **namesake != file.text) {
        if (const Stored<StoreProblem> moved = storage.set_aside(path); !moved) {
            return tl::unexpected(moved.error());
        }
    }
    return storage.replace(path, file.text).map([&] {
        const Path old_path = library_folder(data_folder) / path_from(replaced).filename();
        if (!is_name_of_filed_game(replaced) || old_path == path) {
            return;
        }
        const Stored<std::optional<std::string>> old = storage.read(old_path);
        if (old && *old && replaced.ends_with(name_end_for(**old))) {
            // If this fails the library shows the game twice, which loses nothing.
            static_cast<void>(storage.remove(old_path));
        }
    });
}

}  // namespace ferz
