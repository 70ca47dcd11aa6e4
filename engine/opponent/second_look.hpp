#pragma once

#include <vector>

#include "opponent/shortlist.hpp"

namespace ferz {

/// The glance's ideas, with the shortlist's share of the chances dealt out again by the second
/// network, the most natural first.
std::vector<Idea> second_look(const GameSoFar& game, const Glance& glance,
                              const Recollection& earlier);

}  // namespace ferz
