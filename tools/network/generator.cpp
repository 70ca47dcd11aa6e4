#include "network/generator.hpp"

#include <fmt/core.h>

#include <random>

#include "eval/evaluator.hpp"
#include "games/rated_games.hpp"
#include "network/sample.hpp"
#include "rules/move_generation.hpp"
#include "search/searcher.hpp"

namespace ferz {
namespace {

// One game in so many starts from Chess960, and one is played to its end however lopsided it is.
constexpr int chess960_period = 10;
constexpr int unjudged_period = 10;
constexpr Score most_lopsided_start = 450;
constexpr Score decided_score = 1100;
constexpr int plies_to_call_a_win = 4;
constexpr Score level_score = 10;
constexpr int plies_to_call_a_draw = 12;
constexpr int first_ply_to_call_a_draw = 70;
constexpr int most_men_of_an_ending = 8;

std::vector<HumanGame> read_human_games(const std::string& path) {
    auto games = read_rated_games(path);
    if (!games) {
        throw std::runtime_error(games.error());
    }
    return std::move(*games);
}

std::vector<Position> replay(const HumanGame& game) {
    std::vector<Position> positions(1);
    for (const Move move : game.moves) {
        positions.push_back(positions.back().after(move));
    }
    return positions;
}

/// Searches the positions of one game and keeps the quiet ones as samples.
class Labeller {
public:
    explicit Labeller(const GeneratorOptions& options)
        : options_(options), searcher_(1, evaluation_for(options.network)) {
        searcher_.never_wait_for_tables();
    }

    /// The position must have a legal move.
    SearchLine label(const Position& position, KeyHistory earlier) {
        const SearchLine best =
            searcher_
                .search(position, earlier,
                        {.nodes = 20 * options_.nodes + 1000, .soft_nodes = options_.nodes})
                .lines.front();
        // The search never trusts the evaluation while a capture is the best move.
        if (!position.in_check() && !is_noisy(position, best.moves.front()) &&
            std::abs(best.score) < known_win / 2) {
            samples_.push_back(Sample::of(position, best.score));
            plies_.push_back(position.ply());
        }
        return best;
    }

    void drop_game() {
        samples_.clear();
        plies_.clear();
    }

    void finish_game(int result_for_white) {
        for (std::size_t index = 0; index < samples_.size(); ++index) {
            Sample& sample = samples_[index];
            sample.plies_left = static_cast<std::uint16_t>(plies_.back() - plies_[index]);
            sample.result = static_cast<std::uint8_t>(
                sample.side_to_move == White ? result_for_white : 2 - result_for_white);
        }
        append_samples(options_.output, samples_);
        written_ += samples_.size();
        drop_game();
        if (++games_ % 20000 == 0) {
            report();
        }
    }

    bool has_time() const { return seconds() < options_.seconds; }

    void report() const {
        fmt::print(stderr, "{} games, {} samples, {:.0f} s\n", games_, written_, seconds());
    }

private:
    static Evaluation evaluation_for(const std::string& path) {
        Evaluation evaluation{.network = path.empty() ? built_in_network()
                                                      : read_network(read_whole_file(path))};
        if (!evaluation.network) {
            throw std::runtime_error(path + " is not a network of this shape");
        }
        return evaluation;
    }

    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    const GeneratorOptions& options_;
    Searcher searcher_;
    std::vector<Sample> samples_;
    std::vector<int> plies_;
    std::size_t games_ = 0;
    std::size_t written_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

Position after_random_moves(Position position, std::uint64_t plies, std::mt19937_64& random) {
    for (; plies > 0 && count_legal_moves(position) > 0; --plies) {
        const MoveList moves = legal_moves(position);
        position.play(moves[random() % moves.size()]);
    }
    return position;
}

/// Mostly a position of a human game, more often an early one, and up to two random moves.
Position pick_start(const std::vector<HumanGame>& games, std::mt19937_64& random) {
    if (random() % chess960_period == 0) {
        const auto number = static_cast<int>(random() % chess960_start_count);
        return after_random_moves(Position::chess960(number), 4, random);
    }
    const std::vector<Move>& moves = games[random() % games.size()].moves;
    // Every game has an ending, but only one that starts early has an opening.
    const std::array<std::size_t, 3> spans{8, 30, moves.size()};
    const std::size_t latest = std::min(moves.size(), spans[random() % spans.size()]);
    Position position;
    for (const Move move : std::span(moves).first(std::min(4 + random() % latest, moves.size()))) {
        position.play(move);
    }
    return after_random_moves(position, random() % 3, random);
}

std::vector<Position> endings_of(const std::vector<HumanGame>& games) {
    std::vector<Position> endings;
    for (const HumanGame& game : games) {
        std::ranges::copy_if(replay(game), std::back_inserter(endings), [](const Position& each) {
            return count(each.occupied()) <= most_men_of_an_ending;
        });
    }
    if (endings.empty()) {
        throw std::runtime_error("none of the games reaches an ending");
    }
    return endings;
}

/// The result in half points for White. A judged game ends once its result is plain, and has none
/// if it starts lopsided.
std::optional<int> play_out(Position position, Labeller& labeller, bool judged) {
    std::vector<Key> earlier;
    int decided_plies = 0;
    int level_plies = 0;
    while (status_of(position, earlier) == Status::Ongoing && !claims_in(position, earlier).any()) {
        const SearchLine best = labeller.label(position, earlier);
        if (judged && earlier.empty() && std::abs(best.score) > most_lopsided_start) {
            return std::nullopt;
        }
        decided_plies = std::abs(best.score) >= decided_score ? decided_plies + 1 : 0;
        level_plies = std::abs(best.score) <= level_score ? level_plies + 1 : 0;
        if (judged && decided_plies >= plies_to_call_a_win) {
            return (best.score > 0) == (position.side_to_move() == White) ? 2 : 0;
        }
        if (level_plies >= plies_to_call_a_draw && position.ply() >= first_ply_to_call_a_draw) {
            return 1;
        }
        earlier.push_back(position.key());
        position.play(best.moves.front());
    }
    return is_checkmate(position) ? 2 * position.side_to_move() : 1;
}

}  // namespace

void generate_by_self_play(const GeneratorOptions& options) {
    const std::vector<HumanGame> games = read_human_games(options.games);
    const std::vector<Position> endings =
        options.endings ? endings_of(games) : std::vector<Position>();
    std::mt19937_64 random(options.seed);
    const auto next_start = [&] {
        if (endings.empty()) {
            return pick_start(games, random);
        }
        const Position& ending = endings[random() % endings.size()];
        return after_random_moves(ending, random() % 3, random);
    };
    Labeller labeller(options);
    while (labeller.has_time()) {
        const bool judged = random() % unjudged_period != 0;
        if (const auto result = play_out(next_start(), labeller, judged)) {
            labeller.finish_game(*result);
        } else {
            labeller.drop_game();
        }
    }
    labeller.report();
}

void label_human_games(const GeneratorOptions& options) {
    std::vector<HumanGame> games = read_human_games(options.games);
    std::shuffle(games.begin(), games.end(), std::mt19937_64(options.seed));
    Labeller labeller(options);
    for (std::size_t index = 0; index < games.size() && labeller.has_time(); ++index) {
        const std::vector<Position> positions = replay(games[index]);
        // Neighbouring positions teach much the same, and an odd step takes both sides' turns.
        for (std::size_t ply = 6 + index % 3; ply + 1 < positions.size(); ply += 3) {
            labeller.label(positions[ply], {});
        }
        labeller.finish_game(games[index].white_half_points);
    }
    labeller.report();
}

}  // namespace ferz
