#include "cli/insights_output.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "insights/report_text.hpp"
#include "text/date_text.hpp"
#include "text/number_text.hpp"
#include "text/opening_text.hpp"

namespace ferz {
namespace {

using ReportJson = nlohmann::ordered_json;

double to_a_tenth(double value) {
    return std::round(value * 10) / 10;
}

ReportJson with_tally(ReportJson json, const GameTally& tally) {
    json["games"] = tally.games();
    json["wins"] = tally.wins;
    json["draws"] = tally.draws;
    json["losses"] = tally.losses;
    return json;
}

ReportJson accuracy_json(const GameSample& sample) {
    return sample.games == 0 ? ReportJson() : ReportJson(to_a_tenth(sample.mean()));
}

ReportJson error_rate_json(const ErrorRate& rate) {
    return {{"moves", rate.moves}, {"mistakes", rate.errors}};
}

PlayerReport report_of(const GatheredGames& gathered) {
    return report_on(gathered.games, Norms(gathered.rating.value_or(assumed_rating)));
}

ReportJson finding_json(const PlayerReport& report, const Finding& finding,
                        const Language& language) {
    // In the order of Finding::what.
    constexpr std::array kinds{"costly-theme",  "worst-opening", "best-opening", "wins-let-slip",
                               "weaker-colour", "weakest-phase", "time-trouble", "accuracy-trend",
                               "time-losses",   "hurry",         "comebacks",    "like-others"};
    static_assert(kinds.size() == std::variant_size_v<decltype(Finding::what)>);
    const FindingWords words = finding_words(language, report, finding);
    ReportJson json{{"kind", kinds[finding.what.index()]},
                    {"title", words.title},
                    {"text", words.text},
                    {"stands_out", finding.comparison.stands_out}};
    if (const auto* costly = std::get_if<insight::CostlyTheme>(&finding.what)) {
        json["theme"] = theme_name(costly->theme);
    } else if (const auto* weakest = std::get_if<insight::WeakestPhase>(&finding.what)) {
        json["phase"] = phase_name(weakest->phase);
    }
    return json;
}

/// Where to look, for the first few of a finding's games.
std::string example_lines(const Finding& finding, const GatheredGames& gathered,
                          const Language& language) {
    constexpr std::size_t most_examples = 3;
    std::string lines;
    for (const GameMoment& moment :
         std::span(finding.moments).first(std::min(finding.moments.size(), most_examples))) {
        if (moment.ply == 0) {
            continue;
        }
        const int move = (gathered.first_plies[moment.game] + moment.ply + 1) / 2;
        const std::string date = date_text(language, gathered.games[moment.game].when);
        lines += fmt::format(
            "  {}{}{}\n",
            language.format("Move {} against {}", move, gathered.opponents[moment.game]),
            date.empty() ? "" : ", ", date);
    }
    return lines;
}

std::string colour_lines(const PlayerReport& report, Color side, const Language& language) {
    constexpr int most_openings = 6;
    const auto line = [&](std::string_view title, const GameTally& tally) {
        return fmt::format("{}: {} ({})\n", title, percent_text(language, tally.percent()),
                           tally_text(language, tally));
    };
    std::string lines = line(colour_played_title(language, side), report.by_colour[side]);
    int listed = 0;
    for (const OpeningTally& opening : report.openings) {
        if (opening.side == side && listed++ < most_openings) {
            lines += "  " + line(opening_family_name(language, opening.name), opening.tally);
        }
    }
    return lines;
}

std::string accuracy_lines(const PlayerReport& report, const Language& language) {
    std::string lines = accuracy_text(language, report) + '\n';
    for (const PlayPhase phase : game_phases) {
        if (const GameSample& sample = report.accuracy_by_phase[static_cast<std::size_t>(phase)];
            sample.games > 0) {
            lines += fmt::format("  {}: {}\n", phase_title(language, phase),
                                 percent_text(language, sample.mean()));
        }
    }
    return lines;
}

}  // namespace

std::string insights_json(const GatheredGames& gathered, const Language& language) {
    const PlayerReport report = report_of(gathered);
    ReportJson json = with_tally({}, report.all);
    json["by_colour"] = {{"white", with_tally({}, report.by_colour[White])},
                         {"black", with_tally({}, report.by_colour[Black])}};
    json["openings"] = ReportJson::array();
    for (const OpeningTally& opening : report.openings) {
        json["openings"].push_back(with_tally(
            {{"colour", colour_word(opening.side)}, {"name", opening.name}}, opening.tally));
    }
    json["faults"] = ReportJson::array();
    for (const auto& [motif, faults] : report.by_motif) {
        json["faults"].push_back(
            {{"motif", motif}, {"count", faults.count}, {"loss", to_a_tenth(faults.loss)}});
    }
    json["unfinished"] = gathered.unfinished;
    json["reviewed"] = report.accuracy.games;
    json["accuracy"] = {{"all", accuracy_json(report.accuracy)},
                        {"opening", accuracy_json(report.accuracy_by_phase[0])},
                        {"middlegame", accuracy_json(report.accuracy_by_phase[1])},
                        {"ending", accuracy_json(report.accuracy_by_phase[2])}};
    json["won_positions"] = with_tally({}, report.won_positions);
    json["clock"] = {{"short_of_time", error_rate_json(report.short_of_time)},
                     {"with_time", error_rate_json(report.with_time)},
                     {"hurried", error_rate_json(report.hurried)},
                     {"losses_on_time", report.losses_on_time.size()}};
    json["lost_positions"] = with_tally({}, report.lost_positions);
    json["compared_with"] = report.norms.rating();
    json["findings"] = ReportJson::array();
    for (const Finding& finding : findings_in(report, gathered.games)) {
        json["findings"].push_back(finding_json(report, finding, language));
    }
    return json_line(json);
}

std::string insights_sentences(const GatheredGames& gathered, const Language& language) {
    const PlayerReport report = report_of(gathered);
    std::string text = overall_text(language, report) + '\n';
    if (gathered.unfinished > 0) {
        text += language.format("Left out for having no result: {}.", gathered.unfinished) + '\n';
    }
    if (const std::string shortage = shortage_text(language, report); !shortage.empty()) {
        text += shortage + '\n';
    }
    if (!gathered.rating && report.accuracy.games > 0) {
        text +=
            language.format("The games give no rating, so {} is assumed. Give yours with --elo.",
                            assumed_rating) +
            '\n';
    }
    bool has_told_of_clock = false;
    for (const Finding& finding : findings_in(report, gathered.games)) {
        const FindingWords words = finding_words(language, report, finding);
        text += fmt::format("\n{}\n{}\n{}", words.title, words.text,
                            example_lines(finding, gathered, language));
        has_told_of_clock =
            has_told_of_clock || std::holds_alternative<insight::TimeTrouble>(finding.what);
    }
    for (const Color side : colors) {
        if (report.by_colour[side].games() > 0) {
            text += '\n' + colour_lines(report, side, language);
        }
    }
    if (report.accuracy.games > 0) {
        text += '\n' + accuracy_lines(report, language);
    }
    if (const std::string clock = time_trouble_text(language, report);
        !clock.empty() && !has_told_of_clock) {
        text += clock + '\n';
    }
    return text;
}

}  // namespace ferz
