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

    /// Takes another's play for that of the opponents.
    void meet(const Career& opponents) {
        for (std::size_t game = 0; game < games.size(); ++game) {
            ReviewedPlay& own = games[game].review.value();
            own.opponents_faults = opponents.games[game].review.value().faults;
            own.opponents_errors = opponents.games[game].review.value().errors_by_phase;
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
        const FindingWords words =
            finding_words(Language(language), report_on(games), found<Kind>().value());
        return words.title + ". " + words.text;
    }

    std::vector<PlayedGame> games;
};

/// How many times more often than other people a player goes wrong in each way.
struct Leanings {
    double forks = 1;
    double endings = 1;
    double flags = 1;
    double time_trouble = 1;
    double hurry = 1;
};

/// Plays by lot as the norms say that people do, with good days and bad ones.
class PlayerByLot {
public:
    PlayerByLot(unsigned seed, Leanings leanings) : random_(seed), leanings_(leanings) {
        std::vector<double> shares;
        double unexplained = 1;
        for (int index = 0; index < theme_count; ++index) {
            const auto theme = static_cast<Theme>(index);
            const double share = norms_.of(norm::cost_of(theme));
            unexplained -= share;
            shares.push_back(share * (theme == Theme::Fork ? leanings.forks : 1));
        }
        shares.push_back(std::max(unexplained, 0.0));
        themes_ = {shares.begin(), shares.end()};
    }

    Career career(int games) {
        Career career;
        for (int number = 0; number < games; ++number) {
            const PlayerResult decided = happens(0.5) ? PlayerResult::Win : PlayerResult::Loss;
            PlayedGame game{colors[up_to(2)],
                            happens(0.05) ? PlayerResult::Draw : decided,
                            std::to_string(std::min(up_to(8), up_to(8))),
                            std::to_string(1000 + number),
                            play(),
                            {GameSpeed::Rapid}};
            game.time.ended_on_time =
                happens(norms_.of(norm::losses_on_time(game.time)) * leanings_.flags);
            career.games.push_back(std::move(game));
        }
        return career;
    }

private:
    int up_to(unsigned bound) { return static_cast<int>(random_() % bound); }
    bool happens(double chance) { return up_to(10'000) < chance * 10'000; }

    ReviewedPlay play() {
        ReviewedPlay play{.accuracy = 50.0 + up_to(45)};
        const double form = 0.5 + up_to(100) / 100.0;
        const int moves = 15 + up_to(35);
        const int trouble = happens(0.4) ? 20 + up_to(15) : moves;
        const auto against_calm = [&](std::string_view figure) {
            return norms_.of(figure) / norms_.of(norm::unhurried);
        };
        for (int move = 0; move < moves; ++move) {
            const PlayPhase phase = game_phases[move < 10 ? 0 : (move < 30 ? 1 : 2)];
            const bool is_short = move >= trouble;
            const bool is_hurried = move >= 10 && !is_short && happens(0.3);
            const bool errs = happens(
                form * norms_.of(norm::errors_in(phase)) *
                (phase == PlayPhase::Ending ? leanings_.endings : 1) *
                (is_short ? against_calm(norm::short_of_time) * leanings_.time_trouble : 1) *
                (is_hurried ? against_calm(norm::hurried) * leanings_.hurry : 1));
            const ErrorRate one{1, errs ? 1 : 0};
            play.errors_by_phase[static_cast<std::size_t>(phase)].add(one);
            (is_short ? play.short_of_time : play.with_time).add(move >= 10 ? one : ErrorRate{});
            play.hurried.add(is_hurried ? one : ErrorRate{});
            if (errs) {
                const int theme = themes_(random_);
                play.faults.push_back(
                    {2 * move + 1, 10.0 + std::min(up_to(50), up_to(50)), "",
                     theme < theme_count ? std::optional(static_cast<Theme>(theme)) : std::nullopt,
                     phase});
            }
        }
        return play;
    }

    std::mt19937 random_;
    Leanings leanings_;
    Norms norms_;
    std::discrete_distribution<int> themes_;
};

/// Of a hundred players with sixty games each, those whose report starts with such a weakness.
template <typename Kind>
int led_with(Leanings leanings) {
    int count = 0;
    for (unsigned seed = 0; seed < 100; ++seed) {
        Career career = PlayerByLot(seed, leanings).career(60);
        career.meet(PlayerByLot(1000 + seed, {}).career(60));
        const Finding first = findings_in(report_on(career.games), career.games).at(0);
        const bool is_other_theme =
            std::is_same_v<Kind, insight::CostlyTheme> && first.remedy != Theme::Fork;
        count += std::holds_alternative<Kind>(first.what) && first.comparison.stands_out &&
                         !is_other_theme
                     ? 1
                     : 0;
    }
    return count;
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
            "To work on: fork. This went wrong 8 times in 4 games. It accounts for 47% of the "
            "winning chances that you lost. For players rated about 1200 it is "));
    CHECK_THAT(told<insight::CostlyTheme>(),
               ContainsSubstring("Chances given to your opponent: 4. Your own chances missed: 4."));
}

TEST_CASE("A planted weakness is the first finding for eight players in ten") {
    CHECK(led_with<insight::CostlyTheme>({.forks = 5}) >= 80);
    CHECK(led_with<insight::WeakestPhase>({.endings = 3}) >= 80);
    CHECK(led_with<insight::TimeLosses>({.flags = 6}) >= 80);
    CHECK(led_with<insight::TimeTrouble>({.time_trouble = 3}) >= 80);
    CHECK(led_with<insight::Hurry>({.hurry = 4}) >= 80);
}

TEST_CASE("A pattern of any kind is claimed of at most one in ten ordinary players") {
    constexpr unsigned players = 200;
    const int games = GENERATE(30, 120);
    unsigned claimed = 0;
    for (unsigned seed = 0; seed < players; ++seed) {
        Career career = PlayerByLot(seed, {}).career(games);
        career.meet(PlayerByLot(1000 + seed, {}).career(games));
        const std::vector<Finding> findings = findings_in(report_on(career.games), career.games);
        if (std::ranges::any_of(findings, &Comparison::stands_out, &Finding::comparison)) {
            ++claimed;
        } else {
            REQUIRE(std::holds_alternative<insight::LikeOthers>(findings.at(0).what));
        }
    }
    CHECK(claimed <= players / 10);
}

TEST_CASE("What a player's opponents do as often does not set the player apart") {
    Career career = PlayerByLot(1, {.forks = 6, .endings = 3}).career(60);
    REQUIRE(career.found<insight::CostlyTheme>().value().comparison.stands_out);
    REQUIRE(career.found<insight::WeakestPhase>());
    career.meet(Career(career));
    CHECK_FALSE(career.found<insight::CostlyTheme>().value().comparison.stands_out);
    CHECK_FALSE(career.found<insight::WeakestPhase>());
}

TEST_CASE("A weak phase leads to what costs most in it, and a change over time is found") {
    Career career = PlayerByLot(1, {.endings = 4}).career(60);
    for (std::size_t game = 0; game < career.games.size(); ++game) {
        ReviewedPlay& play = career.games[game].review.value();
        play.accuracy += game < 30 ? -20 : 0;
        play.faults = {{61, 30, "stalemate", Theme::Stalemate, PlayPhase::Ending},
                       {21, 50, "allows-pin", Theme::Pin}};
    }
    CHECK_THAT(career.told<insight::AccuracyTrend>(), StartsWith("You have become more accurate"));
    CHECK_THAT(career.told<insight::WeakestPhase>(),
               StartsWith("Your weakest part of the game: ending"));
    CHECK((career.found<insight::WeakestPhase>().value().remedy == Theme::Stalemate));

    for (PlayedGame& game : career.games) {
        game.when = "2026-03-01";
    }
    CHECK_FALSE(career.found<insight::AccuracyTrend>());
}

TEST_CASE_METHOD(Career, "Six losses on time among 26 are noticed, with no review") {
    play(White, "", 24, 0, 26);
    for (std::size_t game = 20; game < 30; ++game) {
        games[game].time = {.speed = GameSpeed::Blitz, .ended_on_time = true};
    }
    CHECK_THAT(told<insight::TimeLosses>(),
               StartsWith("Games lost on time. Your time ran out in 23% of the games that you lost "
                          "(6 of 26). For players rated about 1200"));
}

TEST_CASE_METHOD(Career, "Won positions that slip as often as for others are called normal") {
    const auto told_after = [&](int wins) {
        games.clear();
        play(White, "", wins, 0, 2);
        for (PlayedGame& game : games) {
            game.review = ReviewedPlay{.worst_ply_when_winning = 17};
        }
        return told<insight::WinsLetSlip>();
    };
    CHECK_THAT(told_after(9), StartsWith("Normal for your rating: won positions let slip.") &&
                                  ContainsSubstring("You let 18% of them slip."));
    CHECK_THAT(told_after(1), StartsWith("Won positions let slip."));
}

TEST_CASE_METHOD(Career, "Games saved from lost positions are told as comebacks") {
    play(White, "", 2, 1, 3);
    for (PlayedGame& game : games) {
        game.review = ReviewedPlay{.ply_when_lost = 17};
    }
    CHECK_THAT(told<insight::Comebacks>(),
               ContainsSubstring("lost position in 6 games. From there: 2 wins, 1 draw, 3 losses"));
    CHECK((found<insight::Comebacks>().value().moments ==
           std::vector<GameMoment>{{0, 17}, {1, 17}, {2, 17}}));
}

TEST_CASE_METHOD(Career, "A player's rating is that of their latest games") {
    play(White, "", 30, 0, 0);
    CHECK_FALSE(rating_shown_by(games));
    for (int game = 0; game < 30; ++game) {
        games[game].when = std::to_string(2000 + game);
        games[game].rating = game < 20 ? 900 : 1500;
    }
    games.back().rating = 2400;
    CHECK(rating_shown_by(games).value() == 1500);
    CHECK(Norms(2000).of(norm::accuracy) > Norms(1000).of(norm::accuracy));
}
