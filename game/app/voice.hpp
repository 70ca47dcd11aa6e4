#pragma once

#include <string>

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
    void speak(const std::string& text);
    /// The sound and the spoken words of a move.
    void announce(const Position& before, Move move);

private:
    Devices& devices_;
    const Preferences& preferences_;
};

}  // namespace ferz
