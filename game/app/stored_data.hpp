#pragma once

#include "store/autosave.hpp"
#include "store/calendar_file.hpp"
#include "store/day_book.hpp"
#include "store/exercise_file.hpp"
#include "store/guest_folders.hpp"
#include "store/ladder_file.hpp"
#include "store/lesson_progress.hpp"
#include "store/library_choices.hpp"
#include "store/library_store.hpp"
#include "store/practice_store.hpp"
#include "store/puzzle_file.hpp"
#include "store/rating_file.hpp"
#include "store/repertoire_store.hpp"
#include "store/settings_file.hpp"
#include "store/stores.hpp"

namespace ferz {

/// Every store in one player's folder. A new one is a member here and a line in the constructor.
struct StoredData {
    StoredData(const Path& folder, Storage& storage, Executor& executor, WallClock clock);

    SettingsFile settings;
    Autosave autosave;
    RepertoireStore repertoire;
    RatingFile rating;
    LadderFile ladder;
    LessonProgress lessons;
    CalendarFile calendar;
    PracticeStore practice;
    PuzzleFile puzzles;
    ExerciseFile exercises;
    DayBook days;
    LibraryStore library;
    LibraryChoicesFile library_choices;
    GuestFolders guests;
    Stores all;
};

}  // namespace ferz
