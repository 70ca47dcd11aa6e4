#include "analysis/chances.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "eval/lichess_curve.hpp"

namespace ferz {
namespace {

// Check it with `tools/coach/compare_review.py verdicts --set tuning` for each new evaluation. Its
// best fit of 1.12 is hardly closer to Stockfish, and would call more moves blunders.
constexpr double stockfish_centipawns_per_ours = 1.0;

struct WeighedLoss {
    double loss;
    double weight;
};

// Lichess's curve, with its point of grace for the error of the search.
double move_accuracy(double loss) {
    return std::clamp(101 + 103.1668 * std::expm1(-0.04354 * loss), 0.0, 100.0);
}

// The weighted mean hides one blunder among many moves, and the harmonic mean sees little else,
// so take the middle of the two.
double mean_accuracy(const std::vector<WeighedLoss>& moves) {
    if (moves.empty()) {
        return 100;
    }
    double sum = 0;
    double weights = 0;
    double reciprocals = 0;
    for (const auto& [loss, weight] : moves) {
        sum += weight * move_accuracy(loss);
        weights += weight;
        reciprocals += 1 / std::max(move_accuracy(loss), 1.0);
    }
    return (sum / weights + static_cast<double>(moves.size()) / reciprocals) / 2;
}

double standard_deviation(std::span<const double> values) {
    const auto size = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / size;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return std::sqrt(squares / size);
}

}  // namespace

int standard_centipawns(Score score) {
    const double factor = is_mate(score) ? 1 : stockfish_centipawns_per_ours;
    return static_cast<int>(std::lround(score * factor));
}

double winning_chances(Score score) {
    const int centipawns = std::clamp(standard_centipawns(score), -1000, 1000);
    return lichess_curve(centipawns);
}

Verdict verdict_for(double loss) {
    if (loss >= blunder_loss) {
        return Verdict::Blunder;
    }
    if (loss >= mistake_loss) {
        return Verdict::Mistake;
    }
    return loss >= inaccuracy_loss ? Verdict::Inaccuracy : Verdict::Good;
}

std::string_view verdict_name(Verdict verdict) {
    constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<std::size_t>(verdict)];
}

double accuracy_of(std::span<const double> losses) {
    std::vector<WeighedLoss> moves;
    for (const double loss : losses) {
        moves.push_back({loss, 1});
    }
    return mean_accuracy(moves);
}

double game_accuracy(std::span<const double> chances, bool moves_first) {
    std::vector<WeighedLoss> moves;
    for (std::size_t after = moves_first ? 1 : 2; after < chances.size(); after += 2) {
        const std::size_t window = std::clamp<std::size_t>((chances.size() - 1) / 10, 2, 8);
        const std::size_t start = std::max(after + 1, window) - window;
        const double volatility = standard_deviation(chances.subspan(start, window));
        moves.push_back({chances[after - 1] - chances[after], std::clamp(volatility, 0.5, 12.0)});
    }
    return mean_accuracy(moves);
}

}  // namespace ferz
