#include "insights/findings.hpp"

#include <random>

#include "insights/report_text.hpp"
#include "support/catch.hpp"

using namespace ferz;

namespace {

struct Career {
    void play(Color side, const std::string& opening, int wins, int draws, int losses) {
        for (int game = 0; game < wins + draws + losses; ++game) {
            const PlayerResult not_won =
                game < wins + draws ? PlayerResult::Draw : PlayerResult::Loss;
            games.push_back({side, game < wins ? PlayerResult::Win : not_won, opening});
        }
    }

    template <typename Kind>
    std::optional<Finding> found() const {
        for (const Finding& finding : findings_in(report_on(games), games)) {
            if (std::holds_alternative<Kind>(finding.what)) {
                return finding;
            }
        }
        return std::nullopt;
    }

    template <typename Kind>
    std::string told(LanguageId language = LanguageId::English) const {
        const FindingWords words = finding_words(Language(language), found<Kind>().value());
        return words.title + ". " + words.text;
    }

    std::vector<PlayedGame> games;
};

/// A player with no pattern at all: every figure is drawn by lot.
Career career_by_lot(std::mt19937& random, int games) {
    const auto up_to = [&](unsigned bound) { return static_cast<int>(random() % bound); };
    Career career;
    for (int game = 0; game < games; ++game) {
        ReviewedPlay play{.accuracy = 50.0 + up_to(45)};
        for (std::optional<double>& accuracy : play.accuracy_by_phase) {
            accuracy = play.accuracy - 20 + up_to(25);
        }
        for (int move = 0; move < 30; ++move) {
            (move < 8 ? play.short_of_time : play.with_time).add({1, up_to(8) == 0 ? 1 : 0});
        }
        const PlayerResult decided = up_to(2) == 0 ? PlayerResult::Win : PlayerResult::Loss;
        career.games.push_back({colors[up_to(2)], up_to(20) == 0 ? PlayerResult::Draw : decided,
                                std::to_string(std::min(up_to(8), up_to(8))),
                                std::to_string(1000 + game), play});
    }
    return career;
}

}  // namespace

TEST_CASE_METHOD(Career,
                 "The worst opening is the one that loses most points, not the lowest score") {
    play(Black, "Sicilian Defense", 5, 2, 33);
    play(Black, "French Defense", 25, 0, 15);
    play(Black, "Pirc Defense", 0, 0, 5);
    play(White, "Sicilian Defense", 10, 0, 10);
    CHECK(told<insight::WorstOpening>() ==
          "Most points lost: Sicilian Defense. As Black you score 15% in it (5 wins, 2 draws, 33 "
          "losses), and 56% in other openings. Chance would hardly make such a gap.");
    CHECK_THAT(
        told<insight::WorstOpening>(LanguageId::Russian),
        ContainsSubstring("Чёрными вы набираете здесь 15% очков (5 побед, 2 ничьи, 33 поражения)"));
    CHECK(found<insight::WorstOpening>().value().moments.size() == 40);
    CHECK_THAT(told<insight::BestOpening>(), ContainsSubstring("French Defense"));
}

TEST_CASE_METHOD(Career, "A few losses in an opening are not called a pattern") {
    play(Black, "French Defense", 12, 0, 8);
    play(Black, "Sicilian Defense", 0, 0, 4);
    CHECK_FALSE(found<insight::WorstOpening>());
    play(Black, "Sicilian Defense", 0, 0, 2);
    CHECK_THAT(told<insight::WorstOpening>(), EndsWith("that may be chance."));
}

TEST_CASE_METHOD(Career, "A colour is called weaker only on enough games") {
    play(White, "", 6, 0, 1);
    play(Black, "", 1, 0, 6);
    CHECK_FALSE(found<insight::WeakerColour>());
    CHECK_THAT(shortage_text(Language(), report_on(games)), ContainsSubstring("too few games"));
    play(White, "", 12, 0, 4);
    play(Black, "", 4, 0, 12);
    CHECK_THAT(told<insight::WeakerColour>(),
               StartsWith("You do worse as Black. You score 78% as White and 22% as Black."));
}

TEST_CASE_METHOD(Career, "Mistakes rank by their cost, and each game opens at its worst one") {
    play(White, "", 0, 0, 4);
    for (std::size_t game = 0; game < games.size(); ++game) {
        games[game].review = ReviewedPlay{
            .faults = {{5, 6, "allows-pin", Theme::Pin},
                       {7, 6, "allows-pin", Theme::Pin},
                       {9, 6, "allows-pin", Theme::Pin},
                       {11, 10, "misses-fork", Theme::Fork},
                       {13, 30.0 + static_cast<double>(game), "allows-fork", Theme::Fork},
                       {15, 7}}};
    }
    games.front().review.value().faults.push_back({21, 90, "allows-mate", Theme::Mate});
    const std::vector<Finding> findings = findings_in(report_on(games), games);
    REQUIRE(findings.size() == 2);
    CHECK((findings[0].remedy == Theme::Fork));
    CHECK((findings[0].moments == std::vector<GameMoment>{{3, 13}, {2, 13}, {1, 13}, {0, 13}}));
    CHECK((findings[1].remedy == Theme::Pin));
    CHECK_THAT(
        told<insight::CostlyTheme>(),
        StartsWith(
            "A costly mistake: fork. This went wrong 8 times in 4 games, which makes 47% of all "
            "that "
            "your mistakes cost. Chances given to your opponent: 4. Your own chances missed: 4."));
}

TEST_CASE("Real weaknesses in a phase, in time trouble and over time are found") {
    std::mt19937 random(1);
    Career career = career_by_lot(random, 60);
    for (std::size_t game = 0; game < career.games.size(); ++game) {
        ReviewedPlay& play = career.games[game].review.value();
        play.accuracy += game < 30 ? -20 : 0;
        play.accuracy_by_phase[2].value() -= 10;
        play.short_of_time.errors += 1;
        play.hurried_ply = 61;
        play.faults = {{61, 30, "stalemate", Theme::Stalemate, PlayPhase::Ending},
                       {21, 50, "allows-pin", Theme::Pin}};
    }
    CHECK_THAT(career.told<insight::AccuracyTrend>(), StartsWith("You have become more accurate"));
    CHECK_THAT(career.told<insight::WeakestPhase>(),
               StartsWith("Your weakest part of the game: ending"));
    CHECK((career.found<insight::WeakestPhase>().value().remedy == Theme::Stalemate));
    CHECK((career.found<insight::TimeTrouble>().value().remedy == Theme::Stalemate));

    for (PlayedGame& game : career.games) {
        game.when = "2026-03-01";
    }
    CHECK_FALSE(career.found<insight::AccuracyTrend>());
}

TEST_CASE("Each kind of pattern is claimed of about one in twenty players who have none, at most") {
    constexpr int players = 200;
    std::mt19937 random(2);
    const int games = GENERATE(30, 120);
    std::array<int, std::variant_size_v<decltype(Finding::what)>> claims{};
    for (int player = 0; player < players; ++player) {
        const Career career = career_by_lot(random, games);
        for (const Finding& finding : findings_in(report_on(career.games), career.games)) {
            const bool is_hedged =
                finding_words(Language(), finding).text.ends_with("may be chance.");
            claims[finding.what.index()] += is_hedged ? 0 : 1;
        }
    }
    CAPTURE(games, claims);
    CHECK(std::ranges::max(claims) <= players * 8 / 100);
}
