#pragma once

#include "analysis/judgement.hpp"

/// Lines as people would play them. An engine that is losing gives things away to put off the end,
/// and one that is winning disdains a free piece. Neither explains anything.
namespace ferz {

/// Where the move drops something and taking it accounts for most of the loss
/// against the score `best`, the line in which it is taken.
SearchLine with_plainest_reply(Analyst& analyst, const Decision& decision, SearchLine played,
                               Score best);

/// Where something could simply be taken and that is nearly best, the line that takes it.
SearchLine with_plainest_best(Analyst& analyst, const Decision& decision, SearchLine best,
                              const SearchLine& played);

/// Tries the answer that comes first to mind after the move with the index `blow`. If it is as
/// good as the engine's and shows the point better, the line takes it. If it fails, says how.
std::optional<Temptation> try_natural_answer(Analyst& analyst, const Decision& decision,
                                             SearchLine& line, int blow);

/// Tests the moves that follow the one with the index `blow`. The attacker takes what there is to
/// take, and the defender gives nothing up where an equally good move keeps it.
void test_continuation(Analyst& analyst, const Decision& decision, SearchLine& line, int blow);

/// The capture of the piece that has just moved, with the cheapest piece, if it seems to pay.
Move inviting_capture(const Position& position, Move move);

}  // namespace ferz
