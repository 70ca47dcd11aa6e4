#include "store/puzzle_file.hpp"

#include <fmt/format.h>

#include "store/titled_lines.hpp"
#include "store/wall_clock.hpp"

namespace ferz {
namespace {

constexpr std::string_view puzzle_file_title = "ferz-puzzles";

bool take_puzzle_line(const std::vector<std::string>& words, PuzzleBook& book) {
    constexpr int highest_number = 4'000;
    const auto read_number = [](const std::string& word, int& number) {
        return read_whole_word(word, number) && number >= 0 && number <= highest_number;
    };
    int number = 0;
    if (words.size() == 2 && (words[0] == "start" || words[0] == "sprint") &&
        read_number(words[1], number)) {
        words[0] == "start" ? book.start_from(number) : book.add_sprint(number);
        return true;
    }
    std::int64_t time = 0;
    const bool is_hurried = words.size() == 5 && words[4] == "hurried";
    if ((words.size() != 4 && !is_hurried) || !read_whole_word(words[0], time) || time < 0 ||
        time > latest_stored_time || !read_number(words[2], number) ||
        (words[3] != "solved" && words[3] != "missed")) {
        return false;
    }
    book.add(
        {WallTime(std::chrono::seconds(time)), words[1], number, words[3] == "solved", is_hurried});
    return true;
}

FileReading<PuzzleBook> read_puzzle_file(std::string_view text) {
    return read_titled_lines<PuzzleBook>(text, puzzle_file_title, take_puzzle_line);
}

/// Lines are only added, so those that are there stay as they are.
std::string write_puzzle_file(const PuzzleBook& book, const std::optional<std::string>& stored) {
    std::string text = open_to_append(stored, puzzle_file_title);
    const PuzzleBook written = read_puzzle_file(text).value().value;
    if (written.tries().empty()) {
        text += fmt::format("start {:.0f}\n", book.history().front().rating);
    }
    for (std::size_t index = written.tries().size(); index < book.tries().size(); ++index) {
        const PuzzleTry& attempt = book.tries()[index];
        text += fmt::format("{} {} {} {}{}\n", attempt.time.time_since_epoch().count(), attempt.id,
                            attempt.rating, attempt.is_solved ? "solved" : "missed",
                            attempt.is_hurried ? " hurried" : "");
    }
    if (book.best_sprint() > written.best_sprint()) {
        text += fmt::format("sprint {}\n", book.best_sprint());
    }
    return text;
}

}  // namespace

PuzzleFile::PuzzleFile(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / "puzzles.txt", {read_puzzle_file, write_puzzle_file}, storage) {}

}  // namespace ferz
