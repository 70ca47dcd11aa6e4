#include "app/games/report_session.hpp"

#include <algorithm>

#include "app/games/library_report.hpp"
#include "insights/lines_to_learn.hpp"

namespace ferz {
namespace {

constexpr std::size_t retries_in_a_sitting = 10;
constexpr std::size_t games_behind_a_drill = 60;

}  // namespace

void ReportSession::show_games(std::string title, std::span<const GameMoment> moments) {
    LibraryBrowser::PliesByGame plies;
    for (const GameMoment& moment : moments) {
        plies[report_->games[moment.game]->identity] = moment.ply;
    }
    library_.show_only(std::move(title), std::move(plies));
}

std::size_t ReportSession::retry_count(std::size_t finding) const {
    return std::min(report_->retries[finding].size(), retries_in_a_sitting);
}

void ReportSession::retry(std::size_t finding) {
    std::vector<MistakeCard> cards = report_->retries[finding];
    std::stable_partition(cards.begin(), cards.end(), [this](const MistakeCard& card) {
        return std::ranges::none_of(mistakes_.book().cards, [&](const MistakeCard& known) {
            return known.streak > 0 && known.position.key() == card.position.key();
        });
    });
    cards.erase(cards.begin() + static_cast<std::ptrdiff_t>(retry_count(finding)), cards.end());
    mistakes_.practise(cards);
}

void ReportSession::drill(const OpeningTally& opening) {
    std::vector<GameSummary> latest;
    for (const GameMoment& moment : opening.tally.moments) {
        if (latest.size() < games_behind_a_drill) {
            latest.push_back(*report_->games[moment.game]);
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
    repertoire_.edit([lines, now = services_.pulse.wall()](Repertoire& repertoire) {
        for (RepertoireLine line : lines) {
            line.due = now;
            repertoire.add(std::move(line));
        }
    });
    drill_.open(std::move(lines));
    services_.notices.post({language.tr("These are the book's answers to what your opponents play. "
                                        "They are kept in your repertoire."),
                            Tone::Normal});
}

void ReportSession::update() {
    const bool is_on_show = services_.navigator.shows(*this);
    if (auto lines = services_.pulse.await(lines_job_); lines && is_on_show) {
        begin_drill(std::move(*lines));
    }
    if (!is_on_show) {
        job_.cancel();
        return;
    }
    if (auto made = job_.take()) {
        report_ = std::move(*made);
    }
    const std::shared_ptr<const LibraryListing>& listing = library_.listing();
    if (listing && !job_.is_pending() && (!report_ || report_->listing != listing)) {
        job_.start([library = library_.files(), listing, earlier = report_](const Watch& watch) {
            return std::make_shared<const LibraryReport>(
                report_on_library(library, listing, earlier.get(), watch));
        });
    }
    if (job_.is_pending()) {
        services_.pulse.await_work();
    }
}

}  // namespace ferz
