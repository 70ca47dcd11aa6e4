#include "cli/uci_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "cli/uci_arguments.hpp"
#include "search/searcher.hpp"

namespace ferz {
namespace {

struct OptionSpec {
    std::string_view name;
    int UciOptions::*field;
    int lowest = 0;
    int highest = 1;

    bool is_check() const { return highest == 1; }
};

constexpr std::array<OptionSpec, 11> option_specs{{
    {"Hash", &UciOptions::hash_megabytes, 1, 65536},
    {"Threads", &UciOptions::threads, 1, most_search_threads},
    {"MultiPV", &UciOptions::lines, 1, MoveList::capacity},
    {"Ponder", &UciOptions::ponder},
    {"Move Overhead", &UciOptions::move_overhead, 0, 5000},
    {"UCI_LimitStrength", &UciOptions::limit_strength},
    {"UCI_Elo", &UciOptions::elo, lowest_rating, full_strength_rating},
    {"UCI_Chess960", &UciOptions::chess960},
    {"UCI_ShowWDL", &UciOptions::shows_outcomes},
    {"Seed", &UciOptions::seed, 0, std::numeric_limits<int>::max()},
    {"Variety", &UciOptions::variety},
}};

bool same_ignoring_case(std::string_view a, std::string_view b) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string words_until(std::istream& words, std::string_view last) {
    std::string joined;
    for (std::string word; words >> word && word != last;) {
        joined += (joined.empty() ? "" : " ") + word;
    }
    return joined;
}

/// The rest of the line, with the spaces inside it as they are.
std::string path_in(std::istream& words) {
    std::string path;
    std::getline(words >> std::ws, path);
    path.erase(path.find_last_not_of(" \t\r") + 1);
    return path == "<empty>" ? "" : path;
}

/// What the Character option takes, with `separator` between the words.
std::string character_choices(std::string_view separator) {
    std::string choices = "None";
    for (const Character& character : all_characters) {
        choices += fmt::format("{}{}", separator, character.id);
    }
    return choices;
}

tl::expected<UciOptions, std::string> with_character(UciOptions options, std::string_view value) {
    const auto found = std::ranges::find_if(all_characters, [&](const Character& known) {
        return same_ignoring_case(known.id, value);
    });
    if (found == all_characters.end() && !same_ignoring_case(value, "None")) {
        return tl::unexpected(fmt::format("Character takes one of {}, not {}",
                                          character_choices(", "), quoted_input(value)));
    }
    options.character = found == all_characters.end() ? std::nullopt : std::optional(*found);
    return options;
}

}  // namespace

std::string list_uci_options() {
    std::string lines;
    for (const OptionSpec& spec : option_specs) {
        const int initial = UciOptions{}.*spec.field;
        lines +=
            spec.is_check()
                ? fmt::format("option name {} type check default {}\n", spec.name, initial != 0)
                : fmt::format("option name {} type spin default {} min {} max {}\n", spec.name,
                              initial, spec.lowest, spec.highest);
    }
    lines += "option name SyzygyPath type string default <empty>\n";
    return lines + fmt::format("option name Character type combo default None var {}\n",
                               character_choices(" var "));
}

tl::expected<UciOptions, std::string> with_option_set(UciOptions options, std::istream& words) {
    words_until(words, "name");
    const std::string name = words_until(words, "value");
    if (same_ignoring_case(name, "SyzygyPath")) {
        options.syzygy_folders = path_in(words);
        return options;
    }
    const std::string value = words_until(words, "");
    if (same_ignoring_case(name, "Character")) {
        return with_character(options, value);
    }
    const auto spec = std::ranges::find_if(option_specs, [&](const OptionSpec& known) {
        return same_ignoring_case(known.name, name);
    });
    if (spec == option_specs.end()) {
        return tl::unexpected(fmt::format("there is no option {}", quoted_input(name)));
    }
    if (spec->is_check()) {
        if (!same_ignoring_case(value, "true") && !same_ignoring_case(value, "false")) {
            return tl::unexpected(
                fmt::format("{} takes true or false, not {}", spec->name, quoted_input(value)));
        }
        options.*spec->field = same_ignoring_case(value, "true") ? 1 : 0;
        return options;
    }
    const std::optional<std::int64_t> number = parse_integer(value);
    if (!number || *number < spec->lowest || *number > spec->highest) {
        return tl::unexpected(fmt::format("{} takes a number from {} to {}, not {}", spec->name,
                                          spec->lowest, spec->highest, quoted_input(value)));
    }
    options.*spec->field = static_cast<int>(*number);
    return options;
}

}  // namespace ferz
