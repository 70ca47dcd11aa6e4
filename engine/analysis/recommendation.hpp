#pragma once

#include <optional>
#include <vector>

#include "analysis/assessment.hpp"
#include "analysis/decision.hpp"
#include "opponent/intuition.hpp"

/// The choice of the move that the coach recommends, in a hint and after a fault alike.
namespace ferz {

/// The moves that people of the player's rating would play.
class Instincts {
public:
    explicit Instincts(const Decision& decision);

    /// The most natural first.
    const std::vector<Idea>& ideas() const { return ideas_; }
    double share_of(Move move) const;

private:
    std::vector<Idea> ideas_;
};

/// The best line, tested by a search of the position after its first move. So it is as deep as
/// the line of the move `played`, which needs no test, and a loss that every move suffers just
/// over the horizon is blamed on none. If the test refutes the move, the next best is tried.
SearchLine tested_best(Analyst& analyst, const PositionInGame& situation,
                       const Assessment& assessment, Move played, Effort effort);

/// In a decided game the engine is careless of material. Where both `best` and `rival` drop a
/// piece, gives a line that keeps it and is no worse than `rival`. Otherwise gives `best`.
SearchLine material_kept(Analyst& analyst, const Decision& decision, const SearchLine& best,
                         const SearchLine& rival);

/// A move other than `played` that is as good as the best, and that far more people would find.
std::optional<SearchLine> natural_equal(Analyst& analyst, const Decision& decision,
                                        const Instincts& instincts, const SearchLine& best,
                                        Move played);

}  // namespace ferz
