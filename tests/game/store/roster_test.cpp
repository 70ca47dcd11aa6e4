#include <thread>

#include "assets/assets.hpp"
#include "store/backup.hpp"
#include "store/roster_file.hpp"
#include "store_helpers.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

using test::ScratchFolder;

test::Texts names_on(const Roster& roster) {
    test::Texts names;
    names.reserve(roster.people.size());
    for (const Person& person : roster.people) {
        names.push_back(roster.name_of(person, Language()) + (person.is_removed ? " (gone)" : ""));
    }
    return names;
}

test::Texts names_listed_in(const ScratchFolder& folder) {
    return names_on(RosterFile(folder.path()).roster());
}

Backup backup_made_in(const ScratchFolder& folder) {
    return read_backup(back_up(local_disk(), folder.path(), "2026-03-01 18:05:09").value(), "b.zip")
        .value();
}

void leave_on_board(const Path& folder, std::string_view moves, const char* started) {
    Autosave slot(folder);
    slot.begin(test::saved_game(moves, {}, started));
    REQUIRE(slot.flush());
}

TEST_CASE("Version 1 of the list of players is read") {
    const std::string text = local_disk().read(FERZ_SAMPLES "/players-1.toml")->value();
    const Roster roster = read_roster(text).value().value;
    CHECK(roster == Roster{{{"first", "Мама", "koala"},
                            {"0a1b2c3d", "Алёна", "panda"},
                            {"ffee0011", "Zoë \"the Rook\"", "tiger", true}},
                           "0a1b2c3d"});
    CHECK(roster.opening().name == "Алёна");
}

TEST_CASE("Every picture that a player can choose is there") {
    for (const std::string_view picture : person_pictures) {
        CHECK(asset(fmt::format("players/{}.svg", picture)).starts_with("<svg"));
    }
}

TEST_CASE("Capitals, spaces and the dots of ё do not make another player") {
    const ScratchFolder folder;
    folder.write("current.pgn", "1. e4 *");
    RosterFile file(folder.path());
    const std::string id = file.admit("Алёна  Ким");
    CHECK(file.admit(" АЛЕНА ким") == id);
    CHECK(file.admit("игрок 1") == first_person);
    CHECK(names_listed_in(folder) == test::Texts{"Player 1", "Алёна Ким"});
}

TEST_CASE("Any text is a name, and none leads out of the folder of players") {
    const ScratchFolder folder;
    folder.write("current.pgn", "1. e4 *");
    for (const std::string& name :
         test::Texts{"../../x", "CON", "%s{}##", "a\"'''\\b", "[[player]]", "first", "Player 9",
                     "李 \u2028\x7f", std::string(3000, 'w')}) {
        CAPTURE(name);
        const std::string id = RosterFile(folder.path()).admit(name);
        const RosterFile again(folder.path());
        CHECK(again.roster().with_id(id)->name == name);
        CHECK(again.folder_of(id).parent_path() == path_from(folder / "players"));
        CHECK(is_person_id(id));
    }
}

TEST_CASE("The name that a player has given up goes to a new player, and not their folder") {
    Roster roster;
    roster.welcome("Ann", "panda");
    const std::string id = roster.named("Ann")->id;
    roster.restyle(id, "Anna", "panda");
    roster.welcome("Ann", "koala");
    CHECK(roster.named("Anna")->id == id);
    CHECK(roster.named("Ann")->id != id);
    roster.restyle(id, "ANN", "panda");
    CHECK(names_on(roster) == test::Texts{"Player 1", "Anna", "Ann"});
}

TEST_CASE("Windows that start at once under new names each get a player of their own") {
    const ScratchFolder folder;
    std::array<std::string, 4> ids;
    {
        std::array<std::jthread, 4> windows;
        for (std::size_t index = 0; index < ids.size(); ++index) {
            windows.at(index) = std::jthread([&, index] {
                ids.at(index) = RosterFile(folder.path()).admit(std::string(index + 1, 'a'));
            });
        }
    }
    const Roster roster = RosterFile(folder.path()).roster();
    CHECK(roster.people.size() == ids.size());
    for (std::size_t index = 0; index < ids.size(); ++index) {
        CHECK(roster.with_id(ids.at(index))->name.size() == index + 1);
    }
}

TEST_CASE("Two windows change the list of players with no loss, and cannot empty it") {
    const ScratchFolder folder;
    RosterFile one(folder.path());
    RosterFile other(folder.path());
    one.admit("Ada");
    const std::string bo = other.admit("Bo");
    CHECK(one.admit("bo") == bo);
    other.change([bo](Roster& roster) { roster.restyle(bo, "Boris", "tiger"); });
    one.change([](Roster& roster) { roster.set_removed(first_person, true); });
    other.change([bo](Roster& roster) { roster.set_removed(bo, true); });
    CHECK(names_listed_in(folder) == test::Texts{"Ada (gone)", "Boris"});
    CHECK(RosterFile(folder.path()).roster().opening().id == bo);
}

TEST_CASE("No damage to the list hides a player's folder") {
    const ScratchFolder folder;
    RosterFile(folder.path()).admit("Ada");
    const std::string id = RosterFile(folder.path()).admit("Bo");
    folder.write("players/" + id + "/rating.txt", "ferz-rating 1\n");
    folder.write("players.toml",
                 GENERATE("", "\x01\x02", "[[player]]\nid = \"../up\"\nname = \"Bo\"\n"));
    RosterFile file(folder.path());
    CHECK(file.take_problems().size() == 1);
    CHECK(names_on(file.roster()) == test::Texts{"Player 1", "Player 2"});
    CHECK(file.admit("Bo") == id);
}

TEST_CASE("A list of players that is misspelt or from a later release is left alone") {
    const ScratchFolder folder;
    const std::string text = GENERATE("version = 2\n", "[[player]]\nname = Bo\n");
    folder.write("players.toml", text);
    CHECK(RosterFile(folder.path()).admit("Ada") != first_person);
    CHECK(folder.read("players.toml") == text);
}

TEST_CASE("A restore brings back every player's board, and loses no later player or game") {
    const ScratchFolder folder;
    RosterFile file(folder.path());
    file.admit("Ada");
    const std::string bo = file.admit("Bo");
    leave_on_board(folder.path(), "1. e4 *", "2026-03-01 10:00:00");
    leave_on_board(file.folder_of(bo), "1. d4 *", "2026-03-01 11:00:00");
    const Backup backup = backup_made_in(folder);
    file.change([bo](Roster& roster) { roster.set_removed(bo, true); });
    const std::string cy = file.admit("Cy");
    leave_on_board(file.folder_of(bo), "1. c4 *", "2026-03-02 11:00:00");

    const Restoration done =
        restore(local_disk(), folder.path(), backup, "2026-03-03 09:00:00", cy).value();
    CHECK(done.on_boards.empty());
    CHECK(names_listed_in(folder) == test::Texts{"Ada", "Bo", "Cy"});
    CHECK(test::current_moves(Autosave(folder.path())) == "1. e4 *");
    CHECK(test::current_moves(Autosave(file.folder_of(bo))) == "1. d4 *");
    const Library library(file.folder_of(bo));
    CHECK_THAT(library.as_pgn(library.list().games).value(), ContainsSubstring("1. c4"));

    const Restoration own =
        restore(local_disk(), folder.path(), backup, "2026-03-03 09:00:00", bo).value();
    CHECK(test::moves_of(to_plain_pgn(own.on_boards.at(0).game)) == "1. d4 *");
}

TEST_CASE("Two players of one name from two computers both stay in the list") {
    const ScratchFolder there;
    RosterFile(there.path()).admit("Ada");
    const ScratchFolder here;
    here.write("rating.txt", "ferz-rating 1\n");
    RosterFile(here.path()).admit("Ada");
    REQUIRE(restore(local_disk(), here.path(), backup_made_in(there), "2026-03-03 09:00:00"));
    CHECK(names_listed_in(here) == test::Texts{"Ada", "Ada 2"});
}

}  // namespace
}  // namespace ferz
