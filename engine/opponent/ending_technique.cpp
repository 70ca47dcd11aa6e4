#include "opponent/ending_technique.hpp"

#include "endings/best_play.hpp"
#include "endings/ending_tables.hpp"

namespace ferz {

OpponentRequest with_ending_technique(OpponentRequest request) {
    if (request.rating < rating_with_technique || !request.only_moves.empty()) {
        return request;
    }
    const Position& position = request.game.position();
    const std::vector<ExactMove> moves =
        exact_moves(ending_tables().ready_for(position), position, request.game.earlier());
    for (const auto& [move, result] : moves) {
        if (result == moves.front().result) {
            request.only_moves.push_back(move);
        }
    }
    return request;
}

}  // namespace ferz
