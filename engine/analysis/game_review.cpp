#include "analysis/game_review.hpp"

#include <algorithm>
#include <charconv>

#include "analysis/examination.hpp"
#include "analysis/verdicts.hpp"

namespace ferz {
namespace {

constexpr std::size_t key_moment_count = 3;
// The share of a review's work that its first glance at every position takes.
constexpr double glancing_share = 0.15;

// The indexes of the moves: each side's costliest by the first glance, and then from the last
// backwards, so that the hash table already knows how the game went on.
std::vector<std::size_t> order_of_work(const std::vector<Assessment>& positions) {
    std::vector<std::size_t> order;
    for (std::size_t index = positions.size() - 1; index-- > 0;) {
        order.push_back(index);
    }
    const auto loss = [&](std::size_t index) {
        return chances_between(positions[index].line().score, -positions[index + 1].line().score);
    };
    for (std::size_t side = 0; side < std::min<std::size_t>(2, order.size()); ++side) {
        const auto worst = std::ranges::max_element(
            order, {}, [&](std::size_t index) { return index % 2 == side ? loss(index) : -100; });
        std::rotate(order.begin(), worst, worst + 1);
    }
    return order;
}

// A combination is praised once, at its first move.
void drop_repeated_praise(std::vector<Judgement>& moves) {
    for (std::size_t index = moves.size(); index-- > 2;) {
        const std::optional<Praise>& earlier = moves[index - 2].praise;
        std::optional<Praise>& praise = moves[index].praise;
        const bool follows_up = earlier && praise && earlier->merit <= Merit::Tactic &&
                                praise->merit != Merit::Sacrifice &&
                                moves[index].played.score != mate_in(1) &&
                                (earlier->merit == Merit::Mate || praise->merit > Merit::Tactic);
        if (follows_up) {
            praise.reset();
        }
    }
}

}  // namespace

double GameReview::accuracy(Color side) const {
    if (moves.empty()) {
        return accuracy_of({});
    }
    const auto chances_of = [side](const Judgement& judgement, Score score) {
        return winning_chances(judgement.mover() == side ? score : -score);
    };
    std::vector<double> chances{chances_of(moves.front(), moves.front().best.score)};
    for (const Judgement& judgement : moves) {
        chances.push_back(chances_of(judgement, judgement.played.score));
    }
    return game_accuracy(chances, moves.front().mover() == side);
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

std::array<int, 2> ratings_in(const Tags& tags) {
    const auto rating = [&](std::string_view name, int otherwise) {
        const std::string_view text = tags.known(name);
        int value = 0;
        std::from_chars(text.data(), text.data() + text.size(), value);
        return value > 0 ? value : otherwise;
    };
    const int white = rating("WhiteElo", rating("BlackElo", assumed_rating));
    return {white, rating("BlackElo", white)};
}

std::optional<GameReview> review_game(Analyst& analyst, const GameTree& tree,
                                      const ReviewOptions& options) {
    std::vector<NodeId> nodes = tree.path_to(tree.line_end());
    nodes.insert(nodes.begin(), GameTree::root);
    const auto decision_at = [&](std::size_t index) {
        const NodeId node = nodes[index];
        return Decision(tree, node, options.ratings[tree.position(node).side_to_move()]);
    };
    const auto goes_on = [&](double done) {
        if (options.progress && !analyst.stopped()) {
            options.progress(done);
        }
        return !analyst.stopped();
    };
    const auto share = [](std::size_t part, std::size_t whole) {
        return static_cast<double>(part) / static_cast<double>(whole);
    };

    std::vector<Assessment> positions;
    for (std::size_t index = nodes.size(); index-- > 0;) {
        positions.emplace_back(analyst, decision_at(index).situation(), Effort::Glance);
        if (!goes_on(glancing_share * share(positions.size(), nodes.size()))) {
            return std::nullopt;
        }
    }
    std::ranges::reverse(positions);

    GameReview review{std::vector<Judgement>(nodes.size() - 1), opening_at(tree, nodes.back())};
    if (const std::optional<BookExit> exit = book_exit(tree, nodes.back())) {
        review.left_book = std::ranges::find(nodes, exit->node) - nodes.begin() - 1;
    }
    std::size_t left = review.moves.size();
    for (const std::size_t index : order_of_work(positions)) {
        Judgement& judgement = review.moves[index];
        judgement = examine(analyst, decision_at(index), tree.move(nodes[index + 1]),
                            positions[index], positions[index + 1]);
        if (!goes_on(1 - (1 - glancing_share) * share(--left, review.moves.size()))) {
            return std::nullopt;
        }
        if (options.on_fault && judgement.is_fault()) {
            options.on_fault(index, judgement);
        }
    }
    drop_repeated_praise(review.moves);
    return review;
}

}  // namespace ferz
