#include "shell/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <charconv>
#include <iostream>
#include <random>

#include "notation/loose_fen.hpp"
#include "notation/names.hpp"
#include "play/chess_clock.hpp"
#include "system/desktop.hpp"
#include "system/files.hpp"
#include "text/pgn_text.hpp"
#include "text/setup_text.hpp"

namespace ferz {
namespace {

constexpr int bad_input = 1;
constexpr int wrong_call = 2;
constexpr int largest_window_side = 16384;

template <typename Number>
std::optional<Number> whole_number(std::string_view text, Number low, Number high) {
    Number number{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool good = error == std::errc{} && stop == text.data() + text.size();
    return good && number >= low && number <= high ? std::optional(number) : std::nullopt;
}

std::optional<WindowSize> parse_size(std::string_view text) {
    const std::size_t cross = std::min(text.find('x'), text.size());
    const auto width = whole_number(text.substr(0, cross), 1, largest_window_side);
    const auto height =
        whole_number(text.substr(std::min(cross + 1, text.size())), 1, largest_window_side);
    if (!width || !height) {
        return std::nullopt;
    }
    return WindowSize{std::max(*width, smallest_window.width),
                      std::max(*height, smallest_window.height)};
}

template <typename Enum>
auto one_of(std::vector<std::string_view> words) {
    return [words = std::move(words)](std::string_view text) {
        const auto found = std::find(words.begin(), words.end(), text);
        return found == words.end() ? std::nullopt
                                    : std::optional(static_cast<Enum>(found - words.begin()));
    };
}

/// Adds an option whose text `parse` turns into a value, or into nothing if it is not `form`.
template <typename Value, typename Parse>
CLI::Option* add_parsed(CLI::App& app, const char* name, const std::string& form, const char* help,
                        std::optional<Value>& value, Parse parse) {
    const auto store = [&value, parse, name, form](const std::string& text) {
        value = parse(text);
        if (!value) {
            throw CLI::ValidationError(name, fmt::format("expected {}, not \"{}\"", form, text));
        }
    };
    return app.add_option_function<std::string>(name, store, help)->type_name(form);
}

struct Flags {
    Launch launch{.data_folder = default_data_folder()};
    std::optional<WindowSize> size;
    std::optional<std::string> fen;
    std::optional<std::uint64_t> seed;
};

void declare_flags(CLI::App& app, Flags& flags) {
    Launch& launch = flags.launch;
    const auto as_is = [](const std::string& text) { return std::optional(text); };
    CLI::Option* file =
        add_parsed(app, "file", "FILE.pgn", "Games to open", launch.file,
                   [](const std::string& text) { return std::optional(path_from(text)); });
    add_parsed(app, "--fen", "FEN", "Start from this position", flags.fen, as_is)->excludes(file);
    add_parsed(app, "--vs", "computer|human", "The opponent", launch.versus,
               one_of<Versus>({"computer", "human"}));
    add_parsed(app, "--elo", fmt::format("{}..{}", lowest_rating, full_strength_rating),
               "The computer's level", launch.rating, [](std::string_view text) {
                   const std::optional<int> rating = whole_number(text, 0, 4000);
                   return rating ? std::optional(clamp_rating(*rating)) : std::nullopt;
               });
    add_parsed(app, "--side", "white|black|random", "Your colour", launch.side,
               one_of<SideChoice>({"white", "black", "random"}));
    add_parsed(app, "--time", "MINUTES+SECONDS", "The clock, such as 5+3, or 5d3 for a delay",
               launch.time, parse_time_control);
    add_parsed(app, "--lang", language_codes(), "The language", launch.language,
               language_from_code);
    add_parsed(app, "--player", "NAME", "Play as this person, who is added if new", launch.player,
               [](const std::string& text) {
                   return name_key(text).empty() ? std::nullopt : std::optional(text);
               });
    add_parsed(app, "--size", "WxH", "The window's size, such as 900x600", flags.size, parse_size);
    add_parsed(
        app, "--seed", "N", "Makes the computer's choices repeatable", flags.seed,
        [](std::string_view text) { return whole_number<std::uint64_t>(text, 0, UINT64_MAX); });
    app.add_option_function<std::string>(
           "--data-dir",
           [&launch](const std::string& text) { launch.data_folder = path_from(text); },
           "Holds settings, games and progress")
        ->type_name("DIR");
    app.add_flag(show_errors_flag)->description("Tell of a failure to start in a message box too");
    app.set_version_flag("--version", app.get_name() + " " FERZ_VERSION);
}

}  // namespace

tl::expected<CommandLine, int> read_command_line(const ProgramName& program,
                                                 std::vector<std::string> arguments,
                                                 std::ostream& errors) {
    CLI::App app(program.description, program.name);
    Flags flags;
    declare_flags(app, flags);
    try {
        std::reverse(arguments.begin(), arguments.end());  // as CLI11 wants them
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(app.exit(error, std::cout, errors) == 0 ? 0 : wrong_call);
    }
    Launch& launch = flags.launch;
    const Language language(launch.language.value_or(language_from_environment()));
    if (launch.data_folder.empty()) {
        errors << "--data-dir: expected DIR, not \"\"\n";
        return tl::unexpected(wrong_call);
    }
    if (flags.fen) {
        const auto position = parse_loose_fen(*flags.fen);
        if (!position) {
            errors << program.name << ": --fen: " << describe(position.error(), language) << '\n';
            return tl::unexpected(bad_input);
        }
        launch.position = *position;
    }
    if (launch.file && !can_read(text_of(*launch.file))) {
        const std::string cause = file_error_text(errno, language);
        errors << program.name << ": " << text_of(*launch.file) << ": " << cause << '\n';
        return tl::unexpected(bad_input);
    }
    launch.seed = flags.seed ? *flags.seed : std::random_device{}();
    return CommandLine{launch, flags.size};
}

}  // namespace ferz
