#pragma once

#include <string>

#include <utility>
#include "app/devices.hpp"
#include "app/preferences.hpp"
#include "rules/position.hpp"

namespace ferz {

/// Sounds and speech, as far as the player wants them.
class Voice {
public:
    Voice(Devices& devices, const Preferences& preferences)
        : devices_(devices), preferences_(preferences) {}

    void play(Cue cue) { devices_.play(cue, preferences_.settings().volume); }
    bool can_speak() const { return devices_.can_speak(); }
    bool is_speaking_on() const { return can_speak() && preferences_.settings().speak_moves; }
    void speak(const std::string& text);
    void hush() { devices_.hush(); }

    /// What was spoken since the last call, so that a reader of the page need not repeat it.
    std::string take_spoken() { return std::exchange(spoken_, {}); }
    /// The sound and the spoken words of a move.
    void announce(const Position& before, Move move);

private:
    Devices& devices_;
    const Preferences& preferences_;
    std::string spoken_;
};

}  // namespace ferz
