// Several players on one computer.

#include <filesystem>
#include <map>

#include "../store/store_helpers.hpp"
#include "desk.hpp"

using namespace ferz;

namespace {

Launch launch_of(const std::string& name) {
    return {.versus = Versus::Human, .player = name};
}

/// The content of every file, by its path within the folder.
std::map<std::string, std::string> files_under(const Path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[text_of(entry.path().lexically_relative(folder))] =
                local_disk().read(entry.path()).value().value();
        }
    }
    return files;
}

/// Of the files that hold these words, how many are the first player's and how many are not.
std::array<int, 2> files_holding(const test::ScratchFolder& folder, std::string_view words) {
    std::array<int, 2> counts{};
    for (const auto& [name, content] : files_under(folder.path())) {
        counts.at(name.starts_with("players/") ? 1 : 0) +=
            int{content.find(words) != std::string::npos};
    }
    return counts;
}

void ask_to_play_as(test::Desk& desk, const std::string& name) {
    desk.app.household.play_as(desk.app.household.add(name).value());
    desk.wait(Millis(10));
}

}  // namespace

TEST_CASE("A lone player's folder gets no list of players") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.play("e2e4");
    CHECK(desk.app.close().empty());
    CHECK(desk.app.household.is_alone());
    CHECK(desk.notice().empty());
    CHECK_FALSE(local_disk().exists(path_from(folder / "players.toml")));
}

TEST_CASE("Nothing crosses between two players in two windows") {
    const test::ScratchFolder folder;
    {
        test::Desk ada(folder, launch_of("Ada"));
        test::Desk bo(folder, launch_of("Bo"));
        ada.play("f2f3 e7e5");
        bo.play("h2h4");
        ada.play("g2g4 d8h4");
        ada.change([](Settings& settings) { settings.appearance = Appearance::Light; });
        bo.change([](Settings& settings) { settings.volume = 10; });
        const Lesson& lesson = *bo.app.learn.school.find("board");
        bo.app.learn.school.progress().record(lesson, lesson.tasks.size());
        bo.app.play.rater.start_from(1500);
        for (int round = 0; round < 2; ++round) {
            ada.wait(2 * Stores::interval);
            bo.wait(2 * Stores::interval);
        }
        CHECK(ada.app.household.people().size() == 2);
        CHECK(ada.app.household.current().name == "Ada");
        CHECK(ada.app.preferences.settings().volume == Settings().volume);
        CHECK(bo.app.preferences.settings().appearance == Appearance::Dark);
        CHECK(ada.app.learn.school.finished_count() == 0);
        CHECK_FALSE(ada.app.play.rater.knows_player());

        FamilyProgress& family = ada.app.family;
        family.open();
        CHECK(family.lessons_finished(family.folders().front()) == 0);
        CHECK(family.lessons_finished(family.folders().back()) == 1);
    }
    CHECK(files_holding(folder, "Qh4#") == std::array{2, 0});
    CHECK(files_holding(folder, "1. h4") == std::array{0, 1});

    test::Desk next(folder);
    CHECK(next.app.household.current().name == "Bo");
    CHECK(next.plies() == 1);
    CHECK(next.app.preferences.settings().volume == 10);
    CHECK(next.app.play.rater.knows_player());
}

TEST_CASE("A second player starts afresh, and changes no file of a released data folder") {
    const test::ScratchFolder folder;
    std::filesystem::copy(Path(FERZ_SAMPLES) / GENERATE("first-release", "second-release"),
                          folder.path(), std::filesystem::copy_options::recursive);
    const auto before = files_under(folder.path());
    {
        test::Desk desk(folder, {.player = "Петя"});
        CHECK(desk.plies() == 0);
        CHECK(desk.app.play.welcome.is_asking());
        CHECK(desk.app.learn.mistakes.book().cards.empty());
        CHECK(desk.app.preferences.settings().appearance == Appearance::Dark);
        desk.play("e2e4");

        desk.app.family.open();
        desk.wait(Millis(10));
        CHECK(FamilyProgress::commonest_mistake(desk.app.family.folders().front()));
        CHECK_FALSE(FamilyProgress::commonest_mistake(desk.app.family.folders().back()));
    }
    auto after = files_under(folder.path());
    std::erase_if(after, [&](const auto& file) {
        return file.first.starts_with("players") ||
               (file.first == ".lock" && !before.contains(".lock"));
    });
    CHECK(after == before);
}

TEST_CASE("A new player gets the language of whoever added them, and no other setting") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    desk.change([](Settings& settings) {
        settings.language = LanguageId::Russian;
        settings.rating = 2000;
    });
    const Path theirs = desk.app.household.folder_of(desk.app.household.add("Петя").value());
    CHECK(SettingsFile(theirs).value() == Settings{.language = LanguageId::Russian});
    CHECK(desk.app.household.current().name == "Игрок 1");
    CHECK_FALSE(desk.app.household.add(" \t"));
}

TEST_CASE("Switching players on a full disk asks first") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, launch_of("Ada"));
    desk.app.household.add("Bo");
    desk.is_disk_full = true;
    desk.play("e2e4");
    ask_to_play_as(desk, "Bo");
    CHECK_FALSE(desk.app.successor());
    CHECK_THAT(desk.notice(), ContainsSubstring("switch") && ContainsSubstring("your game"));
    SECTION("The player switches all the same") {
        desk.app.notices.act_on_shown();
    }
    SECTION("The player frees the disk") {
        desk.is_disk_full = false;
        ask_to_play_as(desk, "Bo");
        CHECK_THAT(folder.read("current.pgn"), ContainsSubstring("1. e4"));
    }
    CHECK(desk.app.successor().value().handover.value().to.name == "Bo");
}

TEST_CASE("A player who is removed in one window plays on in their own") {
    const test::ScratchFolder folder;
    test::Desk ada(folder, launch_of("Ada"));
    test::Desk bo(folder, launch_of("Bo"));
    ada.wait(2 * Stores::interval);
    ada.app.household.remove(ada.app.household.named("Bo").value());
    bo.wait(2 * Stores::interval);
    bo.play("h2h4");
    CHECK(ada.app.household.is_alone());
    CHECK(bo.app.household.current().name == "Bo");
    CHECK(files_holding(folder, "1. h4") == std::array{0, 1});
    CHECK(test::Desk(folder).app.household.current().name == "Ada");
}
