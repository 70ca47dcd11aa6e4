#include "store/store_text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <vector>

#include "notation/code_points.hpp"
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
                                   single_spaced(text_of(problem.moved_to)));
        case StoreProblem::Kind::BadLine:
            return language.format(
                "Line {1} of {0} is not clear and was skipped. The rest was read.", name,
                problem.line);
        case StoreProblem::Kind::Misspelt:
            return language.format(
                "Line {1} of {0} has a typing error. Ferz will use the file again once you correct "
                "that line. Words need quotation marks.",
                name, problem.line);
        case StoreProblem::Kind::Protected:
            return language.format("The file {} is write-protected, and has been left untouched.",
                                   name);
        case StoreProblem::Kind::Changed:
            return language.format("The file {} has changed in the meantime. Please choose again.",
                                   name);
        case StoreProblem::Kind::NoBackup:
            return language.format(
                "The file {} is no backup made by Ferz, or it is damaged. Nothing has been "
                "changed.",
                name);
        default:
            return language.format(
                "The file {} comes from a newer version of Ferz, and has been left untouched.",
                name);
    }
}

std::string describe(const Language& language, std::span<const StoreProblem> problems) {
    std::string text = problems.empty() ? "" : describe(language, problems.front());
    std::set<Path> paths;
    std::vector<long> more_lines;
    for (const StoreProblem& problem : problems) {
        if (!paths.insert(problem.path).second && problem.path == problems.front().path &&
            problem.kind == StoreProblem::Kind::BadLine) {
            more_lines.push_back(problem.line);
        }
    }
    if (!more_lines.empty()) {
        constexpr std::size_t most_named = 8;
        const std::string dots = more_lines.size() > most_named ? "…" : "";
        more_lines.resize(std::min(more_lines.size(), most_named));
        text += ' ' + language.format("Other lines that were skipped: {}.",
                                      fmt::format("{}{}", fmt::join(more_lines, ", "), dots));
    }
    if (paths.size() > 1) {
        text += ' ' + language.plural("{} more file has a problem.", "{} more files have problems.",
                                      paths.size() - 1);
    }
    return text;
}

std::string describe(const Language& language, const ReadingFault& fault) {
    const PgnError* error = std::get_if<PgnError>(&fault);
    return error != nullptr ? describe(*error, language)
                            : describe(language, std::get<StoreProblem>(fault));
}

std::string shown_file_name(const Path& path) {
    return single_spaced(text_of(path.filename()));
}

}  // namespace ferz
