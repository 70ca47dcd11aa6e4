#include "ui/store_text.hpp"

#include "notation/characters.hpp"
#include "text/pgn_text.hpp"

namespace ferz {

std::string describe(const Language& language, const StoreProblem& problem) {
    const std::string name = shown_file_name(problem.path);
    const std::string cause = file_error_text(problem.error_number, language);
    switch (problem.kind) {
        case StoreProblem::Kind::CannotRead:
            return language.format("Cannot read {}: {}.", name, cause);
        case StoreProblem::Kind::CannotWrite:
            return language.format("Cannot save {}: {}.", name, cause);
        case StoreProblem::Kind::SetAside:
            return language.format("The file {} was damaged. It has been set aside as {}.", name,
                                   single_spaced(problem.moved_to));
        default:
            return language.format(
                "The file {} comes from a newer version of Ferz, and has been left untouched.",
                name);
    }
}

std::string describe(const Language& language, std::span<const StoreProblem> problems) {
    std::string text = problems.empty() ? "" : describe(language, problems.front());
    if (problems.size() > 1) {
        text += ' ' + language.plural("{} more file has a problem.", "{} more files have problems.",
                                      problems.size() - 1);
    }
    return text;
}

void warn_of(App& app, const std::vector<StoreProblem>& problems) {
    if (!problems.empty()) {
        app.notify({describe(app.language(), problems), Tone::Warning});
    }
}

std::string shown_file_name(const std::string& path) {
    return single_spaced(path.substr(path.rfind('/') + 1));
}

}  // namespace ferz
