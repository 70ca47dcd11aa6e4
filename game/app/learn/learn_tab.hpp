#pragma once

#include "app/learn/coordinates_game.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "app/learn/guess_session.hpp"
#include "app/learn/today.hpp"
#include "app/play/play_tab.hpp"

namespace ferz {

/// The models of the course and of practice.
struct LearnTab {
    const Services& services;
    StoredData& data;
    PlayTab& play;
    ReviewSession& review;
    RepertoireShelf& repertoire;

    School school{services, data.lessons};
    LessonSession lesson{services, school, data.days, play.new_game_form, play.rater};
    GlossaryLookup glossary{services, lesson};
    CoordinatesGame coordinates{services, data.lessons};
    SmallGameSession small_game{services, data.lessons, data.days};
    LevelCheck level_check{services, school, data.days};
    ExerciseSession exercises{services, play.rater};
    Screen puzzle_themes{};
    PuzzleSession puzzles{services, data.puzzles, data.practice, data.days, play.rater};
    Diagnosis diagnosis{services, data.library, play.rater};
    MistakePractice mistakes{services, data.practice, data.days, exercises, diagnosis};
    GuessSession guess{services, data.exercises};
    Screen progress{};
    Today today{
        services,
        {data.days, data.calendar, play.game, play.rater, school, lesson, small_game, level_check,
         mistakes, puzzles, play.rivals, play.new_game_form, review, repertoire}};
};

}  // namespace ferz
