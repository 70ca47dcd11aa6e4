#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "rules/position.hpp"

// An efficiently updated neural network. Each side sees the board as 768 inputs (own or enemy
// piece type, square) summed into its half of the hidden layer. The hidden values are clipped to
// 0..1 and squared, and one of several outputs, chosen by the number of pieces, weighs them.
namespace ferz {

inline constexpr int network_inputs = 768;
inline constexpr int hidden_size = 128;
inline constexpr int output_buckets = 8;
/// The integers that stand for 1.0 in the hidden layer and in the output weights.
inline constexpr int hidden_one = 255;
inline constexpr int output_one = 64;

struct alignas(64) HiddenLayer {
    std::array<std::int16_t, hidden_size> values;

    bool operator==(const HiddenLayer&) const = default;
};

/// A network file is this struct, little-endian.
struct Network {
    static constexpr std::array<char, 8> expected_signature{'F', 'e', 'r', 'z', 'N', 'e', 't', '1'};

    std::array<char, 8> signature = expected_signature;
    /// The centipawns for an output of 1.0.
    std::int32_t scale;
    /// In units of hidden_one * output_one.
    std::array<std::int32_t, output_buckets> output_biases;
    std::array<HiddenLayer, network_inputs> input_weights;
    HiddenLayer hidden_biases;
    /// For the side to move, then for the other. Within -127..127, so that a product with a
    /// hidden value fits 16 bits.
    std::array<std::array<HiddenLayer, 2>, output_buckets> output_weights;
};

/// Null if the bytes are not a network of this shape.
std::shared_ptr<const Network> read_network(std::string_view bytes);

/// The network that Ferz plays with.
std::shared_ptr<const Network> built_in_network();

/// How one side looks at the board: from its own end, and mirrored so that its king is on the
/// files e to h. One lesson then serves both colours and both wings.
class Viewpoint {
public:
    Viewpoint() = default;
    Viewpoint(Color side, Square king)
        : side_(side), flip_(static_cast<std::uint8_t>(side * 56 + (file_of(king) < 4 ? 7 : 0))) {}

    int input(Piece piece, Square square) const { return (piece ^ side_) * 64 + (square ^ flip_); }
    bool operator==(const Viewpoint&) const = default;

private:
    std::uint8_t side_ = 0;
    std::uint8_t flip_ = 0;
};

inline int output_bucket(Bitboard occupied) {
    return (count(occupied) - 1) / (32 / output_buckets);
}

}  // namespace ferz
