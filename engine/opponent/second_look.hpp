#pragma once

#include <vector>

#include "opponent/shortlist.hpp"

namespace ferz {

/// The glance's ideas, with the chances dealt out again by the second network, the most natural
/// first. Those outside the shortlist keep their proportions.
std::vector<Idea> second_look(const FrameOfMind& mind);

}  // namespace ferz
