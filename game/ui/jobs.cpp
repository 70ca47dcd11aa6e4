#include "ui/jobs.hpp"

#include "text/engine_text.hpp"

namespace ferz {

void dismiss_analyst(App& app, const EngineFailure& failure) {
    const Language& language = app.language();
    // One game of Chess960 is no reason to give up an engine.
    if (failure.fault != EngineFault::NoChess960 &&
        app.settings().analyst_engine == failure.program) {
        app.settings().analyst_engine.clear();
    }
    app.notify({describe(failure, language) + ' ' + language.tr("Ferz analyses in its place."),
                Tone::Warning});
}

}  // namespace ferz
