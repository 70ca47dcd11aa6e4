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

std::optional<float> Explorer::reading_progress() const {
    if (own_) {
        return std::nullopt;
    }
    return (reading_.is_pending() ? 1 + reading_.progress() : library_.progress()) / 2;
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
    follow_library();
    if (asked_ != question()) {
        ask();
    }
    if (const std::optional<std::vector<MoveProspect>> prospects = analyst_.await(judging_)) {
        add_prospects(*prospects);
    }
}

void Explorer::follow_library() {
    if (std::optional<std::shared_ptr<const OwnMoves>> read = services_.pulse.await(reading_)) {
        own_ = *std::move(read);
        asked_.reset();
    }
    const std::shared_ptr<const LibraryListing>& listing = library_.listing();
    if (!listing) {
        services_.pulse.await_work();
    } else if (listing != followed_.lock() && !reading_.is_pending()) {
        followed_ = listing;
        reading_.start([listing, known = own_ ? own_ : std::make_shared<const OwnMoves>(),
                        library = library_.library()](const Watch& watch) {
            return std::make_shared<const OwnMoves>(known->updated(library, listing->games, watch));
        });
        services_.pulse.await_work();
    }
}

Explorer::Question Explorer::question() const {
    Question now{side(), rating()};
    for (const RepertoireLine& line : repertoire_.value().lines) {
        now.repertoire_plies += line.moves.size();
    }
    return now;
}

void Explorer::ask() {
    asked_ = question();
    const Position& position = game_.live().shown_position();
    rows_.clear();
    for (const MoveResults& tally :
         own_ ? own_->in(position, side()) : std::vector<MoveResults>()) {
        row_for(tally.move).own = tally;
    }
    for (const Move move : repertoire_.value().moves_in(position, side())) {
        row_for(move).is_in_repertoire = true;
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
