#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include "app/stored_data.hpp"
#include "coach/lesson_reader.hpp"
#include "coach/lesson_text.hpp"
#include "coach/task_judge.hpp"
#include "coach/task_words.hpp"
#include "endings/table_cache.hpp"
#include "puzzles/difficulty.hpp"
#include "puzzles/puzzle_table.hpp"
#include "rules/move_generation.hpp"
#include "store/backup.hpp"
#include "store/lasting_hash.hpp"
#include "store/library_index.hpp"
#include "store/roster_file.hpp"
#include "store/settings_text.hpp"
#include "system/zip.hpp"
#include "targets.hpp"

namespace ferz::fuzz {
namespace {

// As far as that goes with no search.
void follow_hints(const LessonTask& task) {
    TaskSpot spot(variation_of(task, task_variations - 1));
    for (int step = 0; step < 8; ++step) {
        const std::optional<MoveAttempt> hint = next_step_at_sight(spot);
        if (!hint) {
            promise(count_legal_moves(spot.position()) > 0,
                    "the engine is asked for a move that exists");
            return;
        }
        const auto move = try_move(spot.game, spot.node, *hint);
        const std::optional<Ruling> ruling = move ? ruling_at_sight(spot, *move) : std::nullopt;
        if (ruling && ruling->feedback) {
            promise(!feedback_text(CoachWords(Language()), *ruling->feedback).empty(),
                    "feedback has words");
        }
        if (!ruling || ruling->is_wrong() || ruling->solves) {
            return;
        }
        spot.play(*move);
        spot.play(ruling->reply);
    }
}

Path new_folder_with(const std::string& name, const std::string& content) {
    Path folder = std::filesystem::temp_directory_path() /
                  ("ferz-fuzz-" + std::to_string(std::random_device{}()));
    std::filesystem::create_directory(folder);
    std::ofstream(folder / name, std::ios::binary) << content;
    return folder;
}

/// With a file for each line. Chance would never get a changed name past the manifest's hash.
std::string backup_with_names(const std::string& lines) {
    ZipMembers members;
    std::istringstream names(lines);
    for (std::string name; std::getline(names, name);) {
        members[name];
    }
    LastingHash hash;
    for (const auto& [name, content] : members) {
        hash.add(name).add(content.size());
    }
    members["ferz-backup.txt"] = fmt::format("ferz-backup 1\nnow\n{:016x}\n", hash.value());
    return zipped(members).value_or("");
}

}  // namespace

void settings(const std::string& bytes) {
    if (!parse_settings(bytes)) {
        return;
    }
    const Settings read = read_settings(bytes);
    promise(read_settings(to_settings_text(read, std::nullopt)) == read,
            "written settings read as the same");
    Settings changed = read;
    changed.explain_moves = !changed.explain_moves;
    promise(read_settings(to_settings_text(changed, bytes)) == changed,
            "a change leaves the other settings alone");
}

void lesson(const std::string& bytes) {
    const auto read = read_lesson("lessons/010-fuzz.toml", bytes);
    if (!read) {
        promise(!describe(read.error(), Language()).empty(), "an error has words");
        return;
    }
    for (const LessonTask& task : read->tasks) {
        follow_hints(task);
    }
}

void stored(const std::string& bytes) {
    constexpr std::array<std::string_view, 13> names{
        "players.toml",  "exercises.json",  "today.txt",       "days.txt",   "lessons.toml",
        "practice.json", "puzzles.txt",     "repertoire.json", "ladder.txt", "library.toml",
        "rating.txt",    "rated-games.txt", "first-rating.txt"};
    const std::string name = bytes.substr(0, bytes.find('\n'));
    if (name == bytes || std::ranges::count(names, name) == 0) {
        return;
    }
    const std::string content = bytes.substr(name.size() + 1);
    const Path folder = new_folder_with(name, content);
    {
        Executor executor;
        StoredData data(folder, local_disk(), executor, system_wall_time);
        data.all.finish();
        const Roster roster = RosterFile(folder).roster();
        promise(read_roster(write_roster(roster, std::nullopt)).value().value == roster,
                "a written list of players reads as the same");
        for (const Person& person : roster.people) {
            promise(is_person_id(person.id), "a player's folder is in the data folder");
        }
    }
    const bool is_kept = local_disk().read(folder / name).value() == content ||
                         local_disk().read(folder / (name + ".damaged-1")).value() == content;
    std::filesystem::remove_all(folder);
    promise(is_kept, "reading a file loses nothing of it");
}

void cache(const std::string& bytes) {
    const std::string index = to_index_text(parse_index_text(bytes));
    promise(to_index_text(parse_index_text(index)) == index, "a written index reads as the same");

    const EndingMaterial material{{make_piece(White, Rook), NoPiece}};
    const Path folder = new_folder_with(material.name(), bytes);
    const TableCache tables{&local_disk(), folder};
    bool comes_back = true;
    if (const SharedTable table = tables.load(material)) {
        tables.save(*table);
        const SharedTable again = tables.load(material);
        comes_back = again && std::ranges::equal(again->bytes(), table->bytes());
    }
    std::filesystem::remove_all(folder);
    promise(comes_back, "a written table reads as the same");
}

void backup(const std::string& bytes) {
    for (const std::string& zip : {bytes, backup_with_names(bytes)}) {
        for (const auto& [name, content] : read_backup(zip, "b.zip").value_or(Backup{}).files) {
            promise(text_of(resolved("/data", path_from(name))).starts_with("/data/"),
                    "a backup's files stay in the data folder");
        }
    }
}

void puzzles(const std::string& bytes) {
    std::istringstream text(bytes);
    const auto table = read_puzzle_table(text);
    promise(table || !table.error().empty(), "an error has words");
    for (const Puzzle& puzzle : table.value_or(std::vector<Puzzle>())) {
        if (const auto line = line_of(puzzle)) {
            promise(estimated_rating(*line) > 0, "a lawful puzzle has a rating");
        }
    }
}

}  // namespace ferz::fuzz
