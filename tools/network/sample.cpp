#include "network/sample.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace ferz {

Sample Sample::of(const Position& position, Score score) {
    Sample sample{.occupied = position.occupied(),
                  .score = static_cast<std::int16_t>(score),
                  .side_to_move = position.side_to_move()};
    int index = 0;
    for (const Square square : Squares(sample.occupied)) {
        sample.pieces[index / 2] |= position.piece_on(square) << (index % 2 * 4);
        ++index;
    }
    return sample;
}

Position Sample::position() const {
    Setup setup{.side_to_move = side_to_move};
    int index = 0;
    for (const Square square : Squares(occupied)) {
        setup.placement[square] = piece(index++);
    }
    return Position::from_setup(setup).value();
}

std::vector<Sample> read_samples(const std::vector<std::string>& paths) {
    std::vector<Sample> samples;
    for (const std::string& path : paths) {
        const std::size_t start = samples.size();
        const std::size_t added = std::filesystem::file_size(path) / sizeof(Sample);
        samples.resize(start + added);
        std::ifstream file(path, std::ios::binary);
        if (!file.read(reinterpret_cast<char*>(samples.data() + start),
                       static_cast<std::streamsize>(added * sizeof(Sample)))) {
            throw std::runtime_error("cannot read " + path);
        }
        for (std::size_t index = start; index < samples.size(); ++index) {
            const Sample& sample = samples[index];
            bool sound = count(sample.occupied) <= 32 && several(sample.occupied) &&
                         sample.result <= 2 && sample.side_to_move <= Black;
            for (int slot = 0; slot < 32; ++slot) {
                sound = sound && sample.piece(slot) < NoPiece;
            }
            if (!sound) {
                throw std::runtime_error(path + ": record " + std::to_string(index - start + 1) +
                                         " is not a sample");
            }
        }
    }
    return samples;
}

void append_samples(const std::string& path, const std::vector<Sample>& samples) {
    std::ofstream file(path, std::ios::binary | std::ios::app);
    file.write(reinterpret_cast<const char*>(samples.data()),
               static_cast<std::streamsize>(samples.size() * sizeof(Sample)));
    if (!file.flush()) {
        throw std::runtime_error("cannot write " + path);
    }
}

std::string read_whole_file(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    std::ostringstream bytes;
    if (!(bytes << file.rdbuf())) {
        throw std::runtime_error("cannot read " + path);
    }
    return bytes.str();
}

}  // namespace ferz
