#include <fstream>
#include <set>

#include "company/face.hpp"
#include "notation/attempt.hpp"
#include "platform/sprites.hpp"
#include "support/chess.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

/// Each speaker's words on the page.
std::string speech_of(Sitting& sitting, std::string_view speaker) {
    std::string words;
    for (const Control& control : sitting.driver.controls()) {
        words +=
            role_name(control.role) == "speech" && control.detail == speaker ? control.label : "";
    }
    return words;
}

/// The Mouse attacks a knight, and the coach asks about it.
void let_the_coach_ask(Sitting& sitting) {
    sitting.press("I am new to chess");
    CurrentGame& game = sitting.app().game;
    for (const auto& [move, reply] : {std::pair{"g1f3", "a7a6"}, {"f3e5", "f7f6"}}) {
        game.send(command::Play{parse_attempt(move)});
        game.send(command::ComputerMove{test::move(sitting.game().position(), reply)});
    }
    sitting.driver.settle();
}

const test::TourStops company_stops({
    {"company: the coach's question", let_the_coach_ask, {}},
    {"company: a silent opponent",
     [](Sitting& s) {
         s.press("I know the moves");
         s.app().preferences.change([](Settings& settings) { settings.chatter = Chatter::None; });
         s.app().notices.close_shown();
         s.driver.settle();
     },
     {}},
    {"company: a kind word",
     [](Sitting& s) {
         let_the_coach_ask(s);
         s.app().game.send(command::Resign{White});
         s.driver.settle();
     },
     {}},
    {"company: an easier character",
     [](Sitting& s) {
         s.press("I know the moves");
         s.press("Settings");
         s.set("Level", "400");
     },
     {}},
});

}  // namespace

TEST_CASE("What a character and the coach say is speech, and one setting quiets both") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    let_the_coach_ask(sitting);
    CHECK_THAT(speech_of(sitting, "coach"), ContainsSubstring("your pieces safe?"));
    sitting.key("ctrl+n");
    sitting.press("Start the game");
    CHECK_THAT(speech_of(sitting, "mouse"), ContainsSubstring("Knock, knock"));
    for (const char* label : {"Settings", "Quiet", "Play"}) {
        sitting.press(label);
    }
    CHECK(speech_of(sitting, "mouse").empty());
    CHECK(coach_manner(sitting.settings()) == CoachManner::Silent);
    CHECK(SettingsFile(folder.path()).value().chatter == Chatter::None);
}

TEST_CASE("A beginner gets a coach who talks, and one who plays already gets little chatter") {
    const bool is_beginner = GENERATE(true, false);
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.press(is_beginner ? "I know the moves" : "I play already");
    if (!is_beginner) {
        sitting.press("Start playing");
    }
    CHECK(coach_manner(sitting.settings()) ==
          (is_beginner ? CoachManner::Talks : CoachManner::Silent));
    CHECK(sitting.settings().chatter == (is_beginner ? Chatter::Lively : Chatter::Little));
}

TEST_CASE("A celebration moves, or with reduced motion stands still, and leaves no trace") {
    const Feat feat = GENERATE(Feat::Win, Feat::Star, Feat::Lesson, Feat::Day);
    const bool is_reduced = feat == Feat::Lesson;
    const test::ScratchFolder folder;
    folder.write("settings.toml", fmt::format("version = 1\nreduced_motion = {}\n", is_reduced));
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.driver.settle();
    const auto picture_at = [&, start = sitting.driver.now()](int millis) {
        sitting.shell.refresh({start.steady + Millis(millis), start.wall});
        std::string png = sitting.shell.png_of(sitting.shell.layout().board);
        if (const std::string_view shots = environment_variable("FERZ_SHOTS"); !shots.empty()) {
            const std::string name =
                fmt::format("feat-{}-{:04}.png", static_cast<int>(feat), millis);
            std::ofstream(path_from(shots) / path_from(name), std::ios::binary) << png;
        }
        return png;
    };
    const std::string at_rest = picture_at(20);
    sitting.app().celebration.start(feat);
    const std::set<std::string> pictures{picture_at(100), picture_at(300), picture_at(800),
                                         picture_at(1450)};
    CHECK(pictures.size() == (is_reduced ? 1 : 4));
    CHECK_FALSE(pictures.contains(at_rest));
    CHECK((picture_at(1700) == at_rest));
}

TEST_CASE("Every character and the coach have five different faces") {
    Sprites sprites(Sitting::fonts().bold);
    std::vector<std::string_view> ids{coach_id};
    for (const Character& character : all_characters) {
        ids.push_back(character.id);
    }
    std::set<std::string> pictures;
    for (const std::string_view id : ids) {
        for (std::size_t mood = 0; mood < mood_names.size(); ++mood) {
            const SDL_Surface* face = sprites.picture(face_of(id, static_cast<Mood>(mood)), 32);
            REQUIRE(face != nullptr);
            pictures.emplace(static_cast<const char*>(face->pixels), face->pitch * face->h);
        }
    }
    CHECK(pictures.size() == 13 * 5);
}
