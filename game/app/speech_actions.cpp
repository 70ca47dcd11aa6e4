#include "app/speech_actions.hpp"

#include "app/application.hpp"
#include "app/board_speech.hpp"

namespace ferz {
namespace {

void switch_speech(Application& app) {
    const Language& language = app.preferences.language();
    if (!app.voice.can_speak()) {
        app.notices.post(
            {language.tr("Install speech-dispatcher to have the moves spoken aloud.")});
        return;
    }
    // Each is heard only on its own side of the change.
    app.voice.speak(language.tr("Speech is off."));
    app.preferences.change(
        [](Settings& settings) { settings.speak_moves = !settings.speak_moves; });
    app.voice.speak(
        language.tr("Speech is on. F6 walks the panel with the arrows, and F1 lists the keys."));
}

}  // namespace

std::vector<Action> speech_actions(Application& app, const Language& language) {
    using Reading = std::function<std::string(const Language&, const BoardScene&)>;
    const auto reading = [&app](std::string_view key, const char* help, Reading read) {
        return Action{.key = key, .help = help, .run = [&app, read = std::move(read)] {
                          app.voice.speak(read(app.preferences.language(), app.scene()));
                      }};
    };
    const auto pieces_of = [](Color side) {
        return [side](const Language& words, const BoardScene& scene) {
            return read_pieces(words, scene, side);
        };
    };
    return {
        {.key = "F2",
         .help = language.tr("Speech on or off"),
         .run = [&app] { switch_speech(app); }},
        reading("F5", language.tr("Say the last move, and the marks on the board"),
                [](const Language& words, const BoardScene& scene) {
                    return read_last_move(words, scene) + ' ' + read_marks(words, scene);
                }),
        reading("F7", language.tr("Say where White's pieces stand"), pieces_of(White)),
        reading("F8", language.tr("Say where Black's pieces stand"), pieces_of(Black)),
        reading("F9", language.tr("Say the time on the clocks"), read_clocks),
    };
}

}  // namespace ferz
