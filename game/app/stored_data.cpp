#include "app/stored_data.hpp"

namespace ferz {

StoredData::StoredData(const Path& folder, Storage& storage, Executor& executor, WallClock clock)
    : settings(folder, storage),
      autosave(folder, storage),
      repertoire(folder, storage, &executor),
      rating(folder, storage),
      ladder(folder, storage),
      lessons(folder, storage),
      calendar(folder, storage),
      practice(folder, storage),
      puzzles(folder, storage),
      exercises(folder, storage),
      days(folder, storage),
      library(executor, folder, storage, std::move(clock)),
      library_choices(folder, storage),
      guests(storage) {
    all.add(settings);
    all.add(autosave);
    all.add(repertoire);
    all.add(rating);
    all.add(ladder);
    all.add(lessons);
    all.add(calendar);
    all.add(practice);
    all.add(puzzles);
    all.add(exercises);
    all.add(days);
    all.add(library);
    all.add(library_choices);
    all.add(guests);
}

}  // namespace ferz
