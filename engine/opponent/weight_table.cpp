#include "opponent/weight_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace ferz {

std::optional<std::vector<WeightTable>> WeightTable::all_in(std::string_view bytes) {
    constexpr std::string_view signature = "Ferz tables 1\n";
    constexpr std::size_t head_size = 4;
    if (!bytes.starts_with(signature)) {
        return std::nullopt;
    }
    bytes.remove_prefix(signature.size());
    const auto number_at = [&](std::size_t at) -> std::size_t {
        return static_cast<std::uint8_t>(bytes[at]) +
               256U * static_cast<std::uint8_t>(bytes[at + 1]);
    };
    std::vector<WeightTable> tables;
    while (bytes.size() >= head_size) {
        const std::size_t columns = number_at(2);
        const std::size_t size = number_at(0) * (columns + 1);
        if (bytes.size() < head_size + size) {
            break;
        }
        tables.push_back({bytes.substr(head_size, size), columns});
        bytes.remove_prefix(head_size + size);
    }
    return bytes.empty() ? std::optional(tables) : std::nullopt;
}

Activations WeightTable::row(std::size_t index) const {
    Activations sum(columns_);
    add_row(index, 1, sum);
    return sum;
}

Activations WeightTable::sum_of(FeatureSpan rows) const {
    Activations sum(columns_);
    for (const FeatureId index : rows) {
        add_row(index, 1, sum);
    }
    return sum;
}

void WeightTable::add_product(std::span<const float> inputs, Activations& sum) const {
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (inputs[index] != 0) {
            add_row(index, inputs[index], sum);
        }
    }
}

void WeightTable::add_row(std::size_t index, float factor, Activations& sum) const {
    const std::string_view bytes = bytes_.substr(index * (columns_ + 1), columns_ + 1);
    const float scale = factor * weight_scale(static_cast<unsigned char>(bytes.front()));
    const char* const weights = bytes.data() + 1;
    float* const sums = sum.data();
    for (std::size_t column = 0, end = columns_; column < end; ++column) {
        sums[column] += scale * static_cast<float>(static_cast<std::int8_t>(weights[column]));
    }
}

float weight_scale(unsigned char code) {
    static const auto scales = [] {
        std::array<float, 256> all{};
        for (std::size_t each = 0; each < all.size(); ++each) {
            all[each] = std::exp2(static_cast<float>(each) / 8 - 24);
        }
        return all;
    }();
    return scales[code];
}

Activations rectified(Activations values) {
    for (float& value : values) {
        value = std::max(value, 0.0F);
    }
    return values;
}

float dot_product(const Activations& left, const Activations& right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0F);
}

}  // namespace ferz
