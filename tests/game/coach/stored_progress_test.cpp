#include <cerrno>
#include <filesystem>

#include "puzzles/puzzle_table.hpp"
#include "store/autosave.hpp"
#include "store/lesson_progress.hpp"
#include "store/library.hpp"
#include "store/practice_store.hpp"
#include "store/rating_file.hpp"
#include "store/settings_file.hpp"
#include "store/stores.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/scratch_folder.hpp"

namespace ferz {
namespace {

TEST_CASE("A lesson and a puzzle that are solved on a full disk are saved on quitting") {
    const test::ScratchFolder folder;
    bool full = true;
    test::FailingDisk disk([&](Disk::Step, const std::string&) { return full ? ENOSPC : 0; });
    LessonProgress lessons(folder.path(), disk);
    PracticeStore practice(folder.path(), disk);
    Stores stores;
    stores.add(lessons);
    stores.add(practice);
    Lesson rook;
    rook.id = "rook";
    lessons.record(rook, 2);
    practice.edit([](PracticeBook& book) { book.solved_puzzles.insert("one"); });
    CHECK(stores.finish().size() == 2);
    full = false;
    CHECK(stores.finish().empty());
    CHECK(LessonProgress(folder.path()).value() == SolvedTasks{{"rook", 2}});
    CHECK(PracticeStore(folder.path()).book().solved_puzzles.size() == 1);
}

TEST_CASE("A data folder of the first release opens whole") {
    const test::ScratchFolder folder;
    std::filesystem::copy(FERZ_STORE_SAMPLES "/first-release", folder.path(),
                          std::filesystem::copy_options::recursive);
    SettingsFile settings(folder.path());
    RatingFile rating(folder.path());
    LessonProgress lessons(folder.path());
    PracticeStore practice(folder.path());
    Autosave autosave(folder.path());
    for (Store* store : std::vector<Store*>{&settings, &rating, &lessons, &practice, &autosave}) {
        CHECK(store->flush());
        CHECK(store->take_problems().empty());
    }
    CHECK(settings.value().appearance == Appearance::Light);
    CHECK(settings.value().black_name == "Петя");
    CHECK(settings.value().time == TimeControl{Millis(300'000), Millis(3'000)});
    CHECK(settings.value().lessons_offered);
    CHECK(rating.rating().games() == std::vector{RatedGame{1798212245, 800, PlayerResult::Win}});
    CHECK(lessons.value().size() == 9);
    CHECK(lessons.value().at("castling") == 6);
    CHECK(practice.book().cards.size() == 11);
    CHECK(practice.book().games.size() == 3);
    CHECK(std::ranges::count_if(shipped_puzzles(), [&](const Puzzle& puzzle) {
              return practice.book().solved_puzzles.contains(puzzle.fen);
          }) == 11);
    REQUIRE(autosave.current() != nullptr);
    CHECK(autosave.current()->record.game_end == GameEnd{EndReason::Checkmate, White});

    const Library library(folder.path());
    const LibraryListing listing = library.list();
    CHECK(listing.problems.empty());
    CHECK(listing.games.size() == 6);
    for (const GameSummary& game : listing.games) {
        CHECK(from_stored_pgn(library.read(game).value()));
    }
}

}  // namespace
}  // namespace ferz
