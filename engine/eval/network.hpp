#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "rules/position.hpp"

// An efficiently updated neural network. Each side sees the board as 768 inputs (own or enemy
// piece type, square) for each zone of its king, summed into its half of the hidden layer. The
// relations between pieces add to the start of each half. The hidden values are clipped to 0..1 and
// squared, and one of several outputs, chosen by the number of pieces, weighs them. To that is
// added a plain sum such as material is: our hidden value with the output's number, unclipped, less
// theirs.
namespace ferz {

inline constexpr int inputs_per_zone = 768;
inline constexpr int king_zones = 4;
inline constexpr int network_inputs = king_zones * inputs_per_zone;
inline constexpr int relation_inputs = 1288;
inline constexpr int hidden_size = 256;
/// How many values of each half the relations add to.
inline constexpr int related_size = 64;
inline constexpr int output_buckets = 8;
/// The integers that stand for 1.0 in the hidden layer and in the output weights.
inline constexpr int hidden_one = 255;
inline constexpr int output_one = 64;

struct alignas(64) HiddenLayer {
    std::array<std::int16_t, hidden_size> values;

    bool operator==(const HiddenLayer&) const = default;
};

/// What one relation adds to the half of the side to move, and then to the other's.
struct alignas(64) RelationRow {
    std::array<std::int16_t, std::size_t{2} * related_size> values;
};

/// A network file is this struct, little-endian.
struct Network {
    static constexpr std::array<char, 8> expected_signature{'F', 'e', 'r', 'z', 'N', 'e', 't', '2'};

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
    std::array<RelationRow, relation_inputs> relation_weights{};
    std::int32_t revision = 1;
};

/// Null if the bytes are no network.
std::shared_ptr<const Network> read_network(std::string_view bytes);

/// The network that Ferz plays with.
std::shared_ptr<const Network> built_in_network();

/// How one side looks at the board: from its own end, and mirrored so that its king is on the
/// files e to h. One lesson then serves both colours and both wings.
class Viewpoint {
public:
    Viewpoint() = default;
    Viewpoint(Color side, Square king)
        : side_(side),
          flip_(static_cast<std::uint8_t>(side * 56 + (file_of(king) < 4 ? 7 : 0))),
          zone_(zone_of(king ^ flip_)) {}

    int input(Piece piece, Square square) const {
        return zone_ * inputs_per_zone + (piece ^ side_) * 64 + (square ^ flip_);
    }
    /// A number below `kinds` that no other viewpoint has.
    int kind() const { return (zone_ * 2 + side_) * 2 + flip_ % 2; }
    bool operator==(const Viewpoint&) const = default;

    static constexpr int kinds = king_zones * 4;

private:
    /// At home in the centre, at home on the wing, a step out, or further.
    static std::uint8_t zone_of(int king) {
        if (king < 8) {
            return king < G1 ? 0 : 1;
        }
        return king < 16 ? 2 : 3;
    }

    std::uint8_t side_ = 0;
    std::uint8_t flip_ = 0;
    std::uint8_t zone_ = 0;
};

inline int output_bucket(Bitboard occupied) {
    return (count(occupied) - 1) / (32 / output_buckets);
}

}  // namespace ferz
