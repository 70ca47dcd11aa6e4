#include "analysis/game_review.hpp"

#include <algorithm>
#include <cmath>

namespace ferz {
namespace {

constexpr std::size_t key_moment_count = 3;
// Below the least loss that is blamed, since a glance may underrate it.
constexpr double suspicious_swing = 4;

// The best line in a position, searched only as deeply as it has had to be.
class Assessment {
public:
    Assessment(Analyst& analyst, PositionInGame situation)
        : situation_(std::move(situation)), line_(analyst.glance(situation_)) {}

    const PositionInGame& situation() const { return situation_; }
    const SearchLine& line() const { return line_; }

    void deepen(Analyst& analyst) {
        if (!is_studied_) {
            line_ = analyst.study(situation_);
            is_studied_ = true;
        }
    }

private:
    PositionInGame situation_;
    SearchLine line_;
    bool is_studied_ = false;
};

bool needs_study(const SearchLine& before, const SearchLine& after) {
    const double swing = winning_chances(before.score) - winning_chances(-after.score);
    return std::abs(swing) >= suspicious_swing || before.score >= lowest_mate_score;
}

}  // namespace

double GameReview::accuracy(Color side) const {
    std::vector<double> losses;
    for (const Judgement& judgement : moves) {
        if (judgement.mover() == side) {
            losses.push_back(judgement.loss);
        }
    }
    return accuracy_of(losses);
}

Score GameReview::white_score_after(std::size_t index) const {
    const Judgement& judgement = moves[index];
    return judgement.mover() == White ? judgement.played.score : -judgement.played.score;
}

std::vector<std::size_t> GameReview::key_moments() const {
    std::vector<std::size_t> faults;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (moves[index].verdict >= Verdict::Inaccuracy) {
            faults.push_back(index);
        }
    }
    std::stable_sort(faults.begin(), faults.end(), [this](std::size_t a, std::size_t b) {
        return moves[a].loss > moves[b].loss;
    });
    faults.resize(std::min(faults.size(), key_moment_count));
    std::sort(faults.begin(), faults.end());
    return faults;
}

bool GameReview::matches(const GameTree& tree) const {
    const std::vector<NodeId> nodes = tree.path_to(tree.line_end());
    return std::equal(nodes.begin(), nodes.end(), moves.begin(), moves.end(),
                      [&tree](NodeId node, const Judgement& judgement) {
                          return tree.move(node) == judgement.move() &&
                                 tree.position(tree.parent(node)) == judgement.position;
                      });
}

std::optional<GameReview> review_game(Analyst& analyst, const GameTree& tree,
                                      const ReviewProgress& progress) {
    const NodeId last = tree.line_end();
    const auto total = static_cast<double>(tree.path_to(last).size());
    GameReview review;
    // Backwards, so that the hash table already knows how the game went on.
    Assessment after(analyst, PositionInGame::at(tree, last));
    for (NodeId node = last; node != GameTree::root; node = tree.parent(node)) {
        Assessment before(analyst, PositionInGame::at(tree, tree.parent(node)));
        if (needs_study(before.line(), after.line())) {
            after.deepen(analyst);
            before.deepen(analyst);
        }
        review.moves.push_back(judge_studied(analyst, before.situation(), tree.move(node),
                                             before.line(), after.line()));
        if (analyst.stopped()) {
            return std::nullopt;
        }
        if (progress) {
            progress(static_cast<double>(review.moves.size()) / total);
        }
        after = std::move(before);
    }
    std::reverse(review.moves.begin(), review.moves.end());
    return review;
}

}  // namespace ferz
