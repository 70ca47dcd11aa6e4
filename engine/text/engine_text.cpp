#include "text/engine_text.hpp"

#include <cerrno>

#include "external/installed_engines.hpp"
#include "notation/code_points.hpp"
#include "text/pgn_text.hpp"

namespace ferz {

std::string describe(const EngineFailure& failure, const Language& language) {
    const std::string title = engine_title(failure.program);
    switch (failure.fault) {
        case EngineFault::CannotStart:
            return language.format("Cannot start {}: {}.", single_spaced(failure.program),
                                   failure.error_number == ENOEXEC
                                       ? language.tr("it is not a program for this computer")
                                       : file_error_text(failure.error_number, language));
        case EngineFault::Died:
            return language.format("The engine {} closed without answering.", title);
        case EngineFault::Silent:
            return language.format("The engine {} does not answer.", title);
        case EngineFault::Flooded:
            return language.format("The engine {} writes without end.", title);
        case EngineFault::IllegalMove:
            return language.format("The engine {} played “{}”, which is not a legal move.", title,
                                   failure.move);
        case EngineFault::Cancelled:
            return language.format("The engine {} was stopped.", title);
        case EngineFault::NoChess960:
            break;
    }
    return language.format("The engine {} does not play Chess960.", title);
}

}  // namespace ferz
