#include "app/coach/chosen_analyst.hpp"

#include "external/installed_engines.hpp"
#include "text/engine_text.hpp"

namespace ferz {

const std::shared_ptr<GuestEngine>& ChosenAnalyst::guest() {
    if (path_ != services_.settings().analyst_engine) {
        path_ = services_.settings().analyst_engine;
        guest_ = guest_analyst(services_.executor, path_);
    }
    return guest_;
}

std::string ChosenAnalyst::name() const {
    return engine_title(services_.settings().analyst_engine);
}

void ChosenAnalyst::dismiss(const EngineFailure& failure) {
    const Language& language = services_.language();
    // One game of Chess960 is no reason to give up an engine.
    if (failure.fault != EngineFault::NoChess960 &&
        services_.settings().analyst_engine == failure.program) {
        services_.preferences.change([](Settings& settings) { settings.analyst_engine.clear(); });
    }
    services_.notices.post(
        {describe(failure, language) + ' ' + language.tr("Ferz analyses in its place."),
         Tone::Warning});
}

}  // namespace ferz
