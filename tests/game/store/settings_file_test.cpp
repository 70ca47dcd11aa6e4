#include "store/settings_file.hpp"

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

constexpr std::string_view settings_of_version_1 = R"(version = 1
language = 'ru'
board_theme = 'colour-blind'
notation = 'russian'
time = '15+10'
white_name = 'Иван "Грозный"'
odds = 'queen'
volume = 250
engine_thinking_ms = 500
)";

}  // namespace

TEST_CASE("Settings of version 1 are read, and written back the same") {
    const test::ScratchFolder folder;
    REQUIRE(Disk{}.replace(folder.path() + "/settings.toml", settings_of_version_1));
    const Settings settings = SettingsFile(folder.path()).load();
    CHECK(settings == Settings{.language = LanguageId::Russian,
                               .board_theme = BoardTheme::ColorBlind,
                               .letters = PieceLetters::Russian,
                               .volume = 100,
                               .time = TimeControl{15min, 10s},
                               .white_name = "Иван \"Грозный\"",
                               .odds = Odds::Queen,
                               .engine = {.thinking_time = 500ms}});

    SettingsFile elsewhere(folder.path() + "/other");
    REQUIRE(elsewhere.save({}, settings));
    CHECK(elsewhere.load() == settings);
}

TEST_CASE("Any quotation marks in a name survive in the settings") {
    const Settings settings{.white_name = GENERATE("O'Neil", "a'''b", "\"\"\"'", "\\'\t")};
    const test::ScratchFolder folder;
    REQUIRE(SettingsFile(folder.path()).save({}, settings));
    CHECK(SettingsFile(folder.path()).load() == settings);
}

TEST_CASE("Two windows keep each other's changes of settings") {
    const test::ScratchFolder folder;
    REQUIRE(SettingsFile(folder.path()).save({}, {.volume = 10}));
    REQUIRE(SettingsFile(folder.path()).save({}, {.always_queen = true}));
    CHECK(SettingsFile(folder.path()).load() == Settings{.volume = 10, .always_queen = true});
}

TEST_CASE("Damaged settings are set aside with a message, and the defaults apply") {
    const test::ScratchFolder folder;
    const std::string text =
        GENERATE("version = 1\nvolume = ", "version = 1\nvolume = 'loud'",
                 "version = 1\nappearance = 'pink'", "volume = 5", "version = 1e99", "\xFF\x01");
    REQUIRE(Disk{}.replace(folder.path() + "/settings.toml", text));
    SettingsFile file(folder.path());
    CHECK(file.load() == Settings{});
    const StoreProblem problem = file.take_problems().at(0);
    CHECK(problem.kind == StoreProblem::Kind::SetAside);
    CHECK(read_file(problem.moved_to).value() == text);
}

TEST_CASE("Settings from a later release are left untouched") {
    const test::ScratchFolder folder;
    const std::string path = folder.path() + "/settings.toml";
    const std::string text = "version = 2\nvolume = 'loud'\n";
    REQUIRE(Disk{}.replace(path, text));
    SettingsFile file(folder.path());
    file.save(file.load(), {.volume = 10});
    CHECK(file.take_problems().at(0).kind == StoreProblem::Kind::NewerVersion);
    CHECK(read_file(path).value() == text);
}
