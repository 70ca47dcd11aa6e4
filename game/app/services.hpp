#pragma once

#include <cstdint>
#include <random>

#include "app/celebration.hpp"
#include "app/navigator.hpp"
#include "app/notices.hpp"
#include "app/preferences.hpp"
#include "app/pulse.hpp"
#include "app/voice.hpp"
#include "system/executor.hpp"
#include "text/coach_words.hpp"

namespace ferz {

/// The few things that every model of the application uses. Pages are not given it.
struct Services {
    Pulse& pulse;
    Preferences& preferences;
    Voice& voice;
    Notices& notices;
    Celebration& celebration;
    Navigator& navigator;
    /// A series that `--seed` repeats.
    std::mt19937_64& random;
    Executor& executor;
    Devices& devices;

    const Settings& settings() const { return preferences.settings(); }
    const Language& language() const { return preferences.language(); }
    /// In the player's language and piece letters.
    CoachWords coach_words() const { return CoachWords(language(), settings().letters); }

    /// To the clipboard. `done` tells the player what was copied.
    void copy(const std::string& text, const char* done) const {
        devices.write_clipboard(text, [this, done](bool worked) {
            notices.post(
                worked ? Notice{done, Tone::Good}
                       : Notice{language().tr("The clipboard cannot be used."), Tone::Danger});
        });
    }

    /// The move, if it is lawful; otherwise the player is told and shown why not.
    std::optional<Move> lawful_move(const Position& position, MoveAttempt attempt) const {
        const auto move = try_move(position, attempt);
        if (!move) {
            notices.post(refusal_notice(language(), position, move.error()));
        }
        return move ? std::optional(*move) : std::nullopt;
    }
};

}  // namespace ferz
