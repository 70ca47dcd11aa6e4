#include "analysis/game_review.hpp"

#include <algorithm>
#include <charconv>
#include <mutex>
#include <numeric>
#include <tuple>

#include "analysis/claims.hpp"
#include "analysis/verdicts.hpp"
#include "notation/taken_back.hpp"

namespace ferz {
namespace {

constexpr std::size_t key_moment_count = 3;
// The share of a review's work that its first glance at every position takes.
constexpr double glancing_share = 0.03;

// The indexes of the moves, with each side's costliest by a first glance ahead of the others.
std::vector<std::size_t> order_of_work(Analyst& analyst, const GameTree& tree,
                                       const std::vector<NodeId>& nodes) {
    constexpr std::uint64_t glance_nodes = 400;
    std::vector<Score> scores;
    for (std::size_t index = 0; index < nodes.size() && !analyst.stopped(); ++index) {
        const Position& position = tree.position(nodes[index]);
        const std::vector<SearchLine> lines = analyst.best_lines({position}, 1, glance_nodes).lines;
        scores.push_back(lines.empty() ? (position.in_check() ? mated_in(0) : 0) : lines[0].score);
    }
    scores.resize(nodes.size());
    std::vector<std::size_t> order(nodes.size() - 1);
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t side = 0; side < std::min<std::size_t>(2, order.size()); ++side) {
        const auto worst = std::ranges::max_element(order, {}, [&](std::size_t index) {
            return index % 2 == side ? chances_between(scores[index], -scores[index + 1]) : -100;
        });
        std::rotate(order.begin(), worst, worst + 1);
    }
    return order;
}

// A combination is praised once, at its first move.
void drop_repeated_praise(std::vector<Judgement>& moves) {
    for (std::size_t index = moves.size(); index-- > 2;) {
        const std::optional<Praise>& earlier = moves[index - 2].praise;
        std::optional<Praise>& praise = moves[index].praise;
        const bool follows_up = earlier && praise && earlier->is_stroke() &&
                                praise->merit != Merit::Sacrifice &&
                                moves[index].played.score != mate_in(1) &&
                                (earlier->merit == Merit::Mate || !praise->is_stroke());
        if (follows_up) {
            praise.reset();
        }
    }
}

// A threat or a chance that stands for several moves is one fault.
void mark_repeated_faults(std::vector<Judgement>& moves) {
    const auto point_of = [](const Judgement& fault) {
        const Cause& cause = fault.causes.front();
        return std::tuple(cause.missed, fault.line_of(cause).move(0), cause.tactic.motif,
                          cause.tactic.target);
    };
    for (std::size_t index = 2; index < moves.size(); ++index) {
        const Judgement& earlier = moves[index - 2];
        Judgement& fault = moves[index];
        fault.repeats = !earlier.causes.empty() && !fault.causes.empty() &&
                        wins_material(fault.causes.front().tactic.motif) &&
                        (fault.causes.front().missed ? told_reply(fault) == nullptr
                                                     : was_threatened(fault.causes.front().slip)) &&
                        point_of(earlier) == point_of(fault);
    }
}

// All of a review that needs no search.
GameReview outline_of(const GameTree& tree, const std::vector<NodeId>& nodes,
                      const ReviewOptions& options) {
    const NodeId last = nodes.back();
    GameReview review{std::vector<Judgement>(nodes.size() - 1), opening_at(tree, last)};
    if (const std::optional<BookExit> exit = book_exit(tree, last)) {
        review.left_book = std::ranges::find(nodes, exit->node) - nodes.begin() - 1;
    }
    const std::optional<GameEnd> shown =
        game_end_on_board(tree.position(last), tree.keys_before(last));
    review.end = shown ? shown : options.end;
    for (const NodeId node : std::span(nodes).subspan(1)) {
        review.clocks.push_back(tree.annotation(node).clock);
    }
    return review;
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
        if (moves[index].verdict >= Verdict::Inaccuracy && !moves[index].repeats) {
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

std::optional<GameEnd> end_in(const Tags& tags) {
    const std::string_view result = tags.get("Result");
    const std::string_view how = tags.get("Termination");
    const auto says = [&](std::string_view word) {
        return how.find(word) != std::string_view::npos;
    };
    GameEnd end{EndReason::Unstated};
    if (says("ime forfeit") || says("on time")) {
        end.reason = EndReason::FlagFall;
    } else if (says("resignation")) {
        end.reason = EndReason::Resignation;
    }
    if (result == "1-0" || result == "0-1") {
        end.winner = result == "1-0" ? White : Black;
    }
    return end.winner || result == "1/2-1/2" ? std::optional(end) : std::nullopt;
}

std::optional<GameReview> review_game(Analyst& analyst, const GameTree& tree,
                                      const ReviewOptions& options) {
    std::vector<NodeId> nodes = tree.path_to(tree.line_end());
    nodes.insert(nodes.begin(), GameTree::root);
    const auto judge = [&](Analyst& by, NodeId from, Move move) {
        const int rating = options.ratings[tree.position(from).side_to_move()];
        return judge_move(by, Decision(tree, from, rating), move);
    };
    GameReview review = outline_of(tree, nodes, options);
    const std::vector<std::size_t> order = order_of_work(analyst, tree, nodes);

    std::mutex mutex;
    std::size_t begun = 0;
    double done = 0;
    const auto work = [&](Analyst& by) {
        for (std::unique_lock lock(mutex); begun < order.size() && !by.stopped();) {
            const std::size_t index = order[begun++];
            lock.unlock();
            review.moves[index] = judge(by, nodes[index], tree.move(nodes[index + 1]));
            lock.lock();
            if (options.progress && !by.stopped()) {
                const double left = 1 - ++done / static_cast<double>(order.size());
                options.progress(1 - (1 - glancing_share) * left);
            }
            if (options.on_fault && review.moves[index].is_fault() && !by.stopped()) {
                options.on_fault(index, review.moves[index]);
            }
        }
    };
    if (options.spread && !analyst.has_guest()) {
        options.spread(work);
    } else {
        work(analyst);
    }
    for (const auto& [from, move] : taken_back_moves(tree)) {
        review.taken_back.push_back(judge(analyst, from, move));
    }
    if (analyst.stopped()) {
        return std::nullopt;
    }
    drop_repeated_praise(review.moves);
    mark_repeated_faults(review.moves);
    return review;
}

}  // namespace ferz
