#include "coach/lesson_text.hpp"

#include "text/setup_text.hpp"

namespace ferz {
namespace {

std::string lesson_problem_text(const LessonError& error, const Language& language) {
    switch (error.problem) {
        case LessonProblem::NotToml:
            return language.format("This is not valid TOML: {}", error.detail);
        case LessonProblem::MissingKey:
            return language.format("The key “{}” is missing.", error.detail);
        case LessonProblem::UnknownKey:
            return language.format("There is no such key as “{}”.", error.detail);
        case LessonProblem::BadValue:
            return language.format("The key “{}” cannot have this value.", error.detail);
        case LessonProblem::IllegalMove:
            return language.format("The move {} is not legal here.", error.detail);
        case LessonProblem::MoveIsNotRefused:
            return language.format("The move {} is legal, but the task needs one that is refused.",
                                   error.detail);
        case LessonProblem::RivalMove:
            return language.format("An earlier line has another move in the place of {}.",
                                   error.detail);
        case LessonProblem::GoalOutOfReach:
            return language.format("The goal “{}” does not fit this position.", error.detail);
        case LessonProblem::BadFen:
            break;
    }
    return error.fen ? describe(*error.fen, language) : "";
}

}  // namespace

const char* section_title(const Language& language, LessonSection section) {
    constexpr std::array<const char*, lesson_sections.size()> titles{
        mark_tr("The rules"),   mark_tr("Reading moves"), mark_tr("Keeping your pieces"),
        mark_tr("Giving mate"), mark_tr("Tactics"),       mark_tr("The opening"),
        mark_tr("Endings"),     mark_tr("Plans")};
    return language.tr(titles.at(static_cast<std::size_t>(section)));
}

const char* section_aim(const Language& language, LessonSection section) {
    constexpr std::array<const char*, lesson_sections.size()> aims{
        mark_tr("How the pieces move, and how a game ends."),
        mark_tr("The names of the squares, and how moves are written."),
        mark_tr("See what is attacked, and give nothing away."),
        mark_tr("Finish a won game, and know the common patterns."),
        mark_tr("The blows that win material."),
        mark_tr("Principles, traps, and what to play with each colour."),
        mark_tr("Win or hold against the computer when few pieces are left."),
        mark_tr("What to do when there is nothing to take.")};
    return language.tr(aims.at(static_cast<std::size_t>(section)));
}

std::string describe(const LessonError& error, const Language& language) {
    return fmt::format("{}:{}: {}", error.path, error.line, lesson_problem_text(error, language));
}

}  // namespace ferz
