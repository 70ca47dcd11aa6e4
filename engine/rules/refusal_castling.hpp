#pragma once

#include "rules/refusal.hpp"

namespace ferz {

/// Whether the attempt, made with a piece of the side to move, asks to castle.
bool asks_to_castle(const Position& position, MoveAttempt attempt, CastlingInput input);

tl::expected<Move, Refusal> try_castling(const Position& position, MoveAttempt attempt);

/// Fills in who lost the right, and when, if that happened in this game.
void trace_castling_loss(const GameTree& game, NodeId node, Refusal& refusal);

}  // namespace ferz
