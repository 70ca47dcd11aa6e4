#include "analysis/chances.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "eval/lichess_curve.hpp"

namespace ferz {
namespace {

// Fitted by `tools/coach/compare_review.py verdicts --set tuning`, for each new evaluation.
constexpr double stockfish_centipawns_per_ours = 1.0;

// Lichess's curve.
double move_accuracy(double loss) {
    return std::clamp(100 + 103.1668 * std::expm1(-0.04354 * loss), 0.0, 100.0);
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
    if (losses.empty()) {
        return 100;
    }
    // The plain mean hides one blunder among many easy moves, and the harmonic mean sees little
    // else, so take the middle of the two.
    constexpr double harmonic_floor = 10;
    double sum = 0;
    double reciprocal_sum = 0;
    for (const double loss : losses) {
        sum += move_accuracy(loss);
        reciprocal_sum += 1 / std::max(move_accuracy(loss), harmonic_floor);
    }
    const auto moves = static_cast<double>(losses.size());
    return (sum / moves + moves / reciprocal_sum) / 2;
}

}  // namespace ferz
