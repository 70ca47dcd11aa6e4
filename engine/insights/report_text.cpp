#include "insights/report_text.hpp"

#include <algorithm>
#include <cmath>

#include "text/coach_words.hpp"
#include "text/opening_text.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

int whole(double value) {
    return static_cast<int>(std::lround(value));
}

std::string error_rates_text(const Language& language, const ErrorRate& hurried,
                             const ErrorRate& calm) {
    return language.format(
        "With less than a tenth of your time left, {}% of your moves were mistakes ({} of {}). "
        "With more time it was {}%.",
        whole(100 * hurried.share()), hurried.errors, hurried.moves, whole(100 * calm.share()));
}

struct FindingTeller {
    FindingWords operator()(const insight::CostlyTheme& costly) const {
        const FaultTally& faults = costly.faults;
        std::string text = language.plural(
            "This went wrong {} time {}. It accounts for {}% of the winning chances that you lost.",
            "This went wrong {} times {}. It accounts for {}% of the winning chances that you "
            "lost.",
            faults.count, language.plural("in {} game", "in {} games", faults.moments.size()),
            whole(100 * comparison.own));
        text += beside_others();
        if (faults.missed > 0 && faults.missed < faults.count) {
            text += ' ' + language.format(
                              "Chances given to your opponent: {}. Your own chances missed: {}.",
                              faults.count - faults.missed, faults.missed);
        } else if (faults.missed > 0) {
            text += ' ' +
                    std::string(language.tr("Each time the chance was yours, and you missed it."));
        }
        const char* title = theme_title(language, costly.theme);
        return {heading(title, language.sentence("To work on: {title}",
                                                 {{"title", uncapitalized(title)}})),
                text + ' ' + theme_advice(language, costly.theme)};
    }

    FindingWords operator()(const insight::WorstOpening& worst) const {
        return {language.format("Most points lost: {}",
                                opening_family_name(language, worst.opening.name)),
                opening_record(worst)};
    }

    FindingWords operator()(const insight::BestOpening& best) const {
        return {language.format("Most points gained: {}",
                                opening_family_name(language, best.opening.name)),
                opening_record(best)};
    }

    FindingWords operator()(const insight::WinsLetSlip& slips) const {
        const GameTally& won = slips.won_positions;
        const char* title = language.tr("Won positions let slip");
        return {heading(title, title),
                language.plural("You had a won position in {} game. From there: {}.",
                                "You had a won position in {} games. From there: {}.", won.games(),
                                tally_text(language, won)) +
                    ' ' +
                    language.format("You let {}% of them slip.", whole(100 * comparison.own)) +
                    beside_others() + ' ' +
                    language.tr("When you are winning, first ask what your opponent threatens.")};
    }

    FindingWords operator()(const insight::Comebacks& comebacks) const {
        const GameTally& lost = comebacks.lost_positions;
        return {
            comparison.stands_out ? language.tr("You fight back well") : language.tr("Comebacks"),
            language.plural("You had a lost position in {} game. From there: {}.",
                            "You had a lost position in {} games. From there: {}.", lost.games(),
                            tally_text(language, lost)) +
                ' ' +
                language.format("Players rated about {} save {}% of such games.", norms.rating(),
                                whole(100 * comparison.usual)) +
                if_beyond_chance()};
    }

    FindingWords operator()(const insight::TimeLosses& lost) const {
        std::string text =
            language.format("Your time ran out in {}% of the games that you lost ({} of {}).",
                            whole(100.0 * lost.on_time / lost.losses), lost.on_time, lost.losses) +
            beside_others();
        if (lost.from_sound_positions > 0) {
            text += ' ' + language.format("In {} of them you stood no worse on the board.",
                                          lost.from_sound_positions);
        }
        const char* title = language.tr("Games lost on time");
        return {heading(title, title),
                text + ' ' +
                    language.tr("Look at the clock after each of your opponent's moves, and have "
                                "half of your time left at move 20.")};
    }

    FindingWords operator()(const insight::Hurry& hurry) const {
        return {
            language.tr("You go wrong when you hurry"),
            language.format("When you moved at once with time to spare, {}% of your moves were "
                            "mistakes ({} of {}). When you took longer it was {}%.",
                            whole(100 * hurry.hurried.share()), hurry.hurried.errors,
                            hurry.hurried.moves, whole(100 * hurry.unhurried.share())) +
                rates_of_others(norm::hurried) + ' ' +
                language.tr("Before you move, ask what your opponent's last move has changed.")};
    }

    FindingWords operator()(const insight::LikeOthers& /*like*/) const {
        return {language.tr("No weakness sets you apart"),
                language.format("Where these games differ from those of other players rated about "
                                "{}, that may well be chance.",
                                norms.rating())};
    }

    FindingWords operator()(const insight::WeakerColour& weaker) const {
        return {weaker.side == White ? language.tr("You do worse as White")
                                     : language.tr("You do worse as Black"),
                language.format("You score {}% as White and {}% as Black.",
                                weaker.percent_by_colour[White], weaker.percent_by_colour[Black]) +
                    ' ' + beyond_chance()};
    }

    FindingWords operator()(const insight::WeakestPhase& weakest) const {
        return {language.sentence("Your weakest part of the game: {title}",
                                  {{"title", uncapitalized(phase_title(language, weakest.phase))}}),
                language.format("There you make {}% of your mistakes ({} of {}).",
                                whole(100 * comparison.own), weakest.errors, weakest.of_errors) +
                    beside_others()};
    }

    FindingWords operator()(const insight::TimeTrouble& trouble) const {
        return {language.tr("You go wrong in time trouble"),
                error_rates_text(language, trouble.short_of_time, trouble.with_time) +
                    rates_of_others(norm::short_of_time) + ' ' +
                    language.tr("Make the plain moves faster, to keep time for the end.")};
    }

    FindingWords operator()(const insight::AccuracyTrend& trend) const {
        return {trend.later > trend.earlier ? language.tr("You have become more accurate")
                                            : language.tr("Your later games are less accurate"),
                language.format(
                    "Your accuracy was {}% in the older games, and is {}% in the newer ones.",
                    whole(trend.earlier), whole(trend.later)) +
                    ' ' + beyond_chance()};
    }

    std::string opening_record(const insight::WorstOpening& found) const {
        const GameTally& tally = found.opening.tally;
        const std::string record = tally_text(language, tally);
        return (found.opening.side == White
                    ? language.format(
                          "As White you score {}% in it ({}), and {}% in other openings.",
                          tally.percent(), record, found.percent_otherwise)
                    : language.format(
                          "As Black you score {}% in it ({}), and {}% in other openings.",
                          tally.percent(), record, found.percent_otherwise)) +
               ' ' +
               (comparison.stands_out ? beyond_chance()
                                      : language.tr("With so few games that may be chance."));
    }

    /// What others of the rating do as often is not headed as a fault.
    std::string heading(const char* title, const std::string& as_a_fault) const {
        return is_no_worse_than_usual(comparison)
                   ? language.sentence("Normal for your rating: {title}",
                                       {{"title", uncapitalized(title)}})
                   : as_a_fault;
    }

    const char* beyond_chance() const {
        return language.tr("Chance would hardly make such a gap.");
    }

    // These start with a space, unless they are empty.
    std::string if_beyond_chance() const {
        return comparison.stands_out ? ' ' + std::string(beyond_chance()) : "";
    }

    std::string beside_others() const {
        return comparison.usual == 0
                   ? ""
                   : ' ' +
                         language.format("For players rated about {} it is {}%.", norms.rating(),
                                         whole(100 * comparison.usual)) +
                         if_beyond_chance();
    }

    std::string rates_of_others(std::string_view figure) const {
        return ' ' + language.format("For players rated about {} it is {}% and {}%.",
                                     norms.rating(), whole(100 * norms.of(figure)),
                                     whole(100 * norms.of(norm::unhurried)));
    }

    const Language& language;
    const Norms& norms;
    const Comparison& comparison;
};

}  // namespace

FindingWords finding_words(const Language& language, const PlayerReport& report,
                           const Finding& finding) {
    return std::visit(FindingTeller{language, report.norms, finding.comparison}, finding.what);
}

std::string tally_text(const Language& language, const GameTally& tally) {
    return fmt::format("{}, {}, {}", language.plural("{} win", "{} wins", tally.wins),
                       language.plural("{} draw", "{} draws", tally.draws),
                       language.plural("{} loss", "{} losses", tally.losses));
}

std::string overall_text(const Language& language, const PlayerReport& report) {
    return language.plural("In {} game you scored {}%: {}.", "In {} games you scored {}%: {}.",
                           report.all.games(), report.all.percent(),
                           tally_text(language, report.all));
}

std::string shortage_text(const Language& language, const PlayerReport& report) {
    constexpr int games_for_patterns = 20;
    if (report.all.games() < games_for_patterns) {
        return language.tr(
            "These are too few games to show a pattern, so take the figures as a first look.");
    }
    if (report.accuracy.games == 0) {
        return language.tr("Your mistakes will show here once the games are reviewed.");
    }
    return report.accuracy.games < report.all.games()
               ? language.format("Mistakes and accuracy come from the reviewed games: {} of {}.",
                                 report.accuracy.games, report.all.games())
               : "";
}

std::string accuracy_text(const Language& language, const PlayerReport& report) {
    std::string text = language.plural("In {} reviewed game your accuracy is {:.0f}%.",
                                       "In {} reviewed games your accuracy is {:.0f}%.",
                                       report.accuracy.games, report.accuracy.mean());
    // A few games say more about themselves than about their player.
    if (report.accuracy.games >= fewest_games_for_a_pattern) {
        text +=
            ' ' + language.format("For players rated about {} it is {}%.", report.norms.rating(),
                                  whole(100 * report.norms.of(norm::accuracy)));
    }
    return text;
}

std::string time_trouble_text(const Language& language, const PlayerReport& report) {
    constexpr int fewest_moves = 20;
    const bool has_enough =
        std::min(report.short_of_time.moves, report.with_time.moves) >= fewest_moves;
    return has_enough ? error_rates_text(language, report.short_of_time, report.with_time) : "";
}

const char* colour_played_title(const Language& language, Color side) {
    return side == White ? language.tr_in("report", "As White")
                         : language.tr_in("report", "As Black");
}

const char* phase_title(const Language& language, PlayPhase phase) {
    constexpr std::array titles{mark_tr_in("phase", "Opening"), mark_tr_in("phase", "Middlegame"),
                                mark_tr_in("phase", "Ending")};
    const TextInContext title = titles[static_cast<std::size_t>(phase)];
    return language.tr_in(title.context, title.english);
}

const char* speed_title(const Language& language, GameSpeed speed) {
    constexpr std::array titles{mark_tr_in("speed", "Bullet"), mark_tr_in("speed", "Blitz"),
                                mark_tr_in("speed", "Rapid"),  mark_tr_in("speed", "Classical"),
                                mark_tr_in("speed", "Daily"),  mark_tr_in("speed", "No clock")};
    const TextInContext title = titles[static_cast<std::size_t>(speed)];
    return language.tr_in(title.context, title.english);
}

}  // namespace ferz
