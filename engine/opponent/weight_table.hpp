#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "opponent/feature_layout.hpp"

namespace ferz {

using Activations = std::vector<float>;

/// Rows of weights that stay as the bytes of their file, so a network costs nothing to load.
class WeightTable {
public:
    /// The tables of a file that tools/human/weights.py wrote, or nothing if it is not whole.
    /// The bytes must outlive them.
    static std::optional<std::vector<WeightTable>> all_in(std::string_view bytes);

    std::size_t rows() const { return bytes_.size() / (columns_ + 1); }
    std::size_t columns() const { return columns_; }

    Activations row(std::size_t index) const;
    Activations sum_of(FeatureSpan rows) const;
    /// Adds the rows to `sum`, each times its input.
    void add_product(std::span<const float> inputs, Activations& sum) const;

private:
    WeightTable(std::string_view bytes, std::size_t columns) : bytes_(bytes), columns_(columns) {}

    void add_row(std::size_t index, float factor, Activations& sum) const;

    std::string_view bytes_;
    std::size_t columns_;
};

/// What a byte that leads a block of weights says to multiply them by.
float weight_scale(unsigned char code);

Activations rectified(Activations values);
float dot_product(const Activations& left, const Activations& right);

}  // namespace ferz
