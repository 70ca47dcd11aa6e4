#pragma once

#include <charconv>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "opponent/player_rating.hpp"
#include "store/shared_file.hpp"

// The form of the small logs, such as rating.txt: a title with a version, and lines of words.
namespace ferz {

inline constexpr int titled_lines_version = 1;

/// The words of each line that has any, in small letters, by its number. A note begins with '#'.
std::map<long, std::vector<std::string>> words_by_line(std::string_view text);

/// What is stored, or else the title, ready for another line.
std::string open_to_append(const std::optional<std::string>& stored, std::string_view title);

std::string_view result_word(PlayerResult result);
std::optional<PlayerResult> result_of_word(std::string_view word);

template <typename Number>
bool read_whole_word(const std::string& word, Number& number) {
    const char* const end = word.data() + word.size();
    return std::from_chars(word.data(), end, number) == std::from_chars_result{end, std::errc()};
}

/// A title with the version, and then lines that `take` accepts or not. A file that has nothing
/// but lines which make no sense is damaged.
template <typename Value, typename Take>
FileReading<Value> read_titled_lines(std::string_view text, std::string_view title, Take take) {
    FileContent<Value> content;
    const auto lines = words_by_line(text);
    for (const auto& [number, words] : lines) {
        int version = 0;
        if (words.size() == 2 && words[0] == title && read_whole_word(words[1], version)) {
            if (version > titled_lines_version) {
                return tl::unexpected(FileFault::NewerVersion);
            }
        } else if (!take(words, content.value)) {
            content.bad_lines.push_back(number);
        }
    }
    if (!lines.empty() && content.bad_lines.size() == lines.size()) {
        return tl::unexpected(FileFault::Damaged);
    }
    return content;
}

}  // namespace ferz
