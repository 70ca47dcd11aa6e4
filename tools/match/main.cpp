#include <CLI/CLI.hpp>
#include <iostream>

#include "match/match.hpp"

namespace {

void add_engine(CLI::App& app, const std::string& name, ferz::EngineLaunch& launch) {
    const auto set_command = [&launch](const std::string& line) {
        launch.command = CLI::detail::split_up(line);
    };
    const auto add_options = [&launch, name](const std::vector<std::string>& settings) {
        for (const std::string& setting : settings) {
            const std::size_t equals = setting.find('=');
            if (equals == std::string::npos) {
                throw CLI::ValidationError("--" + name + "-option", setting + " is not NAME=VALUE");
            }
            launch.options.emplace_back(setting.substr(0, equals), setting.substr(equals + 1));
        }
    };
    const auto is_not_blank = [](const std::string& line) {
        return CLI::detail::split_up(line).empty() ? "is empty" : "";
    };
    app.add_option_function<std::string>(name, set_command, "An engine and its arguments")
        ->required()
        ->check(is_not_blank);
    app.add_option_function<std::vector<std::string>>("--" + name + "-option", add_options,
                                                      "UCI options as NAME=VALUE");
}

void set_time(ferz::GameConditions& conditions, const std::vector<double>& seconds) {
    conditions.base = std::chrono::milliseconds(std::lround(seconds[0] * 1000));
    conditions.increment = std::chrono::milliseconds(std::lround(seconds[1] * 1000));
}

}  // namespace

int main(int argc, char** argv) try {
    ferz::MatchOptions options;
    CLI::App app("Plays a match between two UCI engines");
    app.set_version_flag("--version", FERZ_VERSION);
    add_engine(app, "first", options.engines[0]);
    add_engine(app, "second", options.engines[1]);
    app.add_option("--openings", options.openings, "File with one FEN a line")->required();
    app.add_option("--skip", options.skipped_openings, "Openings to pass over")
        ->check(CLI::NonNegativeNumber);
    app.add_option("--games", options.games, "Most games to play (default 200)")
        ->check(CLI::PositiveNumber);
    app.add_option_function<std::vector<double>>(
           "--time",
           [&](const std::vector<double>& seconds) { set_time(options.conditions, seconds); },
           "Seconds and increment (default 4+0.04)")
        ->delimiter('+')
        ->expected(2)
        ->check(CLI::NonNegativeNumber);
    app.add_option("--nodes", options.conditions.nodes, "Nodes a move, instead of a clock");
    app.add_flag("--adjudicate", options.conditions.adjudicate, "End games on agreed scores");
    app.add_option("--concurrency", options.concurrency, "Games at once")
        ->check(CLI::Range(1, 256));
    app.add_option("--pgn", options.pgn, "File to append the games to");
    app.add_option("--sprt", options.sprt, "Stop on deciding between two Elo gains")->expected(2);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    ferz::run_match(options);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "ferz-match: " << error.what() << '\n';
    return 1;
}
