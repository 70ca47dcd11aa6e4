#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace ferz {

enum class Sound { Move, Capture, Check, LowTime, GameEnd, Success, Fanfare, Sparkle };

inline constexpr std::array all_sounds{Sound::Move,    Sound::Capture, Sound::Check,
                                       Sound::LowTime, Sound::GameEnd, Sound::Success,
                                       Sound::Fanfare, Sound::Sparkle};

inline constexpr int sound_sample_rate = 44100;

/// Mono samples at `sound_sample_rate`, with headroom for two sounds to overlap.
std::vector<std::int16_t> synthesize(Sound sound);

}  // namespace ferz
