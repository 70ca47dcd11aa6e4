#pragma once

#include <string>
#include <vector>

#include "eval/centipawns.hpp"
#include "rules/position.hpp"

namespace ferz {

/// A labelled position. A sample file is these 32 bytes again and again, so files can be joined
/// and appended to.
struct Sample {
    Bitboard occupied = 0;
    /// The pieces on the occupied squares in order, four bits each.
    std::array<std::uint8_t, 16> pieces{};
    /// The search's score and the game's result (0, 1 or 2 half points), for the side to move.
    std::int16_t score = 0;
    std::uint8_t result = 1;
    Color side_to_move = White;
    std::uint16_t unused = 0;
    /// To the end of the game, whose samples stand together and in order.
    std::uint16_t plies_left = 0;

    static Sample of(const Position& position, Score score);
    Piece piece(int index) const {
        return static_cast<Piece>(pieces[index / 2] >> (index % 2 * 4) & 15);
    }
    Position position() const;
};

static_assert(sizeof(Sample) == 32);

/// These throw std::runtime_error that names the file. A cut-off last sample is ignored.
std::vector<Sample> read_samples(const std::vector<std::string>& paths);
void append_samples(const std::string& path, const std::vector<Sample>& samples);

std::string read_whole_file(const std::string& path);

}  // namespace ferz
