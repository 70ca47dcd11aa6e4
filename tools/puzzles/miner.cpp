#include "miner.hpp"

#include <cmath>

#include "analysis/board_facts.hpp"
#include "analysis/chances.hpp"
#include "retouching.hpp"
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
constexpr std::uint64_t line_nodes = 1'200;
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
        const std::vector<Idea> ideas = first_ideas(built_in_policy(), game, rating);
        const std::vector<Trial> trials = trials_of(before, ideas);
        const bool is_holding = std::ranges::any_of(
            trials, [](const Trial& trial) { return trial.answer_score < promising_score / 2; });
        if (is_holding && before.ply() >= first_ply_to_mine) {
            std::optional<Puzzle> puzzle = stock_.wants_only_scarce()
                                               ? scarce_puzzle_near(before, dice)
                                               : any_puzzle_in(before, trials);
            if (puzzle) {
                stock_.add(*puzzle);
                found.push_back(std::move(*puzzle));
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

std::vector<Miner::Trial> Miner::trials_of(const Position& position,
                                           const std::vector<Idea>& ideas) {
    // Most blunders just drop a piece, and those are soon plenty.
    const bool wants_plain = position.key() % 6 == 0 && !stock_.wants_only_scarce();
    const std::size_t most = stock_.wants_only_scarce() ? trials_to_steer_by : most_trials;
    std::vector<Trial> trials;
    for (const Idea& idea : ideas) {
        if (idea.chance < faintest_chance || trials.size() >= most) {
            break;
        }
        if (trials.empty() || wants_plain ||
            material_dropped(position, idea.move) < 2 * worth(Pawn)) {
            const std::vector<SearchLine> best =
                prover_.best_lines(position.after(idea.move), 1, trial_nodes);
            if (!best.empty()) {
                trials.push_back({idea, standard_centipawns(best[0].score), best[0].moves.front()});
            }
        }
    }
    return trials;
}

/// The rarest themes are also sought in the position with one of the solver's men elsewhere.
std::optional<Puzzle> Miner::scarce_puzzle_near(const Position& position, Dice& dice) {
    constexpr int retouches = 120;
    const PuzzleThemes scarce = stock_.scarce_themes();
    blows_tried_.clear();
    std::optional<Puzzle> puzzle = puzzle_on(scarce, position, legal_moves(position));
    for (int tried = 0; !puzzle && tried < retouches; ++tried) {
        const bool plants_pawn = tried % 6 == 0 && scarce.has(PuzzleTheme::UnderPromotion);
        if (const auto other = plants_pawn ? with_pawn_for_queen(position, dice)
                                           : with_a_piece_moved(position, dice)) {
            MoveList lead_ins;
            for (const Move move : legal_moves(*other)) {
                if (has_shape_of(scarce, other->after(move))) {
                    lead_ins.push_back(move);
                }
            }
            puzzle = puzzle_on(scarce, *other, lead_ins);
        }
    }
    return puzzle;
}

/// Any move that may walk into a wanted theme is worth a look, if nothing plainer punishes it.
std::optional<Puzzle> Miner::puzzle_on(PuzzleThemes wanted, const Position& position,
                                       const MoveList& lead_ins) {
    // A blow that is in the air answers most moves, and fails to be a puzzle after each.
    constexpr int most_tries_of_a_blow = 2;
    for (const Move lead_in : lead_ins) {
        const Position start = position.after(lead_in);
        if (const Grab grab = best_grab(start);
            grab.gain > worth(position.captured_by(lead_in)) + worth(Pawn) &&
            grab.move.promotion() == NoPieceType) {
            continue;
        }
        for (const Move blow : promising_blows(position, lead_in, wanted)) {
            if (++blows_tried_[blow.bits()] > most_tries_of_a_blow) {
                continue;
            }
            // A short search overlooks a sacrifice, unless it is made first.
            const std::vector<SearchLine> answers =
                prover_.best_lines(start.after(blow), 1, trial_nodes);
            if (answers.empty() || -standard_centipawns(answers[0].score) < promising_score) {
                continue;
            }
            if (std::optional<Puzzle> puzzle = evened_out(position, lead_in)) {
                return puzzle;
            }
        }
    }
    return std::nullopt;
}

/// Most combinations fail to be puzzles because the solver would win without them. Then one of the
/// solver's men, worth about that lead, is taken off.
std::optional<Puzzle> Miner::evened_out(const Position& before, Move lead_in) {
    constexpr std::size_t most_men_tried = 3;
    const std::optional<PuzzleLine> line = prover_.winning_line(before, lead_in, line_nodes);
    if (!line || stock_.has_seen(*line) || !stock_.may_want(*line, false)) {
        return std::nullopt;
    }
    if (std::optional<Puzzle> puzzle = accept(line, false)) {
        return puzzle;
    }
    const std::vector<SearchLine> best = prover_.best_lines(line->start(), 2, line_nodes);
    const int lead = standard_centipawns(best.back().score);
    if (lead < worth(Pawn) / 2 || is_mate(best.back().score)) {
        return std::nullopt;
    }
    std::vector<Position> evened = with_an_idle_man_off(*line, lead);
    evened.resize(std::min(evened.size(), most_men_tried));
    for (const Position& position : evened) {
        if (auto puzzle = accept(prover_.winning_line(position, lead_in, line_nodes), false)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> Miner::any_puzzle_in(const Position& position,
                                           const std::vector<Trial>& trials) {
    for (const Trial& trial : trials) {
        if (std::optional<Puzzle> puzzle = puzzle_after(position, trial)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> Miner::puzzle_after(const Position& before, const Trial& trial) {
    const Move move = trial.idea.move;
    const Position start = before.after(move);
    if (trial.answer_score >= promising_score) {
        return accept(prover_.winning_line(before, move, line_nodes), false);
    }
    const bool may_be_perpetual = start.after(trial.answer).in_check() && trial.answer_score < 10 &&
                                  material_lead(start, start.side_to_move()) < 0;
    if (may_be_perpetual ||
        (trial.idea.chance > 0.05 && trial.answer_score < 50 && makes_threat(start))) {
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
