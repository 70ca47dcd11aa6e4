#include "store/settings_file.hpp"

#include "store/store_text.hpp"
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
    REQUIRE(local_disk().replace(folder.path() + "/settings.toml", settings_of_version_1));
    const Settings settings = SettingsFile(folder.path()).value();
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
    CHECK(elsewhere.value() == settings);
}

TEST_CASE("Any quotation marks in a name survive in the settings") {
    const Settings settings{.white_name = GENERATE("O'Neil", "a'''b", "\"\"\"'", "\\'\t")};
    const test::ScratchFolder folder;
    REQUIRE(SettingsFile(folder.path()).save({}, settings));
    CHECK(SettingsFile(folder.path()).value() == settings);
}

TEST_CASE("Two windows keep each other's changes of settings") {
    const test::ScratchFolder folder;
    REQUIRE(SettingsFile(folder.path()).save({}, {.volume = 10}));
    REQUIRE(SettingsFile(folder.path()).save({}, {.always_queen = true}));
    CHECK(SettingsFile(folder.path()).value() == Settings{.volume = 10, .always_queen = true});
}

TEST_CASE("Settings are read however a person types them") {
    const auto [text, expected] = GENERATE(table<std::string, Settings>({
        {"language = \"RU\"", {.language = LanguageId::Russian}},
        {"time = \"5 + 3\"", {.time = TimeControl{5min, 3s}}},
        {"volume = 50.0", {.volume = 50}},
        {"Volume = '50%'", {.volume = 50}},
        {"always_queen = 'True' # at last", {.always_queen = true}},
        {"board_theme = 'High Contrast'\r\n", {.board_theme = BoardTheme::HighContrast}},
        {std::string("\xFF\xFEv\0o\0l\0u\0m\0"
                     "e\0=\0"
                     "5\0",
                     18),
         {.volume = 5}},
    }));
    CAPTURE(text);
    const test::ScratchFolder folder;
    folder.write("settings.toml", text);
    SettingsFile file(folder.path());
    CHECK(file.value() == expected);
    CHECK(file.take_problems().empty());
}

TEST_CASE("Settings with a capital letter, or with no version, are read whole") {
    const auto sample = [](const std::string& name) {
        return parse_settings(*local_disk().read(FERZ_SAMPLES "/cases/" + name).value()).value();
    };
    CHECK(sample("settings-capital.toml").value.board_theme == BoardTheme::Slate);
    CHECK(sample("settings-capital.toml").bad_lines.empty());
    CHECK(sample("settings-no-version.toml").value.appearance == Appearance::Light);
}

TEST_CASE("A bad line of the settings is named, and costs nothing else") {
    const std::string bad = GENERATE("volume = 'loud'", "appearance = 'pink'", "version = 1e99",
                                     "volme = 10", "Text_Size = 130");
    CAPTURE(bad);
    const test::ScratchFolder folder;
    const std::string text = "text_size = 120 # easier to read\n" + bad + "\nalways_queen = true\n";
    folder.write("settings.toml", text);
    SettingsFile file(folder.path());
    CHECK(file.value() == Settings{.text_size = 120, .always_queen = true});
    file.edit([](Settings& settings) { settings.speak_moves = true; });
    CHECK(describe(Language(), file.take_problems()) ==
          "Line 2 of settings.toml is not clear and was skipped. The rest was read.");
    CHECK(folder.read("settings.toml").starts_with(text));
    CHECK(SettingsFile(folder.path()).value().speak_moves);
}

TEST_CASE("A typing error in the settings is named, and once it is mended nothing has been lost") {
    const std::string bad = GENERATE("volume = ", "time = 5+3", "white_name = “Anna”",
                                     "text_size = 130", "what is this");
    CAPTURE(bad);
    const test::ScratchFolder folder;
    const std::string text = "text_size = 120\n" + bad + "\nalways_queen = true\n";
    folder.write("settings.toml", text);
    SettingsFile file(folder.path());
    file.edit([](Settings& settings) { settings.speak_moves = true; });
    CHECK(describe(Language(), file.take_problems())
              .starts_with("Line 2 of settings.toml has a typing error."));
    CHECK(folder.read("settings.toml") == text);

    folder.write("settings.toml", "text_size = 120\nalways_queen = true\n");
    REQUIRE(file.flush());
    Settings both{.text_size = 120, .always_queen = true};
    both.speak_moves = true;
    CHECK(SettingsFile(folder.path()).value() == both);
}

TEST_CASE("Settings that are no text at all are set aside, and the defaults apply") {
    const test::ScratchFolder folder;
    folder.write("settings.toml", "\xFF\x01");
    SettingsFile file(folder.path());
    CHECK(file.value() == Settings{});
    CHECK(local_disk().read(file.take_problems().at(0).moved_to).value() == "\xFF\x01");
}

TEST_CASE("Settings from a later release are left untouched") {
    const test::ScratchFolder folder;
    const std::string path = folder.path() + "/settings.toml";
    const std::string text = "version = 2\nvolume = 'loud'\n";
    REQUIRE(local_disk().replace(path, text));
    SettingsFile file(folder.path());
    file.save(file.value(), {.volume = 10});
    CHECK(file.take_problems().at(0).kind == StoreProblem::Kind::NewerVersion);
    CHECK(local_disk().read(path).value() == text);
}
