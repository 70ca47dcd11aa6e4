// Nothing that a person wrote is lost.

#include "../store/store_helpers.hpp"
#include "desk.hpp"
#include "notation/fen.hpp"

using namespace ferz;

namespace {

void let_work_end(test::Desk& desk) {
    // The analysis board's search takes seconds, and stores nothing.
    desk.app.coach.evaluation.switch_in_analysis(false);
    desk.wait_until([&] { return !desk.app.pulse.has_work(); });
}

void answer_chooser(test::Desk& desk, const std::string& path) {
    desk.app.games.file_chooser.name = path;
    desk.app.games.file_chooser.accept_name();
    let_work_end(desk);
}

/// Types, and does not wait for the pause after which a comment is saved.
void type_comment(test::Desk& desk, const std::string& words) {
    desk.app.analysis.notes.open_to_type();
    desk.app.analysis.notes.paragraphs.back() += words;
    desk.app.analysis.notes.note_typing();
}

void open_in_picker(test::Desk& desk, const std::string& path) {
    desk.app.games.picker.load({path, {}});
    let_work_end(desk);
}

const std::vector<GameSummary>& listed_games(test::Desk& desk) {
    desk.app.navigator.show(Tab::Games);
    let_work_end(desk);
    return desk.app.games.library.list().games();
}

void copy_release(const test::ScratchFolder& folder, const std::string& release) {
    std::filesystem::copy(Path(FERZ_SAMPLES) / release, folder.path(),
                          std::filesystem::copy_options::recursive);
}

void restore_into(test::Desk& desk, const test::ScratchFolder& original) {
    const test::ScratchFolder stick;
    {
        test::Desk there(original);
        there.app.games.backups.back_up();
        answer_chooser(there, stick / "backup.zip");
    }
    desk.app.games.backups.ask_for_backup();
    answer_chooser(desk, stick / "backup.zip");
    desk.app.notices.act_on_shown();
    let_work_end(desk);
    CHECK_THAT(desk.notice(), ContainsSubstring("before-restore"));
    desk.app.notices.close_shown();
}

/// A release's folder as it is, or an empty one into which its backup is restored. A second player
/// may have played there first, and then it is they who make the backup.
struct OpenedRelease {
    OpenedRelease(const std::string& release, bool is_restored, bool is_shared) {
        copy_release(original, release);
        if (is_shared) {
            test::Desk(original, {.versus = Versus::Human, .player = "Bo"}).play("h2h4");
        }
        desk.emplace(is_restored ? empty : original,
                     is_shared ? Launch{.player = "Player 1"} : Launch{});
        if (desk->notice() == "Hello, Player 1!") {
            desk->app.notices.close_shown();
        }
        if (is_restored) {
            restore_into(*desk, original);
        }
        if (is_shared) {
            CHECK(test::Desk(is_restored ? empty : original, {.player = "Bo"}).plies() == 1);
        }
    }

    test::ScratchFolder original;
    test::ScratchFolder empty;
    std::optional<test::Desk> desk;
};

std::string text_of_listed(test::Desk& desk, const std::string& words) {
    const std::vector<GameSummary>& games = listed_games(desk);
    return to_pgn(desk.app.games.library.files()
                      .read(games.at(filter_games(games, {.text = words}).at(0)))
                      .value());
}

}  // namespace

TEST_CASE("The first release's data folder opens whole, and so does a backup of it") {
    const bool is_shared = GENERATE(false, true);
    OpenedRelease opened("first-release", GENERATE(false, true), is_shared);
    test::Desk& desk = *opened.desk;
    CHECK(desk.notice().empty());
    CHECK(listed_games(desk).size() == 6);
    CHECK(desk.notice().empty());
    CHECK(desk.app.play.rater.rating().games().size() == 1);
    CHECK(desk.app.learn.school.progress().solved(*desk.app.learn.school.find("castling")) == 6);
    CHECK(desk.app.learn.mistakes.book().cards.size() == 11);
    CHECK(desk.app.learn.puzzles.solved_count() == 11);
    CHECK(desk.app.preferences.settings().appearance == Appearance::Light);
    CHECK(desk.app.play.new_game_form.usual_terms().names[Black] == "Петя");
}

TEST_CASE("The second release's data folder opens whole, and so does a backup of it") {
    const bool is_shared = GENERATE(false, true);
    OpenedRelease opened("second-release", GENERATE(false, true), is_shared);
    test::Desk& desk = *opened.desk;
    Application& app = desk.app;
    CHECK(desk.notice().empty());
    CHECK(to_fen(desk.game().position()) ==
          "rn1qkbnr/ppp2ppp/8/4p3/4P1b1/5N2/PPP2PPP/RNBQKB1R w KQkq - 0 5");
    CHECK(desk.game().is_paused());
    const GameRecord& record = desk.game().record();
    CHECK(record.players[Black].character.value().rating == 600);
    CHECK(std::chrono::abs(record.time_left[White] - std::chrono::seconds(925)) < Millis(1000));
    CHECK(std::chrono::abs(record.time_left[Black] - std::chrono::seconds(939)) < Millis(1000));

    const std::vector<GameSummary> games = listed_games(desk);
    CHECK(desk.notice().empty());
    CHECK(games.size() == 13);
    for (const auto& [words, count] : {std::pair("Зайка", 2U),
                                       {"Acorn", 5U},
                                       {"Fernhollow Puddlewick", 1U},
                                       {"2026-11-06", 0U}}) {
        CAPTURE(words);
        CHECK(filter_games(games, {.text = words}).size() == count);
    }
    for (const char* written : {"Bc4", "looks at f7.", "Слон смотрит", "Ng5", "Sharp:"}) {
        CHECK_THAT(text_of_listed(desk, "Kitchen"), ContainsSubstring(written));
    }
    CHECK_THAT(text_of_listed(desk, "Goat"), ContainsSubstring("(5. a3"));
    std::string scores;
    for (const LevelTally& tally : app.games.library.survey().levels) {
        scores += fmt::format("{}: +{} -{}. ", tally.lowest, tally.won, tally.lost);
    }
    CHECK(scores == "200: +1 -0. 400: +1 -0. 1000: +0 -1. ");
    std::map<Outcome, int> outcomes;
    for (const GameSummary& game : games) {
        outcomes[outcome_of(game)] += game.player && game.counts() ? 1 : 0;
    }
    CHECK(std::array{outcomes[Outcome::Won], outcomes[Outcome::Drawn], outcomes[Outcome::Lost]} ==
          std::array{5, 2, 2});
    CHECK(app.games.library.survey().names.at(0) == NameInGames{"Tilda Quillfeather", 6, true});

    CHECK(app.play.rater.rating().games().size() == 2);
    CHECK(std::abs(app.play.rater.rating().current().rating - 600) <= 50);
    const std::vector<LadderGame>& ladder = app.play.rivals.ladder().games();
    CHECK(std::ranges::count(ladder, PlayerResult::Win, &LadderGame::result) == 2);
    CHECK(std::ranges::count(ladder, true, &LadderGame::had_help) == 1);
    const PuzzleBook& puzzles = app.learn.data.puzzles.value();
    CHECK(std::lround(puzzles.rating().rating) == 906);
    CHECK(puzzles.best_sprint() == 2);
    CHECK(app.learn.puzzles.solved_count() == 5);
    const LessonProgress& lessons = app.learn.school.progress();
    CHECK(lessons.is_finished(*app.learn.school.find("board")));
    CHECK(lessons.solved(*app.learn.school.find("setup")) == 1);
    CHECK(lessons.value().at("coordinates-record") == 4);
    CHECK(app.learn.mistakes.due().size() == 4);
    CHECK(app.learn.mistakes.book().games.size() == 2);
    CHECK(app.learn.data.days.value().day == "2027-01-02");
    CHECK(app.repertoire.shelf.listed().size() == 4);
    CHECK(app.repertoire.shelf.due_count() == 6);

    const Settings& settings = app.preferences.settings();
    CHECK(settings.rating == 600);
    CHECK(settings.appearance == Appearance::Light);
    CHECK(settings.board_theme == BoardTheme::Meadow);
    CHECK(settings.volume == 40);
    CHECK_FALSE(settings.human_pause);
    CHECK_FALSE(settings.coach_mode);
    CHECK(app.play.new_game_form.usual_terms().names[White] == "Зайка Ёлкина");
}

TEST_CASE("A restore leaves the game that was on the board in the library") {
    const test::ScratchFolder original;
    copy_release(original, "second-release");
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.play("h2h4");
    restore_into(desk, original);
    CHECK(listed_games(desk).size() == 14);
    CHECK_THAT(test::shown_text(folder), ContainsSubstring("1. h4"));
}

TEST_CASE("A backup from before a second player joined is restored to the first, and says so") {
    const test::ScratchFolder original;
    copy_release(original, "second-release");
    original.write("old.zip",
                   back_up(local_disk(), original.path(), "2026-03-01 18:05:09").value());
    const test::ScratchFolder folder;
    RosterFile(folder.path()).admit("Ada");
    test::Desk desk(folder, {.versus = Versus::Human, .player = "Bo"});
    desk.play("h2h4");
    desk.app.games.backups.open(original / "old.zip");
    let_work_end(desk);
    CHECK(desk.notice().ends_with("that day: Ada."));
    desk.app.notices.act_on_shown();
    let_work_end(desk);
    CHECK(desk.plies() == 1);
    CHECK(listed_games(desk).empty());
    test::Desk first(folder, {.player = "Ada"});
    CHECK(first.plies() == 8);
    CHECK(listed_games(first).size() == 13);
}

TEST_CASE("A comment that is being typed is saved before another game takes the board") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    desk.app.game.open_board(GameTree(), White);
    desk.play("e2e4");
    type_comment(desk, "quick");
    desk.app.game.open_board(GameTree(), White);
    CHECK(test::library_moves(folder) == test::Texts{"1. e4 {quick} *"});
}

TEST_CASE("An edited chapter comes back, is filed once, and updates only its own place") {
    const test::ScratchFolder folder;
    folder.write("study.pgn", test::look_alike("study-same-main-line.pgn"));
    test::Desk desk(folder);
    GamePicker& picker = desk.app.games.picker;
    open_in_picker(desk, folder / "study.pgn");
    for (const char* words : {"one", "two"}) {
        picker.pick(1);
        let_work_end(desk);
        type_comment(desk, words);
        picker.step(1);
        let_work_end(desk);
    }
    picker.step(-1);
    CHECK(desk.game().tree().annotation(GameTree::root).comment == "onetwo");
    CHECK(folder.names_in("games").size() == 1);

    desk.app.games.files.save_game();
    answer_chooser(desk, folder / "study.pgn");
    REQUIRE(desk.app.games.saver.answers().front() == SaveMode::Update);
    desk.app.games.saver.answer(SaveMode::Update);
    let_work_end(desk);
    const std::string study = folder.read("study.pgn");
    CHECK(study.find("PLANS-TEXT") < study.find("onetwo"));
    CHECK(list_games({{}, study}).games.size() == 3);
}

TEST_CASE("An analysis is not taken for a like one in the file that it is saved to") {
    const test::ScratchFolder folder;
    folder.write("mine.pgn", "1. e4 e5 {keep} *\n\n");
    test::Desk desk(folder);
    desk.app.game.open_board(GameTree(), White);
    desk.play("e2e4 e7e5");
    desk.app.games.files.save_game();
    answer_chooser(desk, folder / "mine.pgn");
    CHECK(desk.app.games.saver.answers() == std::vector{SaveMode::Add, SaveMode::Replace});
}

TEST_CASE("Games that were reviewed before the name was claimed become exercises") {
    const test::ScratchFolder folder;
    folder.write("games/club.pgn", test::site_game("Ada", "Bo", 1, "1. f3 e5 2. g4 Qh4# 0-1"));
    test::Desk desk(folder);
    desk.app.games.review_all.start();
    desk.wait_until([&] { return !desk.app.games.review_all.is_on(); });
    let_work_end(desk);
    CHECK(desk.app.learn.mistakes.due().empty());
    desk.app.games.importer.set_name("Ada", true);
    let_work_end(desk);
    CHECK(std::ranges::count(desk.app.learn.mistakes.due(), Move(G2, G4), &MistakeCard::played) ==
          1);
}

TEST_CASE("A repertoire keeps a dubious gambit, and says what it left out") {
    const test::ScratchFolder folder;
    folder.write(
        "lines.pgn",
        "1. e4 e5 (1... c5 2. d4 (2. Ke2?) cxd4 3. c3?!) 2. f4?! * 1. e4 e5 2. f4 d5 3. exd5 *");
    test::Desk desk(folder);
    desk.app.repertoire.shelf.ask_for_file();
    answer_chooser(desk, folder / "lines.pgn");
    CHECK(desk.app.repertoire.shelf.due_count() == 2);
    CHECK_THAT(desk.notice(),
               ContainsSubstring("2 lines were added") && ContainsSubstring("1 move of yours"));
}

TEST_CASE("A few games that were chosen for review do not become all of them at a restart") {
    const test::ScratchFolder folder;
    folder.write("games/two.pgn", "1. f3 e5 2. g4 Qh4# 0-1\n\n1. f4 e6 2. g4 Qh4# 0-1\n");
    {
        test::Desk desk(folder);
        ReviewAll& review = desk.app.games.review_all;
        desk.app.games.library.refresh();
        desk.wait_until([&] { return review.left() == 2; });
        review.start_latest(1);
        CHECK(review.is_on());
        SECTION("The window closes at once") {}
        SECTION("The review comes to its end") {
            desk.wait_until([&] { return !review.is_on(); });
            CHECK(filter_games(Library(folder.path()).list().games, {.reviewed = true}).size() ==
                  1);
        }
        desk.app.close();
    }
    CHECK_FALSE(test::Desk(folder).app.games.review_all.is_on());
}

TEST_CASE("Closing the window keeps a chapter's new name, and the answers in half a line") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    RepertoireModels& models = desk.app.repertoire;
    const Move first(E2, E4);
    const RepertoireLine line{White, Position::start(), {first, Move(E7, E5), Move(G1, F3)}};
    models.shelf.add({chapter_of(line)});

    models.chapter.open(models.shelf.listed().front());
    models.chapter.name = "My king's pawn";
    desk.app.close();
    CHECK(RepertoireStore(folder.path()).value().chapters().at(0)->name() == "My king's pawn");

    models.shelf.drill(line);
    models.drill.advance();
    desk.play("e2e4");
    desk.app.close();
    CHECK(RepertoireStore(folder.path()).value().memory_of(line.start.key(), first) != nullptr);
}

TEST_CASE("Quitting on a full disk asks first, and names what is unsaved") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.is_disk_full = true;
    desk.play("e2e4");
    desk.app.ask_to_quit();
    CHECK_FALSE(desk.app.wants_to_quit());
    CHECK_THAT(desk.notice(), ContainsSubstring("your game"));
    SECTION("The player quits all the same") {
        desk.app.notices.act_on_shown();
    }
    SECTION("The player frees the disk") {
        desk.is_disk_full = false;
        desk.app.ask_to_quit();
        CHECK_THAT(folder.read("current.pgn"), ContainsSubstring("1. e4"));
    }
    CHECK(desk.app.wants_to_quit());
}
