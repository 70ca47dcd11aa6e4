#include <CLI/CLI.hpp>
#include <iostream>

#include "network/batches.hpp"
#include "network/generator.hpp"

namespace {

void add_generator(CLI::App& command, ferz::GeneratorOptions& options,
                   void (*run)(const ferz::GeneratorOptions&)) {
    command.add_option("games", options.games, "Table of human games")->required();
    command.add_option("-o,--output", options.output, "Sample file to append to")->required();
    command.add_option("--network", options.network, "Network file; else the built-in one");
    command.add_option("--nodes", options.nodes, "Start no new depth after this many nodes");
    command.add_option("--seed", options.seed, "Give each run its own");
    command.add_option("--seconds", options.seconds, "How long to run");
    command.callback([&options, run] { run(options); });
}

void add_batches(CLI::App& command, ferz::BatchOptions& options) {
    command.add_option("samples", options.samples, "Sample files")->required();
    command.add_option("--size", options.size, "Samples in a batch")->check(CLI::PositiveNumber);
    command.add_option("--hindsight", options.hindsight, "Share of the next ply in a target");
    command.add_option("--result-weight", options.result_weight, "Share of the result in a target");
    command.add_option("--seed", options.seed, "For the order");
    command.callback([&options] { ferz::write_batches(options, stdout); });
}

}  // namespace

int main(int argc, char** argv) try {
    ferz::GeneratorOptions generator;
    ferz::BatchOptions batches;
    CLI::App app("Makes the data that Ferz's evaluation is trained on");
    app.set_version_flag("--version", FERZ_VERSION);
    app.option_defaults()->always_capture_default();
    app.require_subcommand(1);
    add_generator(*app.add_subcommand("label", "Make samples of human games"), generator,
                  ferz::label_human_games);
    CLI::App& play = *app.add_subcommand("play", "Make samples by self-play");
    play.add_flag("--endings", generator.endings, "Start every game from an ending");
    add_generator(play, generator, ferz::generate_by_self_play);
    add_batches(*app.add_subcommand("batches", "Feed samples to train_evaluation.py"), batches);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "ferz-network: " << error.what() << '\n';
    return 1;
}
