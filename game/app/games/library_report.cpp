#include "app/games/library_report.hpp"

#include <algorithm>
#include <set>

#include "analysis/openings.hpp"

namespace ferz {
namespace {

/// A mistake up to here still belongs to how the player handles the opening.
constexpr int last_ply_of_opening_play = 30;

PlayedGame played_game_of(const GameSummary& game, Color side) {
    const bool has_won = (game.result == GameResult::WhiteWon) == (side == White);
    const PlayerResult decided = has_won ? PlayerResult::Win : PlayerResult::Loss;
    return {side, game.result == GameResult::Drawn ? PlayerResult::Draw : decided,
            std::string(opening_family(game.opening)),
            game.date.empty() ? "" : game.date + ' ' + game.started};
}

LibraryReport::Study study_of(const PgnGame& game, Color side) {
    LibraryReport::Study study{annotated_play(game, side), {}};
    if (!study.play) {
        return study;
    }
    const GameTree& tree = game.tree;
    const std::vector<NodeId> nodes = tree.path_to(tree.line_end());
    for (const PlayerFault& fault : study.play->faults) {
        const NodeId node = nodes[fault.ply - 1];
        const std::vector<NodeId>& moves = tree.children(tree.parent(node));
        const auto better = std::ranges::find_if(moves, [&](NodeId move) {
            return tree.annotation(move).comment.find("[%coach line") != std::string::npos;
        });
        if (fault.loss >= mistake_loss && better != moves.end()) {
            study.retries.push_back(
                {fault, {tree.position(tree.parent(node)), tree.move(node), tree.move(*better)}});
        }
    }
    return study;
}

bool fault_shows(const Finding& finding, GameMoment moment, const PlayerFault& fault) {
    if (opening_in(finding) != nullptr) {
        return fault.ply <= last_ply_of_opening_play;
    }
    return moment.ply == 0 ? fault.theme == finding.remedy : fault.ply == moment.ply;
}

std::vector<MistakeCard> retries_for(const Finding& finding,
                                     const std::vector<const LibraryReport::Study*>& studies) {
    std::vector<const LibraryReport::Retry*> retries;
    for (const GameMoment& moment : finding.moments) {
        if (const LibraryReport::Study* study = studies[moment.game]) {
            for (const LibraryReport::Retry& retry : study->retries) {
                if (fault_shows(finding, moment, retry.fault)) {
                    retries.push_back(&retry);
                }
            }
        }
    }
    std::ranges::stable_sort(retries, std::greater{},
                             [](const LibraryReport::Retry* retry) { return retry->fault.loss; });
    std::vector<MistakeCard> cards;
    std::set<Key> positions;
    for (const LibraryReport::Retry* retry : retries) {
        if (positions.insert(retry->card.position.key()).second) {
            cards.push_back(retry->card);
        }
    }
    return cards;
}

}  // namespace

LibraryReport report_on_library(const Library& library,
                                std::shared_ptr<const LibraryListing> listing,
                                const LibraryReport* earlier, const Watch& watch) {
    LibraryReport report{std::move(listing)};
    std::vector<PlayedGame> played;
    std::vector<const LibraryReport::Study*> studies;
    const std::vector<GameSummary>& listed = report.listing->games;
    for (std::size_t index = 0; index < listed.size() && !watch.stop.stop_requested(); ++index) {
        const GameSummary& game = listed[index];
        if (!game.player || !game.counts()) {
            continue;
        }
        report.games.push_back(&game);
        played.push_back(played_game_of(game, *game.player));
        studies.push_back(nullptr);
        if (!game.is_reviewed) {
            continue;
        }
        const std::pair key(game.digest, *game.player);
        if (earlier != nullptr && earlier->studies.contains(key)) {
            studies.back() = &(report.studies[key] = earlier->studies.at(key));
        } else if (const ListedGame read = library.read(game, {watch.stop})) {
            studies.back() = &(report.studies[key] = study_of(*read, *game.player));
        }
        played.back().review = studies.back() != nullptr ? studies.back()->play : std::nullopt;
        watch.report(static_cast<double>(index), static_cast<double>(listed.size()));
    }
    report.figures = report_on(played);
    report.findings = findings_in(report.figures, played);
    for (const Finding& finding : report.findings) {
        report.retries.push_back(retries_for(finding, studies));
    }
    return report;
}

const OpeningTally* opening_in(const Finding& finding) {
    if (const auto* best = std::get_if<insight::BestOpening>(&finding.what)) {
        return &best->opening;
    }
    const auto* worst = std::get_if<insight::WorstOpening>(&finding.what);
    return worst != nullptr ? &worst->opening : nullptr;
}

}  // namespace ferz
