#include "app/games/report_session.hpp"

#include <algorithm>
#include <set>

#include "insights/lines_to_learn.hpp"
#include "notation/code_points.hpp"

namespace ferz {
namespace {

constexpr std::size_t retries_in_a_sitting = 10;
constexpr std::size_t games_behind_a_drill = 60;

}  // namespace

std::shared_ptr<const LibraryReport> ReportSession::report() const {
    const std::shared_ptr<const LibraryReport>& made = keeper_.report();
    return made && made->scope.name == name && made->scope.speed == speed ? made : nullptr;
}

std::vector<NameInGames> ReportSession::other_names() const {
    constexpr std::size_t most_offered = 8;
    return library_.survey().other_names(name_search, most_offered);
}

void ReportSession::show_games(std::string title, std::span<const GameMoment> moments) {
    LibraryBrowser::PliesByGame plies;
    for (const GameMoment& moment : moments) {
        plies[keeper_.report()->games[moment.game]->identity] = moment.ply;
    }
    library_.show_only(std::move(title), std::move(plies));
}

std::size_t ReportSession::retry_count(std::size_t finding) const {
    return std::min(keeper_.report()->retries[finding].size(), retries_in_a_sitting);
}

void ReportSession::retry(std::size_t finding) {
    std::vector<LibraryReport::RetryInGame> retries = keeper_.report()->retries[finding];
    std::set<Key> known;
    for (const MistakeCard& card : mistakes_.book().cards) {
        if (card.streak > 0) {
            known.insert(card.position.key());
        }
    }
    std::stable_partition(retries.begin(), retries.end(),
                          [&](const LibraryReport::RetryInGame& mistake) {
                              return !known.contains(mistake.retry->position().key());
                          });
    std::vector<Exercise> exercises;
    for (const LibraryReport::RetryInGame& mistake :
         std::span(retries).first(retry_count(finding))) {
        exercises.push_back(exercise_of(mistake, services_.language()));
    }
    mistakes_.practise(std::move(exercises));
}

void ReportSession::drill(const OpeningTally& opening) {
    std::vector<GameSummary> latest;
    for (const GameMoment& moment : opening.tally.moments) {
        if (latest.size() < games_behind_a_drill) {
            latest.push_back(*keeper_.report()->games[moment.game]);
        }
    }
    lines_job_.start([library = library_.files(), latest, side = opening.side](const Watch& watch) {
        std::vector<GameTree> trees;
        for (const GameSummary& game : latest) {
            if (ListedGame read = library.read(game, watch)) {
                trees.push_back(std::move(read->tree));
            }
        }
        std::vector<RepertoireLine> lines;
        for (std::vector<Move>& moves : lines_to_learn(trees, side)) {
            lines.push_back({.side = side, .moves = std::move(moves)});
        }
        return lines;
    });
    services_.pulse.await_work();
}

void ReportSession::begin_drill(std::vector<RepertoireLine> lines) {
    const Language& language = services_.language();
    if (lines.empty()) {
        services_.notices.post(
            {language.tr("The book has no line for these games."), Tone::Accent});
        return;
    }
    drill_.open(std::move(lines));
    services_.notices.post(
        {language.tr("These are the book's answers to what your opponents play."), Tone::Normal});
}

void ReportSession::on_update() {
    keeper_.follow({name, speed, mistakes_.diagnosis().rating()});
    if (auto lines = services_.pulse.await(lines_job_)) {
        begin_drill(std::move(*lines));
    }
}

void ReportSession::on_leave() {
    keeper_.rest();
    lines_job_.cancel();
}

}  // namespace ferz
