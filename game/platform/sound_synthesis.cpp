#include "platform/sound_synthesis.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>

namespace ferz {
namespace {

// A struck object rings as a few decaying sine waves. Wood's are inharmonic and die at once;
// a chime's are nearly harmonic and last.
struct Partial {
    double frequency_ratio;
    double amplitude;
    double decay_seconds;
};

constexpr std::array<Partial, 6> wood_partials{{{1.0, 1.0, 0.016},
                                                {1.71, 0.7, 0.012},
                                                {2.83, 0.6, 0.008},
                                                {4.37, 0.45, 0.005},
                                                {7.19, 0.3, 0.003},
                                                {11.3, 0.2, 0.0015}}};
constexpr std::array<Partial, 3> chime_partials{
    {{1.0, 1.0, 0.14}, {2.0, 0.25, 0.08}, {4.02, 0.08, 0.03}}};

struct Strike {
    std::span<const Partial> material;
    double start_seconds;
    double hertz;
    double force;
};

std::vector<Strike> strikes_of(Sound sound) {
    switch (sound) {
        case Sound::Move:
            return {{wood_partials, 0.0, 310, 1.0}};
        case Sound::Capture:
            return {{wood_partials, 0.0, 560, 0.8}, {wood_partials, 0.045, 270, 1.0}};
        case Sound::Check:
            return {{wood_partials, 0.0, 310, 1.0}, {chime_partials, 0.02, 880, 0.6}};
        case Sound::LowTime:
            return {{wood_partials, 0.0, 1100, 1.0},
                    {wood_partials, 0.13, 880, 1.0},
                    {wood_partials, 0.26, 1100, 1.0}};
        case Sound::GameEnd:
            return {{chime_partials, 0.0, 587.3, 0.8},
                    {chime_partials, 0.14, 493.9, 0.8},
                    {chime_partials, 0.28, 392.0, 1.0}};
        case Sound::Success:
            return {{chime_partials, 0.0, 659.3, 0.8}, {chime_partials, 0.09, 987.8, 1.0}};
        case Sound::Fanfare:  // Up the chord of C, and the whole chord to end.
            return {{chime_partials, 0.0, 392.0, 0.7},  {chime_partials, 0.11, 523.3, 0.7},
                    {chime_partials, 0.22, 659.3, 0.7}, {chime_partials, 0.33, 784.0, 0.8},
                    {chime_partials, 0.55, 523.3, 0.6}, {chime_partials, 0.55, 659.3, 0.6},
                    {chime_partials, 0.55, 1046.5, 0.8}};
        case Sound::Sparkle:  // A quick run up the pentatonic scale.
            return {{chime_partials, 0.0, 784.0, 0.6},   {chime_partials, 0.06, 880.0, 0.6},
                    {chime_partials, 0.12, 1046.5, 0.7}, {chime_partials, 0.18, 1174.7, 0.7},
                    {chime_partials, 0.24, 1318.5, 0.8}, {chime_partials, 0.36, 1568.0, 0.9},
                    {chime_partials, 0.36, 784.0, 0.5}};
    }
    return {};
}

void add_partial(std::vector<double>& wave, const Strike& strike, const Partial& partial) {
    constexpr double attack_seconds = 0.0006;  // An instant onset would crackle.
    constexpr double decays_until_silent = 7;
    const auto first = static_cast<std::size_t>(strike.start_seconds * sound_sample_rate);
    const auto length =
        static_cast<std::size_t>(partial.decay_seconds * decays_until_silent * sound_sample_rate);
    const double radians_per_second = 2 * std::numbers::pi * strike.hertz * partial.frequency_ratio;
    wave.resize(std::max(wave.size(), first + length));
    for (std::size_t i = 0; i < length; ++i) {
        const double time = static_cast<double>(i) / sound_sample_rate;
        const double envelope =
            std::min(time / attack_seconds, 1.0) * std::exp(-time / partial.decay_seconds);
        wave[first + i] +=
            strike.force * partial.amplitude * envelope * std::sin(radians_per_second * time);
    }
}

}  // namespace

std::vector<std::int16_t> synthesize(Sound sound) {
    std::vector<double> wave;
    for (const Strike& strike : strikes_of(sound)) {
        for (const Partial& partial : strike.material) {
            add_partial(wave, strike, partial);
        }
    }
    double peak = 0;
    for (const double value : wave) {
        peak = std::max(peak, std::abs(value));
    }
    const double scale = 0.5 * std::numeric_limits<std::int16_t>::max() / peak;
    std::vector<std::int16_t> samples(wave.size());
    std::transform(wave.begin(), wave.end(), samples.begin(),
                   [scale](double value) { return static_cast<std::int16_t>(value * scale); });
    return samples;
}

}  // namespace ferz
