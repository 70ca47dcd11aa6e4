// Which game is which.

#include "store/library_file.hpp"
#include "store/save_target.hpp"
#include "store_helpers.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"

namespace ferz {
namespace {

using test::deleted_text;
using test::library_moves;
using test::look_alike;
using test::saved_game;
using test::ScratchFolder;
using test::shown_text;
using test::Texts;

bool text_holds(std::string_view one, std::string_view other) {
    return GameContents(read_first_game(one).value())
        .holds(GameContents(read_first_game(other).value()));
}

long counted_games(const Library& library) {
    return std::ranges::count_if(library.list().games, &GameSummary::counts);
}

/// Opens a game of the library, writes at its first move and leaves it.
void comment_on_listed(const ScratchFolder& folder, const GameFilter& which,
                       const std::string& words) {
    const Library library(folder.path());
    const std::vector<GameSummary> games = library.list().games;
    const GameSummary& listed = games.at(filter_games(games, which).at(0));
    const PgnGame game = library.read(listed).value();
    SavedGame saved = from_stored_pgn(game).value_or(from_plain_pgn(game, "2026-05-05"));
    Autosave autosave(folder.path());
    autosave.begin(saved, listed);
    saved.record.tree.annotation(saved.record.tree.step(GameTree::root, 1)).comment = words;
    autosave.update(saved.record, saved.mode);
    autosave.begin({});
    REQUIRE(autosave.flush());
}

TEST_CASE("A text holds another only with all of its moves, its result and its notes") {
    for (const auto& [more, less] : {std::pair("1. e4 e5 1-0", "1. e4 *"),
                                     {"1. e4 1-0", "1. e4 *"},
                                     {"1. e4 {да, но} *", "1. e4 {да} *"},
                                     {"1. e4 (1. d4 d5) *", "1. d4 (1. e4) *"},
                                     {"1. e4! *", "1. e4 *"},
                                     {"1. e4 {[%cal Ge2e4]} *", "1. e4 *"},
                                     {"1. e4 {[%clk 0:01:00]} *", "1. e4 *"},
                                     {"[Event \"Traps\"] 1. e4 *", "1. e4 *"}}) {
        CAPTURE(more, less);
        CHECK(text_holds(more, less));
        CHECK_FALSE(text_holds(less, more));
    }
    CHECK_FALSE(text_holds("1. e4 0-1", "1. e4 1-0"));
    CHECK_FALSE(text_holds("1. e4 {нет} *", "1. e4 {да} *"));
    CHECK_FALSE(text_holds("1. e4 e5 {here} *", "1. e4 {here} e5 *"));
}

TEST_CASE("A new review holds an old one, but not what a person added to the coach's line") {
    const std::string old = "1. f3? {[%coach 2] Weak. [%coach end]} (1. e4 {[%coach line 2]} e5";
    const std::string fresh = "1. f3?! {[%coach 6] Odd. [%coach end]} (1. d4 {[%coach line 1]}) *";
    CHECK(text_holds(fresh, old + ") *"));
    CHECK_FALSE(text_holds(fresh, old + " 2. Nf3) *"));
}

TEST_CASE("An import drops no note, no chapter and no result, in either order") {
    Texts files{"plain.pgn", "annotated.pgn", "study-same-main-line.pgn", "other-result.pgn"};
    if (GENERATE(false, true)) {
        std::ranges::reverse(files);
    }
    const ScratchFolder folder;
    const Library library(folder.path());
    for (const std::string& file : files) {
        library.import_games({{}, look_alike(file)});
    }
    for (const char* written : {"TRAINER", "PLANS-TEXT", "TRAPS-TEXT", "Blitz cup"}) {
        CHECK_THAT(shown_text(folder), ContainsSubstring(written));
    }
    CHECK(library.import_games({{}, look_alike("plain.pgn")}).added == 0);
}

TEST_CASE("A game that comes again with its result, or corrected, is listed once") {
    auto [first, second] = GENERATE(std::pair("round-live.pgn", "round-final.pgn"),
                                    std::pair("feed.pgn", "feed-corrected.pgn"));
    if (GENERATE(false, true)) {
        std::swap(first, second);
    }
    const ScratchFolder folder;
    const Library library(folder.path());
    library.import_games({{}, look_alike(first)});
    library.import_games({{}, look_alike(second)});
    CHECK(library.list().games.size() == 2);
    CHECK(counted_games(library) == 2);
}

TEST_CASE("Versions of a game are all shown and count once, and a match's games count each") {
    const ScratchFolder folder;
    const Library library(folder.path());
    const auto add = [&](const char* tags, const char* moves) {
        library.import_games({{}, tags + test::site_game("A", "B", 1, moves)});
    };
    add("[Round \"1\"]", "1. e4 {mine} e5 1-0");
    add("[Round \"1\"]", "1. e4 {yours} e5 2. Nf3 1-0");
    CHECK(library.list().games.size() == 2);
    CHECK(counted_games(library) == 1);
    add("[Round \"1\"]", "1. d4 d5 1-0");
    CHECK(counted_games(library) == 2);
    add("[EndTime \"9:44:33 GMT+0000\"]", "1. c4 1-0");
    add("[EndTime \"09:44:33\"] [UTCTime \"09:40:00\"]", "1. c4 1-0");
    CHECK(library.list().games.size() == 4);
}

TEST_CASE("A copy hides only the text that it was made from") {
    const ScratchFolder folder;
    folder.write("games/club.pgn", test::site_game("A", "B", 1, "1. e4 {old} 1-0"));
    comment_on_listed(folder, {}, "mine");
    CHECK(library_moves(folder) == Texts{"1. e4 {mine} 1-0"});
    CHECK_THAT(deleted_text(folder), ContainsSubstring("{old}"));
    folder.write("games/club.pgn", test::site_game("A", "B", 1, "1. e4 {new} 1-0"));
    CHECK(library_moves(folder) == Texts{"1. e4 {mine} 1-0", "1. e4 {new} 1-0"});
}

TEST_CASE("A chapter is edited and deleted alone, though another has its main line") {
    const ScratchFolder folder;
    folder.write("games/study.pgn", look_alike("study-same-main-line.pgn"));
    comment_on_listed(folder, {.text = "Plans"}, "mine");
    const Library library(folder.path());
    const std::vector<GameSummary> games = library.list().games;
    REQUIRE(games.size() == 3);
    REQUIRE(library.remove(games.at(filter_games(games, {.text = "Plans"}).at(0))));
    CHECK(library.list().games.size() == 2);
    CHECK_THAT(shown_text(folder), ContainsSubstring("TRAPS-TEXT"));
}

TEST_CASE("One loss counts once when an older file of it is copied back, whatever its line ends") {
    const ScratchFolder folder;
    const LibraryFile lost = library_file_for(
        saved_game("1. e4 e5 0-1", {Player{}, Player{.seat = Seat::Ferz, .rating = 800}}));
    folder.write("games/" + lost.name, lost.text);
    comment_on_listed(folder, {}, "mine");
    folder.write("games/" + lost.name, lost.text + GENERATE("", "\r\n"));
    CHECK(library_moves(folder) == Texts{"1. e4 {mine} 1... e5 0-1"});
    CHECK(scores_by_level(Library(folder.path()).list().games).at(0).lost == 1);
}

TEST_CASE("A game that is opened from a saved file and lengthened is a version of the played one") {
    const ScratchFolder folder;
    Autosave autosave(folder.path());
    const SavedGame played = saved_game("1. e4 e5 0-1");
    autosave.begin(played);
    SavedGame opened = from_plain_pgn(to_plain_pgn(played), "2026-05-05");
    autosave.begin(opened, Autosave::Copy::KeptElsewhere);
    opened.record.tree.add(opened.record.tree.line_end(), Move(G1, F3));
    autosave.update(opened.record, opened.mode);
    REQUIRE(autosave.flush());
    CHECK(counted_games(Library(folder.path())) == 1);
}

TEST_CASE("A plain copy with notes does not take a played game out of the score") {
    const ScratchFolder folder;
    SavedGame game =
        saved_game("1. e4 e5 0-1", {Player{}, Player{.seat = Seat::Ferz, .rating = 800}});
    REQUIRE(put_in_library(local_disk(), folder.path(), library_file_for(game), {}));
    game.record.tree.annotation(GameTree::root).comment = "From a friend";
    folder.write("games/friend.pgn", to_pgn(to_plain_pgn(game)));
    CHECK(scores_by_level(Library(folder.path()).list().games).at(0).lost == 1);
    CHECK_THAT(shown_text(folder), ContainsSubstring("From a friend"));
}

TEST_CASE("What is cut from a game goes to deleted/, or stays in the library if it cannot") {
    const ScratchFolder folder;
    const bool is_refused = GENERATE(false, true);
    test::FailingDisk disk([&](Disk::Step, const std::string& path) {
        return is_refused && path.find("/deleted/") != std::string::npos ? EACCES : 0;
    });
    Autosave autosave(folder.path(), disk);
    autosave.begin(saved_game("1. e4 e5 2. d4 0-1"));
    REQUIRE(autosave.flush());
    for (const char* rest : {"1. e4 e5 0-1", "1. e4 0-1"}) {
        autosave.update(saved_game(rest).record, GameMode::Analysis);
        CHECK(autosave.flush().has_value() != is_refused);
    }
    CHECK_THAT(is_refused ? shown_text(folder) : deleted_text(folder), ContainsSubstring("2. d4"));
    CHECK(folder.names_in("deleted").size() == (is_refused ? 0 : 1));
}

TEST_CASE("A save updates only the game that came from that place") {
    const ScratchFolder folder;
    const Path path = folder / "study.pgn";
    folder.write("study.pgn", "1. e4 {план} *\n\n1. e4 {ловушка} *\n\n");
    std::vector<GamePlace> places{{path, list_games({path, {}}).games.at(1)}};
    CHECK_FALSE(inspect_target(local_disk(), path).value().earlier);
    for (const char* text : {"1. e4 {ловушка!} *\n\n", "1. e4 {иначе} *\n\n"}) {
        CHECK(deleted_text(folder).empty());
        const SaveTarget target = inspect_target(local_disk(), path, places).value();
        places.push_back(save_games(target, text, SaveMode::Update, folder.path()).value());
        CHECK(folder.read("study.pgn") == std::string("1. e4 {план} *\n\n") + text);
    }
    CHECK_THAT(deleted_text(folder), ContainsSubstring("ловушка!"));
    folder.write("study.pgn", "1. e4 {план} *\n\n1. e4 {чужое} *\n\n");
    CHECK_FALSE(inspect_target(local_disk(), path, places).value().earlier);
}

TEST_CASE("A save waits for a virus scanner to let the file go") {
    const ScratchFolder folder;
    int refusals = 5;
    test::FailingDisk disk([&](Disk::Step step, const std::string&) {
        return step == Disk::Step::Rename && refusals-- > 0 ? EBUSY : 0;
    });
    CHECK(save_games(inspect_target(disk, folder / "a.pgn").value(), "1. e4 *", SaveMode::Replace,
                     folder.path()));
    CHECK(folder.read("a.pgn") == "1. e4 *");
}

}  // namespace
}  // namespace ferz
