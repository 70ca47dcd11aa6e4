#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "opponent/intuition.hpp"
#include "opponent/move_choice.hpp"
#include "opponent/request.hpp"
#include "opponent/style.hpp"

namespace ferz {

/// An idea that has been calculated.
struct Candidate {
    Idea idea;
    Score score = 0;
    /// How much worse it looks than the best candidate: 0 for that one, near 3 for a blunder.
    double misgiving = 0;
};

struct Deliberation {
    /// The best by calculation first. Empty only where there is no legal move.
    std::vector<Candidate> candidates;
    int depth = 0;
    std::uint64_t nodes = 0;
};

/// Chooses as a person does: a few moves come to mind, each is calculated as far as the level
/// sees, and looks and calculation together decide.
class HumanPlayer {
public:
    HumanPlayer();
    HumanPlayer(HumanPlayer&&) noexcept;
    HumanPlayer& operator=(HumanPlayer&&) noexcept;
    ~HumanPlayer();

    MoveChoice choose(const OpponentRequest& request, const Style& style,
                      const std::stop_token& stop = {});

    /// The first half of `choose`: the natural moves and the best one, with their scores.
    Deliberation deliberate(const OpponentRequest& request, const Style& style,
                            const std::stop_token& stop = {});

private:
    class Mind;

    std::unique_ptr<Mind> mind_;
};

}  // namespace ferz
