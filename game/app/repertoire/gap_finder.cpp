#include "app/repertoire/gap_finder.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include "coach/analyst_work.hpp"
#include "coach/move_prospects.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

GameSoFar game_along(const RepertoireLine& line) {
    GameSoFar game(line.start);
    for (const Move move : line.moves) {
        game.play(move);
    }
    return game;
}

/// Of the moves that are nearly the best, the one that people of the rating find most natural.
Move answer_for_a_person(Analyst& analyst, const GameSoFar& game, int rating) {
    constexpr double most_chances_given_up = 2.5;
    if (count_legal_moves(game.position()) == 0) {
        return {};
    }
    const std::vector<MoveProspect> prospects = judged_moves(analyst, game, rating, {});
    const auto chances = [](const MoveProspect& prospect) {
        return winning_chances(prospect.score.value_or(0));
    };
    const double best = chances(std::ranges::max(prospects, {}, chances));
    return std::ranges::find_if(prospects,
                                [&](const MoveProspect& prospect) {
                                    return chances(prospect) >= best - most_chances_given_up;
                                })
        ->move;
}

std::vector<Departure> departures_from(const Preparation& preparation, const OwnMoves& games) {
    std::vector<Departure> departures;
    std::unordered_set<Key> seen;
    for (const SharedChapter& chapter : preparation.chapters()) {
        const GameTree& tree = chapter->tree();
        for (const ChapterStep& step : chapter->prepared()) {
            if (!seen.insert(step.before).second) {
                continue;
            }
            const Position& position = tree.position(tree.parent(step.node));
            for (const MoveResults& played : games.in(position, preparation.side())) {
                if (!preparation.has(position.after(played.move).key())) {
                    departures.push_back(
                        {RepertoireLine::up_to(tree, tree.parent(step.node), preparation.side()),
                         played.games()});
                    departures.back().line.moves.push_back(played.move);
                }
            }
        }
    }
    std::ranges::stable_sort(departures, std::greater{}, &Departure::games);
    departures.resize(std::min(departures.size(), GapFinder::most_listed));
    return departures;
}

}  // namespace

void GapFinder::follow(Color side) {
    if (surveyed_ != store_.value().of(side) || surveyed_rating_ != rating()) {
        if (std::exchange(surveyed_rating_, rating()) != rating()) {
            answers_.clear();
        }
        surveyed_ = store_.value().of(side);
        coverage_.reset();
        compared_games_.reset();
        comparing_.cancel();
        departures_.clear();
        start_unnoticed(surveying_,
                        [preparation = surveyed_, level = rating()](const Watch& watch) {
                            return coverage_of(*preparation, level, watch.stop);
                        });
    }
    if (std::optional<Coverage> found = services_.pulse.await(surveying_)) {
        coverage_ = std::move(found);
    }
}

std::span<const RepertoireGap> GapFinder::worst_gaps() const {
    return coverage_
               ? std::span(coverage_->gaps).first(std::min(coverage_->gaps.size(), most_listed))
               : std::span<const RepertoireGap>();
}

std::optional<RepertoireLine> GapFinder::answered(const RepertoireLine& line) const {
    const auto answer = answers_.find(line.end().key());
    if (answer == answers_.end() || !answer->second) {
        return std::nullopt;
    }
    RepertoireLine longer = line;
    longer.moves.push_back(answer->second);
    return longer;
}

void GapFinder::on_leave() {
    answering_.cancel();
}

void GapFinder::on_update() {
    follow(surveyed_ ? surveyed_->side() : White);
    games_.follow();
    if (games_.moves() != compared_games_.lock()) {
        compared_games_ = games_.moves();
        comparing_.start([preparation = surveyed_, games = games_.moves()](const Watch& /*watch*/) {
            return departures_from(*preparation, *games);
        });
    }
    if (std::optional<std::vector<Departure>> found = services_.pulse.await(comparing_)) {
        departures_ = *std::move(found);
    }
    if (const std::optional<std::pair<Key, Move>> found = services_.pulse.await(answering_)) {
        answers_.insert(*found);
    }
    if (!answering_.is_pending()) {
        find_next_answer();
    }
}

void GapFinder::find_next_answer() {
    std::vector<const RepertoireLine*> open;
    open.reserve(2 * most_listed);
    for (const RepertoireGap& gap : worst_gaps()) {
        open.push_back(&gap.line);
    }
    for (const Departure& departure : departures_) {
        if (!departure.is_by_player()) {
            open.push_back(&departure.line);
        }
    }
    const auto next = std::ranges::find_if(
        open, [this](const RepertoireLine* line) { return !answers_.contains(line->end().key()); });
    if (next != open.end()) {
        answering_.start(with_analyst([game = game_along(**next), level = rating()](
                                          Analyst& analyst, const Watch& /*watch*/) {
            return std::pair(game.position().key(), answer_for_a_person(analyst, game, level));
        }));
        services_.pulse.await_work();
    }
}

}  // namespace ferz
