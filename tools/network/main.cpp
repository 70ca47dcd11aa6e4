#include <CLI/CLI.hpp>
#include <iostream>

#include "network/generator.hpp"
#include "network/training.hpp"

namespace {

void add_generator(CLI::App& command, ferz::GeneratorOptions& options,
                   void (*run)(const ferz::GeneratorOptions&)) {
    command.add_option("games", options.games, "Table of human games")->required();
    command.add_option("-o,--output", options.output, "Sample file to append to")->required();
    command.add_option("--network", options.network, "Network file; else the classic evaluation");
    command.add_option("--nodes", options.nodes, "Start no new depth after this many nodes");
    command.add_option("--seed", options.seed, "Give each run its own");
    command.add_option("--seconds", options.seconds, "How long to run");
    command.callback([&options, run] { run(options); });
}

void add_training(CLI::App& command, ferz::TrainingOptions& options,
                  void (*run)(const ferz::TrainingOptions&)) {
    command.add_option("samples", options.samples, "Sample files")->required();
    command.add_option("-o,--output", options.output, "File for the weights")->required();
    command.add_option("--epochs", options.epochs, "Passes over the samples");
    command.add_option("--rate", options.learning_rate, "Highest learning rate");
    command.add_option("--result-weight", options.result_weight, "Share of the result in a target");
    command.callback([&options, run] { run(options); });
}

}  // namespace

int main(int argc, char** argv) try {
    ferz::GeneratorOptions generator;
    ferz::TrainingOptions training;
    CLI::App app("Makes training data and trains Ferz's evaluation");
    app.set_version_flag("--version", FERZ_VERSION);
    app.option_defaults()->always_capture_default();
    app.require_subcommand(1);
    add_generator(*app.add_subcommand("label", "Make samples of human games"), generator,
                  ferz::label_human_games);
    add_generator(*app.add_subcommand("play", "Make samples by self-play"), generator,
                  ferz::generate_by_self_play);
    add_training(*app.add_subcommand("fit", "Fit the classic evaluation"), training,
                 ferz::fit_classic);
    CLI::App& train = *app.add_subcommand("train", "Train a network");
    add_training(train, training, ferz::train_network);
    train.add_option("--decay", training.weight_decay, "Weight decay");
    train.add_option("--checkpoint", training.checkpoint, "File to resume from and save to");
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
