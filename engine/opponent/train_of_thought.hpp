#pragma once

#include <deque>
#include <memory>
#include <utility>
#include <vector>

#include "opponent/glance.hpp"
#include "opponent/speed.hpp"

namespace ferz {

/// Both networks together. The second is told what came to mind on the last turns, so those
/// glances are kept; that saves time and never changes an answer.
class TrainOfThought {
public:
    /// Every legal move, the most natural first. Rapid is the commonest speed.
    std::vector<Idea> ideas(const GameSoFar& game, int rating, Speed speed = Speed::Rapid);

private:
    std::shared_ptr<const Glance> glance_at(const GameSoFar& game, int rating);

    std::deque<std::pair<Key, std::shared_ptr<const Glance>>> recent_;
};

}  // namespace ferz
