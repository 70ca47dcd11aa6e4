#include "app/games/library_report.hpp"

#include <algorithm>
#include <set>

#include "notation/names.hpp"
#include "text/character_text.hpp"
#include "text/date_text.hpp"
#include "text/level_text.hpp"

namespace ferz {
namespace {

/// A mistake up to here still belongs to how the player handles the opening.
constexpr int last_ply_of_opening_play = 30;
/// The rating comes from so many of the latest games.
constexpr std::size_t games_behind_a_rating = 30;

using GameStudy = LibraryReport::Study;

struct GameFromSide {
    const GameSummary* game;
    Color side;

    std::pair<std::uint64_t, Color> key() const { return {game->digest, side}; }
};

std::vector<GameFromSide> games_in_scope(const LibraryListing& listing, const ReportScope& scope) {
    std::vector<GameFromSide> games;
    for (const GameSummary& game : listing.games) {
        const std::optional<Color> side =
            scope.name.empty() ? game.player
                               : side_of(std::array{scope.name}, game.white, game.black);
        if (side && game.counts() &&
            (!scope.is_only_for_mistakes || game.is_reviewed ||
             games.size() < games_behind_a_rating)) {
            games.push_back({&game, *side});
        }
    }
    return games;
}

std::vector<LibraryReport::Retry> retries_in(const GameTree& tree, const ReviewedPlay& play) {
    std::vector<LibraryReport::Retry> retries;
    const std::vector<NodeId> nodes = tree.path_to(tree.line_end());
    for (const PlayerFault& fault : play.faults) {
        const NodeId node = nodes[fault.ply - 1];
        const NodeId asked = tree.parent(node);
        if (fault.better) {
            retries.push_back(
                {fault, tree.position(tree.parent(asked)), tree.move(asked), tree.move(node)});
        }
    }
    return retries;
}

void study_game(LibraryReport& report, const GameFromSide& wanted, const PgnGame& game) {
    std::optional<PlayedGame> played = played_game(game, wanted.side);
    if (!played) {
        return;
    }
    GameStudy study{*std::move(played)};
    // A level of the computer is no rating of the player's.
    study.game.rating = wanted.game->computer ? 0 : study.game.rating;
    study.game.when =
        wanted.game->date.empty() ? "" : wanted.game->date + ' ' + wanted.game->started;
    if (wanted.game->is_reviewed) {
        study.game.review = annotated_play(game, wanted.side);
    }
    if (study.game.review) {
        study.retries = retries_in(game.tree, *study.game.review);
    }
    report.studies[wanted.key()] = std::make_shared<const GameStudy>(std::move(study));
}

void read_studies(LibraryReport& report, const Library& library,
                  const std::vector<GameFromSide>& games, const Watch& watch) {
    // A game of an archive cannot be read alone, so each archive is gone through once.
    std::map<std::string_view, std::map<long, GameFromSide>> packed;
    for (std::size_t index = 0; index < games.size() && !watch.stop.stop_requested(); ++index) {
        const GameFromSide& wanted = games[index];
        if (report.studies.contains(wanted.key())) {
            continue;
        }
        if (wanted.game->bytes == ByteRange{}) {
            packed[wanted.game->file].emplace(wanted.game->number, wanted);
        } else if (const ListedGame read = library.read(*wanted.game, {watch.stop})) {
            study_game(report, wanted, *read);
        }
        watch.report(static_cast<double>(index), static_cast<double>(games.size()));
    }
    for (const auto& archive : packed) {
        const std::map<long, GameFromSide>& wanted = archive.second;
        for_each_game(library.source_of(*wanted.begin()->second.game), {watch.stop},
                      [&](const RawGame& raw, const PgnResult& game) {
                          if (game && wanted.contains(raw.number)) {
                              study_game(report, wanted.at(raw.number), *game);
                          }
                          return raw.number < wanted.rbegin()->first;
                      });
    }
}

bool fault_shows(const Finding& finding, GameMoment moment, const PlayerFault& fault) {
    if (opening_in(finding) != nullptr) {
        return fault.ply <= last_ply_of_opening_play;
    }
    if (std::holds_alternative<insight::Comebacks>(finding.what) || !finding.remedy) {
        return false;
    }
    const bool is_of_theme =
        moment.ply == 0 || std::holds_alternative<insight::CostlyTheme>(finding.what);
    return is_of_theme ? fault.theme == finding.remedy : fault.ply == moment.ply;
}

std::vector<LibraryReport::RetryInGame> retries_for(const Finding& finding,
                                                    const LibraryReport& report,
                                                    const std::vector<const GameStudy*>& studies) {
    std::vector<LibraryReport::RetryInGame> retries;
    for (const GameMoment& moment : finding.moments) {
        for (const LibraryReport::Retry& retry : studies[moment.game]->retries) {
            if (retry.fault.loss >= mistake_loss && fault_shows(finding, moment, retry.fault)) {
                retries.push_back({report.games[moment.game], &retry});
            }
        }
    }
    std::ranges::stable_sort(retries, std::greater{},
                             [](const auto& found) { return found.retry->fault.loss; });
    std::set<Key> positions;
    std::erase_if(retries, [&](const auto& found) {
        return !positions.insert(found.retry->position().key()).second;
    });
    return retries;
}

}  // namespace

LibraryReport report_on_library(const Library& library,
                                std::shared_ptr<const LibraryListing> listing, ReportScope scope,
                                const LibraryReport* earlier, const Watch& watch) {
    LibraryReport report{std::move(listing), std::move(scope)};
    const std::vector<GameFromSide> games = games_in_scope(*report.listing, report.scope);
    for (const GameFromSide& game : games) {
        if (earlier != nullptr && earlier->studies.contains(game.key())) {
            report.studies[game.key()] = earlier->studies.at(game.key());
        }
    }
    read_studies(report, library, games, watch);

    std::vector<PlayedGame> played;
    std::vector<const GameStudy*> studies;
    for (const GameFromSide& game : games) {
        const auto found = report.studies.find(game.key());
        if (found == report.studies.end()) {
            continue;
        }
        const GameStudy& study = *found->second;
        const GameSpeed speed = study.game.time.speed;
        ++report.speeds[speed];
        if (report.scope.speed.value_or(speed) == speed) {
            report.games.push_back(game.game);
            played.push_back(study.game);
            studies.push_back(&study);
            for (const LibraryReport::Retry& retry : study.retries) {
                report.mistakes.insert({retry.position().key(), {game.game, &retry}});
            }
        }
    }
    report.rating =
        rating_shown_by(std::span(played).first(std::min(played.size(), games_behind_a_rating)));
    report.figures = report_on(played, Norms(report.rating.value_or(report.scope.rating)));
    report.findings = findings_in(report.figures, played);
    report.diagnosis = diagnosis_of(report.figures, played);
    for (const Finding& finding : report.findings) {
        report.retries.push_back(retries_for(finding, report, studies));
    }
    return report;
}

Exercise exercise_of(const LibraryReport::RetryInGame& mistake, const Language& language) {
    const GameSummary& game = *mistake.game;
    const LibraryReport::Retry& retry = *mistake.retry;
    const std::string& named = game.name_of(~retry.position().side_to_move());
    std::string opponent = is_against_level(game) ? level_name(language, game.level) : named;
    if (const std::optional<Character> character = character_in(game)) {
        opponent = character_name(language, *character);
    }
    std::string caption = opponent.empty() ? "" : language.format("Your opponent: {}", opponent);
    if (!game.date.empty()) {
        caption += (caption.empty() ? "" : ", ") + date_text(language, game.date);
    }
    Exercise exercise = exercise_of(retry.before, retry.lead_in, std::array{retry.fault.better},
                                    std::move(caption));
    exercise.mistake = retry.played;
    return exercise;
}

const OpeningTally* opening_in(const Finding& finding) {
    if (const auto* best = std::get_if<insight::BestOpening>(&finding.what)) {
        return &best->opening;
    }
    const auto* worst = std::get_if<insight::WorstOpening>(&finding.what);
    return worst != nullptr ? &worst->opening : nullptr;
}

}  // namespace ferz
