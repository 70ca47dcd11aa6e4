#include "app/analysis/explorer.hpp"

#include <algorithm>
#include <utility>

#include "notation/san.hpp"

namespace ferz {

void Explorer::open() {
    game_.send(command::SetMode{GameMode::Analysis});
    services_.navigator.show(Tab::Play, *this);
}

void Explorer::set_side(Color side) {
    if (side != this->side()) {
        game_.send(command::Flip{});
    }
}

std::string Explorer::line() const {
    constexpr int most_plies = 8;
    const GameTree& tree = game_.live().tree();
    const NodeId first = game_.live().node_from_cursor(-most_plies);
    std::vector<Move> moves;
    for (NodeId node = game_.live().cursor(); node != first; node = tree.parent(node)) {
        moves.insert(moves.begin(), tree.move(node));
    }
    return (first == GameTree::root ? "" : "… ") +
           services_.coach_words().moves(tree.position(first), moves);
}

void Explorer::play(Move move) {
    game_.send(command::PlayLine{{move}});
}

void Explorer::on_event(const GameEvent& event) {
    if (event.changes_board()) {
        asked_.reset();
        rows_.clear();
    }
}

void Explorer::on_leave() {
    asked_.reset();
    judging_.cancel();
}

void Explorer::on_update() {
    if (game_.live().mode() != GameMode::Analysis) {
        services_.navigator.leave(*this);
        return;
    }
    games_.follow();
    if (asked_ != question()) {
        ask();
    }
    if (const std::optional<std::vector<MoveProspect>> prospects = analyst_.await(judging_)) {
        add_prospects(*prospects);
    }
}

Explorer::Question Explorer::question() const {
    return {side(), rating(), repertoire_.value().of(side()), games_.moves()};
}

void Explorer::ask() {
    asked_ = question();
    const Position& position = game_.live().shown_position();
    rows_.clear();
    for (const MoveResults& tally :
         games_.moves() ? games_.moves()->in(position, side()) : std::vector<MoveResults>()) {
        row_for(tally.move).own = tally;
    }
    for (const PreparedMove& prepared : repertoire_.value().of(side())->moves_in(position.key())) {
        row_for(prepared.move).is_in_repertoire = true;
    }
    std::vector<Move> listed;
    listed.reserve(rows_.size());
    for (const Row& row : rows_) {
        listed.push_back(row.move);
    }
    analyst_.start(judging_, [listed, level = rating(),
                              so_far = GameSoFar(game_.live().tree(), game_.live().cursor())](
                                 Analyst& analyst, const auto& watch) {
        watch.offer_draft(likely_moves(so_far, level, listed));
        return judged_moves(analyst, so_far, level, listed);
    });
}

void Explorer::add_prospects(const std::vector<MoveProspect>& prospects) {
    for (MoveProspect prospect : prospects) {
        if (prospect.score && game_.live().shown_position().side_to_move() == Black) {
            prospect.score = -*prospect.score;
        }
        row_for(prospect.move).prospect = prospect;
    }
}

Explorer::Row& Explorer::row_for(Move move) {
    const auto known = std::ranges::find(rows_, move, &Row::move);
    return known != rows_.end()
               ? *known
               : rows_.emplace_back(Row{move, to_san(game_.live().shown_position(), move,
                                                     services_.settings().letters)});
}

}  // namespace ferz
