#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>

#include "cli/bench_command.hpp"
#include "cli/explain_command.hpp"
#include "cli/gaps_command.hpp"
#include "cli/insights_command.hpp"
#include "cli/perft_command.hpp"
#include "cli/pgn_command.hpp"
#include "cli/puzzles_command.hpp"
#include "cli/referee_command.hpp"
#include "cli/review_command.hpp"
#include "cli/uci_session.hpp"
#include "cli/worksheet_command.hpp"
#include "endings/ending_tables.hpp"
#include "notation/fen.hpp"
#include "system/desktop.hpp"
#include "system/disk.hpp"

namespace {

using namespace ferz;

constexpr const char* version_line = "ferz-engine " FERZ_VERSION;
constexpr int wrong_call = 2;

struct Arguments {
    int depth = default_bench_depth;
    /// One argument, or the fields of a FEN that was not quoted.
    std::vector<std::string> fen_words;
    std::string kernels;
    GameFile file;
    bool chess960 = false;
    bool json = false;
    InsightsRequest insights;
    int rating = assumed_rating;
    std::string side;
    std::optional<std::string> puzzles_to_rate;
    std::string language;
};

CLI::App& add_command(CLI::App& app, const char* name, const char* purpose, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand(name, purpose);
    command.set_version_flag("--version", version_line);
    command
        .add_option("--lang", arguments.language, "Language of messages (default: the locale's)")
        ->check(CLI::IsMember(CLI::detail::split(language_codes(), '|')));
    return command;
}

/// For each command that reads games.
void add_file_options(CLI::App& command, Arguments& arguments) {
    std::vector<std::string> languages;
    for (const LetterSet& set : letter_sets()) {
        languages.emplace_back(set.code);
    }
    command
        .add_option("FILE", arguments.file.path, "A file or an archive, or - for standard input")
        ->required();
    command
        .add_option("--encoding", arguments.file.options.encoding,
                    "Of a file that is not Unicode, such as windows-1251 (default: a guess)")
        ->check([](const std::string& name) {
            return is_known_encoding(name) ? "" : "this system knows no encoding called " + name;
        });
    command
        .add_option("--letters", arguments.file.options.letters,
                    "Language of the piece letters (default: the one in which a game is lawful)")
        ->transform(CLI::IsMember(languages, CLI::ignore_case));
}

void describe_commands(CLI::App& app, Arguments& arguments) {
    app.set_version_flag("--version", version_line);
    app.require_subcommand(0, 1);

    CLI::App& perft = add_command(app, "perft", "Count the move sequences of a length", arguments);
    perft.add_option("DEPTH", arguments.depth, "Plies")
        ->required()
        ->check(CLI::Range(0, deepest_perft));
    perft.add_option("FEN", arguments.fen_words, "Position (default: the start)");
    perft.add_flag("--chess960", arguments.chess960, "Read KQkq as Chess960 castling rights");

    CLI::App& bench =
        add_command(app, "bench", "Search fixed positions for nodes and speed", arguments);
    bench.add_option("--depth", arguments.depth, "Plies")->check(CLI::Range(1, max_ply - 1));
    bench.add_option("--kernels", arguments.kernels, "Vector code, such as AVX2 or scalar");

    add_command(app, "referee", "Judge each line of standard input, in JSON", arguments)
        .add_flag("--chess960", arguments.chess960, "Read KQkq as Chess960 castling rights");

    CLI::App& pgn =
        add_command(app, "pgn", "Print the games of a file as export-format PGN", arguments);
    add_file_options(pgn, arguments);

    CLI::App& review = add_command(app, "review", "Mark and explain a game's mistakes", arguments);
    add_file_options(review, arguments);
    review.add_flag("--json", arguments.json, "Print one line of JSON a game instead of PGN");

    CLI::App& explain =
        add_command(app, "explain", "Say who stands better, and what the plans are", arguments);
    explain
        .add_option("FEN", arguments.fen_words,
                    "Position, and perhaps a move to judge; - reads one from each line of input")
        ->required();
    explain.add_option("--elo", arguments.rating, "Rating of the player (default: 1200)")
        ->check(CLI::Range(0, 4000));
    explain.add_flag("--json", arguments.json, "Print one line of JSON instead of sentences");

    CLI::App& insights = add_command(app, "insights", "Report on one player's games", arguments);
    add_file_options(insights, arguments);
    insights
        .add_option("--player", arguments.insights.player, "The name in the White or Black tag")
        ->required();
    insights.add_flag("--json", arguments.insights.as_json, "Print JSON instead of sentences");
    insights.add_flag("--no-review", arguments.insights.skips_review,
                      "Skip the search, and give only the scores");
    std::vector<std::string> speeds;
    std::ranges::transform(game_speeds, std::back_inserter(speeds),
                           [](GameSpeed speed) { return std::string(speed_name(speed)); });
    insights
        .add_option_function<std::string>(
            "--speed",
            [&](const std::string& name) { arguments.insights.speed = speed_named(name); },
            "Only the games of this speed")
        ->check(CLI::IsMember(speeds));
    insights
        .add_option("--elo", arguments.insights.rating,
                    "Compare with players of this rating (default: the one in the games)")
        ->check(CLI::Range(100, 3000));

    add_file_options(
        add_command(app, "worksheet", "Print a file's positions as a page of HTML", arguments),
        arguments);

    CLI::App& gaps =
        add_command(app, "gaps", "List the replies that a repertoire has no answer to", arguments);
    add_file_options(gaps, arguments);
    gaps.add_option("--side", arguments.side, "The colour that the repertoire is for")
        ->required()
        ->transform(CLI::IsMember({"white", "black"}, CLI::ignore_case));
    gaps.add_option("--elo", arguments.rating, "Rating of the opponents (default: 1200)")
        ->check(CLI::Range(0, 4000));
    gaps.add_flag("--json", arguments.json, "Print JSON instead of sentences");

    add_command(app, "puzzles", "Print the game's puzzles as CSV", arguments)
        .add_option("--rate", arguments.puzzles_to_rate,
                    "Rate the puzzles of this CSV file instead; - is standard input")
        ->type_name("FILE");
}

std::string fen_of(const Arguments& arguments) {
    std::string fen;
    for (const std::string& word : arguments.fen_words) {
        fen += fen.empty() ? word : ' ' + word;
    }
    return fen.empty() || fen == "startpos" ? std::string(start_fen) : fen;
}

int run(const CLI::App& app, const Arguments& arguments) {
    const Language language(
        language_from_code(arguments.language).value_or(language_from_environment()));
    const Variant variant = arguments.chess960 ? Variant::Chess960 : Variant::Standard;
    ending_tables().keep_in(local_disk(), default_cache_folder());
    Executor executor;
    if (app.got_subcommand("perft")) {
        return run_perft(arguments.depth, fen_of(arguments), variant, language);
    }
    if (app.got_subcommand("bench")) {
        return run_bench(arguments.depth, arguments.kernels);
    }
    if (app.got_subcommand("referee")) {
        return run_referee(std::cin, std::cout, variant, language);
    }
    if (app.got_subcommand("pgn")) {
        return run_pgn(arguments.file, language);
    }
    if (app.got_subcommand("review")) {
        return run_review(arguments.file, arguments.json, language);
    }
    if (app.got_subcommand("explain")) {
        return run_explain({fen_of(arguments), arguments.rating, arguments.json}, language,
                           std::cin, std::cout, std::cerr);
    }
    if (app.got_subcommand("insights")) {
        return run_insights(executor, arguments.file, arguments.insights, language, std::cout);
    }
    if (app.got_subcommand("worksheet")) {
        return run_worksheet(arguments.file, language, std::cout);
    }
    if (app.got_subcommand("gaps")) {
        return run_gaps(
            arguments.file,
            {arguments.side == "white" ? White : Black, arguments.rating, arguments.json}, language,
            std::cout);
    }
    if (app.got_subcommand("puzzles")) {
        return arguments.puzzles_to_rate
                   ? run_puzzle_rating(*arguments.puzzles_to_rate, language, std::cout)
                   : run_puzzles(language, std::cout);
    }
    UciSession(std::cout, executor).run(std::cin);
    return 0;
}

}  // namespace

int main(int argc, char** argv) try {
    prepare_standard_streams();
    CLI::App app("The chess engine of Ferz. With no subcommand it speaks UCI.", "ferz-engine");
    Arguments arguments;
    describe_commands(app, arguments);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrong_call;
    }
    return run(app, arguments);
} catch (const std::exception& error) {
    std::cerr << "ferz-engine: " << error.what() << '\n';
    return 1;
}
