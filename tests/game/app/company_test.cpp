#include "desk.hpp"

namespace ferz {
namespace {

/// The test plays both sides: the computer's move comes before it has had an update to think in.
struct CoachedDesk : test::Desk {
    CoachedDesk(const test::ScratchFolder& folder, int rating,
                const Position& start = Position::start())
        : Desk(folder, {.position = start}) {
        change([](Settings& settings) { choose_coach_manner(settings, CoachManner::Talks); });
        app.play.rater.start_from(rating);
    }

    void exchange(const std::string& move, const std::string& reply) {
        app.game.send(command::Play{parse_attempt(move)});
        app.game.send(command::ComputerMove{test::move(game().position(), reply)});
        wait_until([this] { return !app.pulse.is_awaiting(); });
    }

    std::string coach() const { return app.coach.talk.words(); }
};

TEST_CASE("The coach asks a beginner a question before a piece is lost, and not a club player") {
    const auto [rating, question] = GENERATE(table<int, std::string>(
        {{400, "Before you move: is every one of your pieces safe?"}, {1600, ""}}));
    const test::ScratchFolder folder;
    CoachedDesk desk(folder, rating, test::position("4k3/pp3ppp/8/8/8/3N4/PP3PPP/4K3 w - - 0 30"));
    desk.exchange("d3e5", "f7f6");
    CHECK(desk.coach() == question);
    CHECK_FALSE(desk.game().record().assisted);
}

TEST_CASE("The coach asks a club player about a danger that this player has walked into") {
    const test::ScratchFolder folder;
    CoachedDesk desk(folder, 1600, test::position("4k3/pp3ppp/8/8/8/3N4/PP3PPP/4K3 w - - 0 30"));
    desk.exchange("d3b4", "h7h6");
    desk.play("b4c6");
    desk.wait_until([&] { return desk.app.coach.blunder_offer.blunder().has_value(); });
    desk.app.coach.blunder_offer.take_back();
    desk.exchange("h2h3", "a7a5");
    CHECK_THAT(desk.coach(), ContainsSubstring("every one of your pieces"));
}

TEST_CASE("The coach gives the opening's idea once") {
    const test::ScratchFolder folder;
    CoachedDesk desk(folder, 1600);
    desk.exchange("e2e4", "e7e6");
    desk.exchange("d2d4", "d7d5");
    CHECK_THAT(desk.coach(), StartsWith("French Defense. "));
    desk.exchange("b1c3", "g8f6");
    CHECK(desk.coach().empty());
    CHECK_FALSE(desk.game().record().assisted);
}

TEST_CASE("The coach praises a good move with its reason, but only if she talks") {
    const auto [manner, chatter, speaks] = GENERATE(table<CoachManner, Chatter, bool>({
        {CoachManner::Talks, Chatter::Little, true},
        {CoachManner::Warns, Chatter::Lively, false},
        {CoachManner::Talks, Chatter::None, false},
    }));
    const test::ScratchFolder folder;
    CoachedDesk desk(folder, 800, test::position("r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 30"));
    desk.change([chosen = manner, how_much = chatter](Settings& settings) {
        choose_coach_manner(settings, chosen);
        settings.chatter = how_much;
        settings.human_pause = false;
    });
    desk.play_and_wait("d5c7");
    CHECK((desk.coach().find("fork") != std::string::npos) == speaks);
}

TEST_CASE("The coach helps with the method when a won game is going nowhere") {
    const test::ScratchFolder folder;
    CoachedDesk desk(folder, 800, test::position("8/8/3k4/8/8/8/8/Q3K3 w - - 6 60"));
    desk.exchange("a1a2", "d6e5");
    CHECK(desk.coach().empty());
    desk.exchange("a2a1", "e5d5");
    CHECK_THAT(desk.coach(), ContainsSubstring("bring up your own king"));
}

TEST_CASE("A win is celebrated for a moment, and then the game is at rest") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.position = test::position("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")});
    desk.play("a1a8");
    CHECK(desk.app.celebration.frame().value().feat == Feat::Win);
    CHECK(desk.devices.cues.back() == Cue::Fanfare);
    CHECK(desk.app.pulse.next_update() <= desk.now.steady + Pulse::poll_interval);
    desk.wait(Celebration::length);
    CHECK_FALSE(desk.app.celebration.frame());
    desk.wait_until([&] { return !desk.app.pulse.has_work(); });
    CHECK(desk.app.pulse.next_update().value_or(Instant::max()) > desk.now.steady + Millis(100));
}

TEST_CASE("A loss gets a kind word and no fanfare") {
    const test::ScratchFolder folder;
    CoachedDesk desk(folder, 1600);
    desk.exchange("e2e4", "a7a6");
    desk.app.game.send(command::Resign{White});
    CHECK_THAT(desk.app.coach.talk.words_after_loss(), ContainsSubstring("a pawn in the centre"));
    CHECK_FALSE(desk.app.celebration.frame());
    CHECK(desk.devices.cues.back() == Cue::GameEnd);
}

TEST_CASE("A character is heard by one who listens, and greets a game that was left unfinished") {
    const test::ScratchFolder folder;
    folder.write("settings.toml",
                 "version = 1\nlessons_offered = true\ncharacter = 'hare'\nspeak_moves = "
                 "true\nhuman_pause = false\n");
    {
        test::Desk desk(folder);
        CHECK(desk.devices.said ==
              std::vector<std::string>{"Oh! You startled me. You are not a wolf, are you?"});
        desk.play_and_wait("e2e4");
        desk.app.close();
    }
    const test::Desk next_day(folder);
    CHECK_THAT(next_day.app.play.companion.presence().value().words,
               ContainsSubstring("I was waiting"));
}

}  // namespace
}  // namespace ferz
