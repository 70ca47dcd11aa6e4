#include "match/match.hpp"

#include <fmt/core.h>

#include <fstream>
#include <future>
#include <mutex>

#include "match/statistics.hpp"
#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"
#include "text/engine_text.hpp"
#include "text/setup_text.hpp"

namespace ferz {
namespace {

std::vector<Position> read_openings(const std::string& path) {
    std::ifstream file(path);
    std::vector<Position> openings;
    int number = 1;
    for (std::string line; std::getline(file, line); ++number) {
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        const auto position = parse_fen(line);
        if (!position) {
            throw std::runtime_error(
                fmt::format("{}:{}: {}", path, number, describe(position.error(), Language())));
        }
        openings.push_back(*position);
    }
    if (openings.empty()) {
        throw std::runtime_error("no openings can be read from " + path);
    }
    return openings;
}

UciEngine launch_engine(const EngineLaunch& launch) {
    auto engine = UciEngine::start(launch);
    if (!engine) {
        throw std::runtime_error(describe(engine.error(), Language()));
    }
    return std::move(*engine);
}

class Match {
public:
    explicit Match(const MatchOptions& options)
        : options_(options), openings_(read_openings(options.openings)) {}

    /// Runs on each thread, with engines of its own.
    void play_pairs() {
        std::array<UciEngine, 2> engines{launch_engine(options_.engines[0]),
                                         launch_engine(options_.engines[1])};
        for (int pair = next_pair_++; 2 * pair < options_.games && !decided_; pair = next_pair_++) {
            const int as_white = play(engines, options_.skipped_openings + pair, White);
            const int as_black = play(engines, options_.skipped_openings + pair, Black);
            const std::scoped_lock lock(mutex_);
            score_.add_pair(as_white, as_black);
            decided_ = decided_ || std::abs(likelihood_ratio()) >= sprt_bound;
            if (score_.games() % 20 == 0) {
                fmt::print(stderr, "{}\n", summary());
            }
        }
    }

    std::string summary() const {
        std::string text = fmt::format(
            "{} games: +{} ={} -{}, {:.1f}%, Elo {:+.0f} +/- {:.0f}, forfeits {}:{}",
            score_.games(), score_.wins(), score_.draws(), score_.losses(), 100 * score_.share(),
            score_.elo(), score_.elo_margin(), forfeits_[0], forfeits_[1]);
        if (!options_.sprt.empty()) {
            const char* verdict = likelihood_ratio() > 0 ? "passed" : "failed";
            text += fmt::format(", LLR {:+.2f}, SPRT {}", likelihood_ratio(),
                                decided_ ? verdict : "undecided");
        }
        return text;
    }

private:
    double likelihood_ratio() const {
        return options_.sprt.empty()
                   ? 0
                   : score_.log_likelihood_ratio(options_.sprt[0], options_.sprt[1]);
    }

    /// The half points of the first engine, which plays `color`.
    int play(std::array<UciEngine, 2>& engines, int opening, Color color) {
        const std::array<UciEngine*, 2> by_color{&engines[color], &engines[~color]};
        const EngineGame game =
            play_engine_game(by_color, openings_[opening % openings_.size()], options_.conditions);
        const std::scoped_lock lock(mutex_);
        save(game, by_color, opening + 1);
        if (game.offender) {
            const int index = *game.offender == color ? 0 : 1;
            fmt::print(stderr, "opening {}: {}: {}\n", opening + 1, engines[index].name(),
                       game.termination);
            ++forfeits_[index];
            engines[index] = launch_engine(options_.engines[index]);
        }
        return color == White ? game.white_half_points : 2 - game.white_half_points;
    }

    void save(const EngineGame& game, const std::array<UciEngine*, 2>& by_color, int round) const {
        if (options_.pgn.empty()) {
            return;
        }
        constexpr std::array results{"0-1", "1/2-1/2", "1-0"};
        PgnGame record{.tree = game.tree};
        record.tags.set("Round", std::to_string(round));
        record.tags.set("White", by_color[White]->name());
        record.tags.set("Black", by_color[Black]->name());
        record.tags.set("Result", results.at(game.white_half_points));
        record.tags.set("Termination", game.termination);
        if (!(std::ofstream(options_.pgn, std::ios::app) << to_pgn(record) << std::flush)) {
            throw std::runtime_error("cannot write " + options_.pgn);
        }
    }

    const MatchOptions& options_;
    std::vector<Position> openings_;
    std::atomic<int> next_pair_ = 0;
    std::atomic<bool> decided_ = false;
    std::mutex mutex_;
    MatchScore score_;
    std::array<int, 2> forfeits_{};
};

}  // namespace

void run_match(const MatchOptions& options) {
    Match match(options);
    std::vector<std::future<void>> threads(options.concurrency);
    for (std::future<void>& thread : threads) {
        thread = std::async(std::launch::async, &Match::play_pairs, &match);
    }
    for (std::future<void>& thread : threads) {
        thread.get();
    }
    fmt::print("{}\n", match.summary());
}

}  // namespace ferz
