#include "opponent/game_so_far.hpp"

namespace ferz {

GameSoFar::GameSoFar(const GameTree& tree, NodeId node) : GameSoFar(tree.position(GameTree::root)) {
    for (const NodeId step : tree.path_to(node)) {
        play(tree.move(step));
    }
}

void GameSoFar::play(Move move) {
    earlier_.push_back(position_.key());
    moves_.push_back(move.is_null() ? PastMove{}
                                    : PastMove{move, type_of(position_.piece_on(move.from())),
                                               position_.captured_by(move)});
    position_.play(move);
}

std::vector<Move> GameSoFar::moves() const {
    std::vector<Move> moves;
    moves.reserve(moves_.size());
    for (const PastMove& past : moves_) {
        moves.push_back(past.move ? past.move : Move::null());
    }
    return moves;
}

std::optional<GameSoFar> GameSoFar::rewound(std::size_t plies) const {
    if (plies > moves_.size()) {
        return std::nullopt;
    }
    GameSoFar then(start_);
    for (std::size_t ago = moves_.size(); ago > plies; --ago) {
        then.play(plies_ago(ago).move ? plies_ago(ago).move : Move::null());
    }
    return then;
}

GameSoFar GameSoFar::seen_as(const Position& position) const {
    GameSoFar seen = *this;
    seen.position_ = position;
    return seen;
}

}  // namespace ferz
