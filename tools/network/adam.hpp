#pragma once

#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace ferz {

/// The Adam optimiser. Without its usual correction for the first steps, it wants a rate that
/// starts low, as `scheduled_rate` gives.
class Adam {
public:
    explicit Adam(std::size_t size) : mean_(size), square_(size) {}

    /// Also shrinks the weights by `decay` times the rate, and clears the gradient.
    void step(std::span<float> weights, std::span<float> gradient, float rate, float decay) {
        for (std::size_t i = 0; i < weights.size(); ++i) {
            mean_[i] += 0.1F * (gradient[i] - mean_[i]) + tiny;
            square_[i] += 0.002F * (gradient[i] * gradient[i] - square_[i]) + tiny;
            weights[i] -=
                rate * (mean_[i] / (std::sqrt(square_[i]) + 1e-4F) + decay * weights[i]) - tiny;
            gradient[i] = 0;
        }
    }

private:
    /// Keeps unused weights out of the subnormal numbers, which are slow.
    static constexpr float tiny = 1e-20F;

    std::vector<float> mean_;
    std::vector<float> square_;
};

/// A short rise, then half a cosine down to a hundredth. `progress` runs from 0 to 1.
inline float scheduled_rate(float peak, float progress) {
    const float rise = std::fmin(1.0F, 0.02F + progress * 100);
    return peak * rise * (0.01F + 0.495F * (1 + std::cos(progress * std::numbers::pi_v<float>)));
}

}  // namespace ferz
