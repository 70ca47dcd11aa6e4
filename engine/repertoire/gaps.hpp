#pragma once

#include <stop_token>
#include <unordered_map>
#include <vector>

#include "repertoire/preparation.hpp"

namespace ferz {

/// A reply to which the repertoire has no answer.
struct RepertoireGap {
    /// From the start through the reply.
    RepertoireLine line;
    /// The part of all games that go there.
    double share = 0;
};

struct Coverage {
    /// The part of all games in which the player gets to the end of a line.
    double covered = 0;
    /// The likeliest first, down to one game in ten thousand.
    std::vector<RepertoireGap> gaps{};
    /// The part of all games that reach each prepared position.
    std::unordered_map<Key, double> shares{};

    double share_of(Key position) const {
        const auto found = shares.find(position);
        return found == shares.end() ? 0 : found->second;
    }
};

/// Against people of this rating, by the opponent's model. Of two moves that the player has
/// prepared in one position, each is taken to be played as often as the other.
Coverage coverage_of(const Preparation& preparation, int rating, const std::stop_token& stop = {});

}  // namespace ferz
