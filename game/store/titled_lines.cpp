#include "store/titled_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

constexpr std::array<std::string_view, 3> result_words{"loss", "draw", "win"};

}  // namespace

std::map<long, std::vector<std::string>> words_by_line(std::string_view text) {
    std::map<long, std::vector<std::string>> lines;
    std::istringstream stream{lower_case(text)};
    long number = 1;
    for (std::string line; std::getline(stream, line); ++number) {
        std::istringstream words(single_spaced(line.substr(0, line.find('#'))));
        for (std::string word; words >> word;) {
            lines[number].push_back(word);
        }
    }
    return lines;
}

std::string open_to_append(const std::optional<std::string>& stored, std::string_view title) {
    std::string text = stored.value_or("");
    if (text.empty()) {
        text = fmt::format("{} {}", title, titled_lines_version);
    }
    return text.ends_with('\n') ? text : text + '\n';
}

std::string_view result_word(PlayerResult result) {
    return result_words.at(static_cast<std::size_t>(result));
}

std::optional<PlayerResult> result_of_word(std::string_view word) {
    const auto found = std::ranges::find(result_words, word);
    if (found == result_words.end()) {
        return std::nullopt;
    }
    return static_cast<PlayerResult>(found - result_words.begin());
}

}  // namespace ferz
