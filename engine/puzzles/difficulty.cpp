#include "puzzles/difficulty.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "analysis/board_facts.hpp"
#include "assets/assets.hpp"
#include "opponent/calculation.hpp"
#include "opponent/features.hpp"
#include "opponent/intuition.hpp"
#include "opponent/train_of_thought.hpp"
#include "opponent/weight_table.hpp"
#include "puzzles/puzzle_themes.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr std::array solver_ratings{1100, 2000};
constexpr int middling_rating = 1500;

/// A motif's place among those that the weights were trained on.
int motif_feature(Motif motif) {
    using enum Motif;
    constexpr std::array trained{BackRankMate, Mate,        HangingPiece,    CheaperAttacker,
                                 Fork,         Skewer,      DiscoveredCheck, DiscoveredAttack,
                                 PinnedTarget, PinnedGuard, TrappedPiece,    RemovedDefender,
                                 Deflection,   Exchange,    DoubleAttack,    HangingPawn,
                                 Promotion,    MateThreat,  Attack,          Material};
    return static_cast<int>(std::ranges::find(trained, motif) - trained.begin());
}

/// The themes that the weights were trained on, in their order there.
constexpr auto trained_themes = [] {
    using enum PuzzleTheme;
    return std::array{PerpetualCheck,
                      StoppingMate,
                      SavingPiece,
                      BackRank,
                      DoubleCheck,
                      Decoy,
                      Overload,
                      Deflection,
                      InBetweenMove,
                      MateInOne,
                      MateInTwo,
                      LongerMate,
                      RemovedDefender,
                      TrappedPiece,
                      Promotion,
                      Skewer,
                      DiscoveredAttack,
                      PuzzleTheme::Pin,
                      Fork,
                      DoubleAttack,
                      Exchange,
                      HangingPiece,
                      Mate,
                      Defence};
}();
static_assert(std::ssize(trained_themes) == puzzle_feature::theme.sizes[0]);

/// In bits: 0 for a move that all would play, and 10 for one in a thousand.
double surprise_of(const std::vector<Idea>& ideas, Move move) {
    return -std::log2(std::max(std::ranges::find(ideas, move, &Idea::move)->chance, 1e-6));
}

/// Finer where the move is likely, since most solutions are.
int surprise_step(double bits) {
    return std::min(static_cast<int>(6 * std::sqrt(std::max(bits, 0.0))),
                    step_feature::surprise - 1);
}

/// Walks through a solution, and notes how each move looks to people and to a short calculation.
class SolutionWalk {
public:
    explicit SolutionWalk(const PuzzleLine& puzzle)
        : line_(puzzle.answering()), tactics_(find_tactics(line_)), game_(puzzle.before) {
        game_.play(puzzle.lead_in);
    }

    /// Then plays the move and the reply.
    std::vector<FeatureId> step(int ply) {
        features_.clear();
        add_board_facts(ply);
        const std::vector<Idea> ideas = add_surprises(line_.move(ply));
        add_calculation(line_.move(ply), ideas);
        game_.play(line_.move(ply));
        if (const Move reply = line_.move(ply + 1)) {
            const std::vector<Idea> replies =
                first_ideas(built_in_policy(), game_, middling_rating);
            features_.push_back(step_feature::reply(surprise_step(surprise_of(replies, reply)) / 2,
                                                    replies.size() - 1));
            game_.play(reply);
        }
        return features_;
    }

    /// Over the steps so far, for each of `solver_ratings`.
    std::array<double, solver_ratings.size()> total_surprise{};

private:
    void add_board_facts(int ply) {
        namespace f = step_feature;
        const Position& position = line_.before(ply);
        const Move move = line_.move(ply);
        const Color solver = line_.attacker();
        const PieceType piece = piece_at(position, move.from()).type;
        const bool checks = line_.after(ply).in_check();
        const int advance = relative_rank(solver, move.to()) - relative_rank(solver, move.from());
        int other_checks = 0;
        int other_captures = 0;
        for (const Move other : legal_moves(position)) {
            other_checks += int{other != move && position.after(other).in_check()};
            other_captures += int{other != move && position.is_capture(other)};
        }
        features_ = {
            f::place(ply / 2, ply + 2 >= line_.size(), line_.attacker_mates()),
            f::taking(piece, position.captured_by(move), checks),
            f::exchange(swing_step(exchange_value(position, move)), checks),
            f::route(piece, 1 + int{advance > 0} - int{advance < 0},
                     square_distance(move.from(), move.to())),
            f::answering(position.in_check(), game_.plies_ago(1).move.to() == move.to(),
                         game_.plies_ago(2).move.to() == move.from(),
                         move.promotion() != NoPieceType),
            f::rivals(other_checks, other_captures),
            f::near_king(square_distance(move.to(), position.king_square(~solver)), checks)};
        for (const Tactic& tactic : tactics_) {
            if (tactic.ply == ply) {
                features_.push_back(f::motif(motif_feature(tactic.motif)));
            }
        }
    }

    /// Returns the ideas of the strongest solver.
    std::vector<Idea> add_surprises(Move move) {
        std::vector<Idea> ideas = first_ideas(built_in_policy(), game_, middling_rating);
        for (int step = surprise_step(surprise_of(ideas, move)); step >= 0; --step) {
            features_.push_back(step_feature::first_surprise_reached(step));
        }
        for (std::size_t solver = 0; solver < solver_ratings.size(); ++solver) {
            ideas = thoughts_[solver].ideas(game_, solver_ratings[solver]);
            const double surprise = surprise_of(ideas, move);
            total_surprise[solver] += surprise;
            for (int step = surprise_step(surprise); step >= 0; --step) {
                features_.push_back(step_feature::surprise_reached(solver, step));
            }
        }
        features_.push_back(
            step_feature::rank(std::ranges::find(ideas, move, &Idea::move) - ideas.begin()));
        return ideas;
    }

    /// How the move compares with the best other one, and how good that other one looks.
    void add_calculation(Move move, const std::vector<Idea>& ideas) {
        std::vector<Move> moves{move};
        for (const Idea& idea : ideas) {
            if (idea.move != move) {
                moves.push_back(idea.move);
            }
        }
        for (int depth = 1; depth <= 3 && moves.size() > 1; ++depth) {
            const std::vector<ScoredMove> found =
                calculation_.weigh(game_, moves, 2, {.depth = depth, .nodes = 3'000}).moves;
            const ScoredMove& rival = found[found.front().move == move ? 1 : 0];
            const Score score = std::ranges::find(found, move, &ScoredMove::move)->score;
            features_.push_back(
                step_feature::seen_at_depth(depth - 1, swing_step(score - rival.score)));
            features_.push_back(step_feature::lure(
                depth - 1, game_.position().is_capture(rival.move),
                game_.position().after(rival.move).in_check(),
                int{rival.score > -2 * worth(Pawn)} + int{rival.score > 2 * worth(Pawn)}));
        }
    }

    Line line_;
    std::vector<Tactic> tactics_;
    GameSoFar game_;
    std::array<TrainOfThought, solver_ratings.size()> thoughts_;
    Calculation calculation_;
    std::vector<FeatureId> features_;
};

}  // namespace

DifficultyFeatures::DifficultyFeatures(const PuzzleLine& puzzle) {
    namespace f = puzzle_feature;
    const Line line = puzzle.answering();
    const Position start = puzzle.start();
    const Color solver = line.attacker();
    const bool mates = line.attacker_mates();
    const std::vector<Idea> lead_ins =
        first_ideas(built_in_policy(), GameSoFar(puzzle.before), middling_rating);
    whole = {f::length(line.size() / 2, mates),
             f::men(count(start.occupied()) / 3, mates),
             f::material(swing_step(material_lead(start, solver)), mates),
             f::gain(swing_step(line.gain_before(line.size())), mates),
             f::lead_in(surprise_step(surprise_of(lead_ins, puzzle.lead_in)) / 2,
                        puzzle.before.is_capture(puzzle.lead_in), start.in_check()),
             f::queens(start.pieces(solver, Queen) != 0, start.pieces(~solver, Queen) != 0,
                       officers_of(start, White) == 0 && officers_of(start, Black) == 0)};
    const PuzzleThemes themes = winning_themes(puzzle);
    for (std::size_t index = 0; index < trained_themes.size(); ++index) {
        if (themes.has(trained_themes[index])) {
            whole.push_back(f::theme(index));
        }
    }
    SolutionWalk walk(puzzle);
    for (int ply = 0; ply < line.size(); ply += 2) {
        steps.push_back(walk.step(ply));
    }
    for (std::size_t kind = 0; kind < solver_ratings.size(); ++kind) {
        const int reach = static_cast<int>(7 * std::sqrt(std::max(walk.total_surprise[kind], 0.0)));
        for (int step = 0; step <= reach && step < f::surprise_reached.sizes[1]; ++step) {
            whole.push_back(f::surprise_reached(kind, step));
        }
    }
}

int estimated_rating(const PuzzleLine& puzzle) {
    // In the order in which tools/human/train_puzzle_rating.py writes them.
    enum Table { Steps, Whole, Sums, Peaks, Output };
    static const std::vector<WeightTable> tables =
        WeightTable::all_in(asset("puzzles/difficulty.tables")).value();
    const DifficultyFeatures features(puzzle);
    Activations hidden = tables.at(Whole).sum_of(features.whole);
    Activations peaks(tables.at(Steps).columns());
    for (const std::vector<FeatureId>& step : features.steps) {
        const Activations seen = rectified(tables.at(Steps).sum_of(step));
        tables.at(Sums).add_product(seen, hidden);
        std::ranges::transform(peaks, seen, peaks.begin(), std::ranges::max);
    }
    tables.at(Peaks).add_product(peaks, hidden);
    const double rating = 1500 + 500 * dot_product(rectified(hidden), tables.at(Output).row(0));
    return static_cast<int>(std::lround(std::clamp(rating, 400.0, 3000.0)));
}

}  // namespace ferz
