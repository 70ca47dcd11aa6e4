#include "app/voice.hpp"

#include "text/spoken_move.hpp"

namespace ferz {

void Voice::speak(const std::string& text) {
    if (preferences_.settings().speak_moves && !text.empty()) {
        spoken_ += text;
        devices_.say(text, language_code(preferences_.language().id()));
    }
}

void Voice::announce(const Position& before, Move move) {
    if (before.after(move).in_check()) {
        play(Cue::Check);
    } else {
        play(before.is_capture(move) ? Cue::Capture : Cue::Move);
    }
    speak(spoken_move(preferences_.language(), before, move));
}

}  // namespace ferz
