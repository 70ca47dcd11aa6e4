#pragma once

#include <functional>
#include <string>

#include "app/services.hpp"
#include "store/autosave.hpp"
#include "store/calendar_file.hpp"
#include "store/day_book.hpp"
#include "store/exercise_file.hpp"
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
    Stores all;
};

/// Has the stores retry what is unsaved, and tells the player how that stands.
class SaveWatch {
public:
    enum class Leaving { Quit, Switch };

    SaveWatch(const Services& services, StoredData& data, const Store& roster)
        : services_(services), data_(data), roster_(roster) {}

    void update();
    /// The lasting warning while saving fails; otherwise empty.
    std::string warning() const;
    /// A last try. Returns what could not be saved, in words.
    std::string finish();
    /// Names what is unsaved, and offers to leave all the same.
    void ask_before(Leaving how, std::function<void()> leave);

private:
    const Services& services_;
    StoredData& data_;
    const Store& roster_;
};

}  // namespace ferz
