#include "ui/learn/progress_page.hpp"

#include "coach/puzzle_words.hpp"
#include "puzzles/puzzle_table.hpp"
#include "text/level_text.hpp"
#include "ui/common/character_views.hpp"
#include "ui/learn/rating_chart.hpp"
#include "ui/learn/winnings.hpp"

namespace ferz {
namespace {

std::string beaten_text(const Language& language, const Ladder& ladder) {
    return language.format("Opponents beaten: {} of {}", ladder.beaten_count(),
                           all_characters.size());
}

std::string sureness_text(const Language& language, const PlayerRating& rating) {
    const std::size_t games = rating.games().size();
    if (!is_settled(rating.current())) {
        return language.tr(
            "A first guess: it settles with games against opponents near your strength.");
    }
    return language.plural("From {0} game against the computer.",
                           "From {0} games against the computer.", games);
}

void draw_game_progress(Widgets& ui, const PlayerRating& rating) {
    const Language& language = ui.language();
    ui.section(language.tr("Your rating"));
    if (rating.games().empty()) {
        ui.text(language.tr(
            "Finish a game against the computer with no help, and your rating will appear here."));
    } else {
        const Glicko& now = rating.current();
        ui.heading(fmt::format("{} · {}", rating_text(now),
                               is_settled(now) ? level_name(language, shown_rating(now))
                                               : language.tr("provisional")));
        ui.text(sureness_text(language, rating), Tone::Muted);
        draw_rating_chart(ui, rating);
    }
    ui.caption(
        language.tr("Games with takebacks, hints, the coach's warnings, odds or a change of level "
                    "do not count."));
}

void draw_puzzle_progress(Widgets& ui, PuzzleSession& puzzles) {
    const Language& language = ui.language();
    ui.section(language.tr("Puzzles"));
    if (puzzles.book().history().size() < 2) {
        return ui.text(
            language.tr("Solve a few puzzles, and your puzzle rating will appear here."));
    }
    ui.heading(rating_text(puzzles.rating()));
    ui.text(language.format("Solved: {}", puzzles.solved_count()), Tone::Muted);
    draw_rating_chart(ui, puzzles.book());
    const std::vector<ThemeShowing> showings = puzzles.book().showings(shipped_puzzles());
    if (showings.empty()) {
        ui.caption(language.tr("No theme stands out as strong or weak yet."));
    }
    for (const ThemeShowing& showing : showings) {
        const bool is_strong = showing.surprise > 0;
        if (ui.list_row({.title = puzzle_theme_title(language, showing.theme),
                         .subtitle = is_strong ? language.tr("A strong theme")
                                               : language.tr("A theme to work on"),
                         .trailing = fmt::format("{}/{}", showing.solved, showing.tried),
                         .trailing_tone = is_strong ? Tone::Good : Tone::Warning})) {
            puzzles.open(showing.theme);
        }
    }
}

void draw_mistake_trend(Widgets& ui, const PracticeBook& book) {
    const Language& language = ui.language();
    ui.section(language.tr("Your commonest mistake"));
    const std::optional<MistakeTrend> trend = book.trend();
    if (!trend) {
        return ui.text(
            language.tr("Review eight of your games to see it, and whether it is getting rarer."));
    }
    ui.text(theme_title(language, trend->theme), Tone::Normal, Font::Bold);
    ui.text(language.plural("In your last {0} game: {1}. In as many before: {2}.",
                            "In your last {0} games: {1}. In as many before: {2}.", trend->games,
                            trend->lately, trend->before));
    if (!trend->is_clear()) {
        ui.text(language.tr("There is no clear change yet."), Tone::Muted);
    } else if (trend->lately < trend->before) {
        ui.text(language.tr("It is getting rarer."), Tone::Good);
    } else {
        ui.text(language.tr("It has come more often lately."), Tone::Muted);
    }
}

}  // namespace

void draw_rating_change(Widgets& ui, const Rater& rater, const LiveGame& game,
                        const Settings& settings) {
    const Language& language = ui.language();
    const auto& change = rater.last_change();
    if (!change || game.mode() != GameMode::Play) {
        return;
    }
    const Glicko& now = rater.rating().current();
    if (!change->has_value()) {
        if (settings.match_level && change->error() != Unrated::NotAgainstComputer) {
            ui.caption(language.tr("This game does not count toward your rating."));
        }
    } else if (!is_settled(now)) {
        ui.caption(language.format("Your provisional rating: {}", rating_text(now)));
    } else if (const std::optional<int> points = change->value()) {
        ui.caption(language.format("Your rating: {0} ({1:+})", shown_rating(now), *points));
    } else {
        ui.caption(language.format("Your rating has settled: {}", shown_rating(now)));
    }
}

void draw_progress_page(Widgets& ui, LearnTab& models) {
    const Language& language = ui.language();
    const PlayerRating& rating = models.play.rater.rating();
    Rivals& rivals = models.play.rivals;
    ui.back_heading(language.tr("Your progress"));
    ui.scroll("progress", 0, [&] {
        draw_winnings(ui, models);
        ui.section(language.tr("Your days of play"));
        draw_calendar(ui, models.today.days_played(), models.today.date());
        ui.caption(language.tr("Every day counts, and a break takes nothing away."));
        ui.section(beaten_text(language, rivals.ladder()));
        if (const auto pressed = draw_character_grid(ui, rivals.ladder(), std::nullopt)) {
            rivals.choose(*pressed);
        }
        ui.caption(language.tr("A star marks a win with no help, and a tick any other win."));
        draw_game_progress(ui, rating);
        draw_puzzle_progress(ui, models.puzzles);
        draw_mistake_trend(ui, models.mistakes.book());
        if (!rating.games().empty()) {
            ui.section(language.tr("Wins · draws · losses"));
            draw_level_scores(ui, rating);
        }
    });
}

}  // namespace ferz
