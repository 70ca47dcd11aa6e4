#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "opponent/feature_layout.hpp"

namespace ferz {

/// Scores how natural a move looks to a person, from the features of feature_layout.hpp:
///
///     first  = relu(sum of the position's setting rows + sum of the move's rows)
///     second = relu(first x mixing + bias)
///     score  = second . output + relu(sum of the position's outlook rows) . (the move's plan rows)
///
/// The last term ties a piece's route to the whole board, which is how openings are remembered.
class PolicyNetwork {
public:
    static constexpr std::size_t width = 96;
    static constexpr std::size_t second_width = 32;
    using Row = std::array<float, width>;
    using SecondRow = std::array<float, second_width>;

    /// Where each table starts among the weights.
    static constexpr std::size_t setting_rows = 0;
    static constexpr std::size_t outlook_rows = setting_rows + position_feature::count * width;
    static constexpr std::size_t move_rows = outlook_rows + position_feature::count * width;
    static constexpr std::size_t plan_rows = move_rows + move_feature::count * width;
    static constexpr std::size_t mixing_rows = plan_rows + move_feature::route_count * width;
    static constexpr std::size_t bias_row = mixing_rows + width * second_width;
    static constexpr std::size_t output_row = bias_row + second_width;
    static constexpr std::size_t weight_count = output_row + second_width;

    struct PositionLayers {
        Row setting;
        Row outlook;
    };

    struct MoveLayers {
        Row first;
        SecondRow second;
        Row plan;
        float score;
    };

    /// Nothing, if the bytes are not a whole network of this shape.
    static std::optional<PolicyNetwork> from_bytes(std::string_view bytes);

    std::span<float> weights() { return weights_; }
    std::span<const float> weights() const { return weights_; }

    PositionLayers see_position(FeatureSpan features) const {
        PositionLayers layers{add_rows({}, setting_rows, features),
                              add_rows({}, outlook_rows, features)};
        rectify(layers.outlook);
        return layers;
    }

    MoveLayers see_move(const PositionLayers& position, FeatureSpan features) const {
        MoveLayers layers;
        layers.first = add_rows(position.setting, move_rows, features);
        rectify(layers.first);
        layers.second = mix(layers.first);
        rectify(layers.second);
        layers.plan = add_rows({}, plan_rows, features.first(move_feature::route_length));
        layers.score =
            dot(layers.second, &weights_[output_row]) + dot(position.outlook, layers.plan.data());
        return layers;
    }

    template <std::size_t Size>
    static float dot(const std::array<float, Size>& left, const float* right) {
        float sum = 0;
        for (std::size_t i = 0; i < Size; ++i) {
            sum += left[i] * right[i];
        }
        return sum;
    }

private:
    template <std::size_t Size>
    static void rectify(std::array<float, Size>& row) {
        for (float& value : row) {
            value = std::max(value, 0.0F);
        }
    }

    Row add_rows(Row sum, std::size_t table, FeatureSpan features) const {
        for (const FeatureId feature : features) {
            const float* row = &weights_[table + feature * width];
            for (std::size_t i = 0; i < width; ++i) {
                sum[i] += row[i];
            }
        }
        return sum;
    }

    SecondRow mix(const Row& first) const {
        SecondRow sum;
        std::copy_n(&weights_[bias_row], second_width, sum.begin());
        // Most units are off. A branch on each would be mispredicted, so the rest are listed first.
        std::array<std::size_t, width> active;
        std::size_t active_count = 0;
        for (std::size_t unit = 0; unit < width; ++unit) {
            active[active_count] = unit;
            active_count += first[unit] > 0 ? 1 : 0;
        }
        for (const std::size_t from : std::span(active).first(active_count)) {
            const float* row = &weights_[mixing_rows + from * second_width];
            for (std::size_t i = 0; i < second_width; ++i) {
                sum[i] += first[from] * row[i];
            }
        }
        return sum;
    }

    std::vector<float> weights_ = std::vector<float>(weight_count);
};

/// Turns scores into chances that add up to 1.
void softmax(std::span<float> scores);

}  // namespace ferz
