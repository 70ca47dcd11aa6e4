#include "miner.hpp"

#include <cmath>

#include "analysis/board_facts.hpp"
#include "analysis/chances.hpp"
#include "rules/move_generation.hpp"
#include "theme_signs.hpp"

namespace ferz {
namespace {

constexpr int longest_game = 120;
constexpr int first_ply_to_mine = 8;
constexpr int fewest_men = 7;
constexpr std::size_t most_trials = 9;
constexpr std::size_t trials_to_steer_by = 3;
constexpr double faintest_chance = 0.003;
constexpr std::uint64_t trial_nodes = 150;
// On Stockfish's scale.
constexpr int promising_score = 190;
constexpr int decided_score = 300;

bool makes_threat(const Position& after) {
    const std::optional<Position> unanswered = after_pass(after);
    return unanswered && (mating_move(*unanswered) || best_grab(*unanswered).gain >= worth(Knight));
}

}  // namespace

std::vector<Puzzle> Miner::mine_game(std::uint64_t seed) {
    const int rating = 800 + 100 * static_cast<int>(seed % 11);
    Dice dice(seed);
    // A side that is ahead can still walk into a mate or a perpetual check.
    const int whites_lead = std::array{0, 0, 0, 0, 350, -350}[dice.next() % 6];
    GameSoFar game;
    std::vector<Puzzle> found;
    while (status_of(game.position(), game.earlier()) == Status::Ongoing &&
           game.position().ply() < longest_game &&
           count(game.position().occupied()) >= fewest_men) {
        const Position before = game.position();
        const std::vector<Trial> trials = trials_in(game, rating);
        const bool is_holding = std::ranges::any_of(
            trials, [](const Trial& trial) { return trial.answer_score < promising_score / 2; });
        for (const Trial& trial : trials) {
            if (std::optional<Puzzle> puzzle =
                    is_holding ? puzzle_after(before, trial) : std::nullopt) {
                stock_.add(*puzzle);
                found.push_back(std::move(*puzzle));
                break;
            }
        }
        const Move next =
            level_move(before, trials,
                       std::min(before.ply(), 30) *
                           (before.side_to_move() == White ? whites_lead : -whites_lead) / 30,
                       dice);
        if (!next) {
            break;
        }
        game.play(next);
    }
    return found;
}

std::vector<Miner::Trial> Miner::trials_in(const GameSoFar& game, int rating) {
    const Position& position = game.position();
    // Most blunders just drop a piece, and those are soon plenty.
    const bool wants_plain = position.key() % 6 == 0;
    const std::size_t most = stock_.wants_only_scarce() ? trials_to_steer_by : most_trials;
    const std::vector<PuzzleTheme> scarce = stock_.scarce_themes();
    std::vector<Trial> trials;
    for (const Idea& idea : first_ideas(built_in_policy(), game, rating)) {
        // Any move that may walk into a scarce theme is worth a look, if nothing plainer punishes
        // it.
        const bool is_rare =
            std::ranges::any_of(
                scarce,
                [&](PuzzleTheme theme) { return shows_signs_of(theme, position, idea.move); }) &&
            material_dropped(position, idea.move) < worth(Pawn);
        if ((idea.chance < faintest_chance || trials.size() >= most) && !is_rare) {
            continue;
        }
        if (trials.empty() || wants_plain || is_rare ||
            material_dropped(position, idea.move) < 2 * worth(Pawn)) {
            const std::vector<SearchLine> best =
                prover_.best_lines(position.after(idea.move), 1, trial_nodes);
            if (!best.empty()) {
                trials.push_back(
                    {idea, standard_centipawns(best[0].score), best[0].moves.front(), is_rare});
            }
        }
    }
    return trials;
}

std::optional<Puzzle> Miner::puzzle_after(const Position& before, const Trial& trial) {
    const Move move = trial.idea.move;
    const Position start = before.after(move);
    if (before.ply() < first_ply_to_mine || (stock_.wants_only_scarce() && !trial.is_rare)) {
        return std::nullopt;
    }
    if (trial.answer_score >= promising_score) {
        return accept(prover_.winning_line(before, move, 1'200), false);
    }
    const bool may_be_perpetual = start.after(trial.answer).in_check() && trial.answer_score < 10 &&
                                  material_lead(start, start.side_to_move()) < 0;
    if (may_be_perpetual || ((trial.idea.chance > 0.05 || trial.is_rare) &&
                             trial.answer_score < 50 && makes_threat(start))) {
        return accept(prover_.holding_line(before, move), true);
    }
    return std::nullopt;
}

std::optional<Puzzle> Miner::accept(const std::optional<PuzzleLine>& line, bool is_defence) {
    if (!line || stock_.has_seen(*line) || !stock_.may_want(*line, is_defence) ||
        !prover_.is_likely(*line, is_defence)) {
        return std::nullopt;
    }
    std::optional<Puzzle> puzzle = PuzzleStock::describe(*line, is_defence);
    return puzzle && stock_.wants(*puzzle) && prover_.is_proven(*line, is_defence) ? puzzle
                                                                                   : std::nullopt;
}

/// By lot, favouring what keeps the game near the wanted lead and the pieces on, because a lopsided
/// or empty board has few positions with only one way to win. No move once the game is decided.
Move Miner::level_move(const Position& position, const std::vector<Trial>& trials, int wanted_lead,
                       Dice& dice) {
    Move chosen{};
    double total = 0;
    for (const Trial& trial : trials) {
        const bool trades = position.captured_by(trial.idea.move) == Queen ||
                            position.after(trial.idea.move).captured_by(trial.answer) == Queen;
        const int drift = std::abs(trial.answer_score + wanted_lead);
        const double weight =
            std::sqrt(trial.idea.chance) * std::exp(-drift / 45.0) * (trades ? 0.3 : 1);
        if (drift < decided_score + std::abs(wanted_lead)) {
            total += weight;
            chosen = dice.chance(weight / total) ? trial.idea.move : chosen;
        }
    }
    return chosen;
}

}  // namespace ferz
