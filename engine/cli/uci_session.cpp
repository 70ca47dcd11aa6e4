#include "cli/uci_session.hpp"

#include <fmt/core.h>

#include <random>
#include <sstream>

#include "cli/outcome_chances.hpp"
#include "cli/perft_command.hpp"
#include "endings/syzygy.hpp"
#include "notation/uci_move.hpp"

namespace ferz {
namespace {

std::string uci_score(Score score) {
    return is_mate(score) ? fmt::format("mate {}", moves_to_mate(score))
                          : fmt::format("cp {}", score);
}

bool has_limit(const SearchLimits& limits) {
    return limits.clock || limits.move_time || limits.nodes || limits.mate ||
           limits.depth != SearchLimits{}.depth;
}

}  // namespace

UciSession::UciSession(std::ostream& output, Executor& executor)
    : output_(output),
      executor_(executor),
      random_seed_(std::random_device{}()),
      searcher_(options_.hash_megabytes) {}

void UciSession::run(std::istream& input) {
    // Reading must not flush the output behind the search thread's back.
    input.tie(nullptr);
    for (std::string line; std::getline(input, line);) {
        std::istringstream words(line);
        // The protocol says to skip unknown words and look for a command after them.
        bool understood = true;
        for (std::string word; words >> word;) {
            if (word == "quit") {
                stop_search();
                return;
            }
            understood = obey(word, words);
            if (understood) {
                break;
            }
        }
        if (!understood) {
            complain("unknown command", quoted_input(line));
        }
    }
    if (search_ends_by_itself_ && !pondering_ && search_.is_pending()) {
        search_.wait();
    }
    stop_search();
}

bool UciSession::obey(const std::string& command, std::istream& words) {
    if (command == "uci") {
        say("id name Ferz " FERZ_VERSION "\nid author the Ferz project\n" + list_uci_options() +
            "uciok");
    } else if (command == "isready") {
        say("readyok");
    } else if (command == "setoption") {
        set_option(words);
    } else if (command == "ucinewgame") {
        start_new_game();
    } else if (command == "position") {
        set_position(words);
    } else if (command == "go") {
        go(words);
    } else if (command == "stop") {
        stop_search();
    } else if (command == "ponderhit") {
        ponder_hit();
    } else {
        return command == "debug" || command == "register";
    }
    return true;
}

void UciSession::set_option(std::istream& words) {
    const auto changed = with_option_set(options_, words);
    if (!changed) {
        complain("setoption", changed.error());
        return;
    }
    stop_search();
    if (changed->hash_megabytes != options_.hash_megabytes &&
        !searcher_.set_hash_size(changed->hash_megabytes)) {
        complain("setoption", fmt::format("this machine cannot give {} MB; Hash stays {}",
                                          changed->hash_megabytes, options_.hash_megabytes));
    } else if (changed->threads != options_.threads &&
               !searcher_.set_threads(changed->threads, executor_)) {
        complain("setoption", fmt::format("this machine cannot give {} threads; Threads stays {}",
                                          changed->threads, options_.threads));
    } else {
        if (changed->syzygy_folders != options_.syzygy_folders) {
            use_syzygy(changed->syzygy_folders);
        }
        options_ = *changed;
    }
}

void UciSession::use_syzygy(const std::string& folders) {
    if (const int men = use_syzygy_folders(folders); men > 0) {
        say(fmt::format("info string found Syzygy tables of up to {} men", men));
    } else if (!folders.empty()) {
        complain("setoption", "there are no Syzygy tables in " + quoted_input(folders));
    }
}

void UciSession::set_position(std::istream& words) {
    auto game = parse_position_arguments(
        words, options_.chess960 != 0 ? Variant::Chess960 : Variant::Standard);
    position_was_refused_ = !game;
    if (game) {
        game_ = std::move(*game);
        tables_ahead_.follow(game_.position());
    } else {
        complain("position", game.error());
    }
}

void UciSession::start_new_game() {
    stop_search();
    searcher_.clear();
    starting_time_.reset();
    random_seed_ = std::random_device{}();
}

void UciSession::go(std::istream& words) {
    stop_search();
    GoArguments arguments = parse_go_arguments(words, game_.position());
    for (const std::string& complaint : arguments.complaints) {
        complain("go", complaint);
    }
    if (position_was_refused_) {
        complain("go", "the last position was refused");
    }
    if (arguments.perft_depth) {
        if (*arguments.perft_depth > deepest_perft) {
            complain("go", fmt::format("perft goes to depth {} at most", deepest_perft));
        } else if (!position_was_refused_) {
            print_perft(game_.position(), *arguments.perft_depth, output_);
        }
        return;
    }
    arguments.limits.lines = options_.lines;
    arguments.limits.pondering = &pondering_;
    if (arguments.limits.clock) {
        arguments.limits.clock->overhead = std::chrono::milliseconds(options_.move_overhead);
        // Not every client announces a new game.
        if (!starting_time_ || game_.position().fullmove_number() == 1) {
            starting_time_ = arguments.limits.clock->remaining;
        }
    }
    pondering_ = arguments.ponder;
    search_ends_by_itself_ = !arguments.infinite && has_limit(arguments.limits);
    if (position_was_refused_) {
        search_.start([this, arguments](const Watch& watch) {
            wait_until_move_is_due(arguments, watch.stop);
            say("bestmove 0000");
        });
        return;
    }
    search_.start([this, game = game_, arguments](const Watch& watch) {
        think(game, arguments, watch.stop);
    });
}

void UciSession::ponder_hit() {
    const std::scoped_lock lock(ponder_mutex_);
    pondering_ = false;
    ponder_ended_.notify_all();
}

void UciSession::stop_search() {
    search_.stop_and_wait();
}

void UciSession::think(const GameSoFar& game, const GoArguments& arguments,
                       const std::stop_token& stop) {
    const Position& position = game.position();
    const Variant variant = position.variant();
    const bool limited = options_.limit_strength != 0 && options_.elo < full_strength_rating;
    const SearchResult result =
        limited ? ask_opponent(game, arguments, stop)
                : searcher_.search(position, game.earlier(), arguments.limits, stop,
                                   [&](const SearchResult& so_far) { report(so_far, position); });
    if (result.lines.empty()) {
        say(position.in_check() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
    }
    wait_until_move_is_due(arguments, stop);
    report(result, position);
    const bool expects_reply = !result.lines.empty() && result.lines.front().moves.size() > 1;
    say("bestmove " + to_uci(result.best_move(), variant) +
        (expects_reply ? " ponder " + to_uci(result.lines.front().moves[1], variant) : ""));
}

void UciSession::wait_until_move_is_due(const GoArguments& arguments, const std::stop_token& stop) {
    std::unique_lock lock(ponder_mutex_);
    ponder_ended_.wait(lock, stop, [&] { return !arguments.infinite && !pondering_; });
}

SearchResult UciSession::ask_opponent(const GameSoFar& game, const GoArguments& arguments,
                                      const std::stop_token& stop) {
    const SearchLimits& limits = arguments.limits;
    const OpponentReply reply =
        opponent_.reply({.game = game,
                         .rating = options_.elo,
                         .seed = options_.seed != 0 ? options_.seed : random_seed_,
                         .variety = options_.variety != 0,
                         .clock = limits.clock,
                         .starting_time = starting_time_,
                         .player_time = arguments.other_time,
                         .move_time = limits.move_time,
                         .character = options_.character,
                         .pace = limits.clock ? Pace::LikeAPerson : Pace::AtOnce,
                         .only_moves = limits.only_moves},
                        stop);
    if (!reply.move) {
        return {};
    }
    if (limits.clock) {
        say(fmt::format("info string pause {}", reply.pause.count()));
    }
    return {.lines = {{reply.score, {reply.move}}},
            .depth = reply.depth,
            .selective_depth = reply.depth,
            .nodes = reply.nodes};
}

void UciSession::report(const SearchResult& result, const Position& position) {
    const Variant variant = position.variant();
    const auto time = static_cast<std::uint64_t>(result.elapsed.count());
    for (std::size_t index = 0; index < result.lines.size(); ++index) {
        std::string score = uci_score(result.lines[index].score);
        if (options_.shows_outcomes != 0) {
            const auto [win, draw, loss] =
                outcome_chances(result.lines[index].score, count(position.occupied()));
            score += fmt::format(" wdl {} {} {}", win, draw, loss);
        }
        std::string text = fmt::format(
            "info depth {} seldepth {} multipv {} score {} nodes {} nps {} hashfull {} time {} pv",
            result.depth, result.selective_depth, index + 1, score, result.nodes,
            result.nodes * 1000 / std::max<std::uint64_t>(time, 1), result.hash_permille, time);
        for (const Move move : result.lines[index].moves) {
            text += ' ' + to_uci(move, variant);
        }
        say(text);
    }
}

void UciSession::say(std::string_view lines) {
    const std::scoped_lock lock(output_mutex_);
    output_ << lines << '\n' << std::flush;
}

void UciSession::complain(std::string_view command, std::string_view problem) {
    say(fmt::format("info string {}: {}", command, problem));
}

}  // namespace ferz
