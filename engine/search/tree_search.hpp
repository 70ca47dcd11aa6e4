#pragma once

#include <memory>
#include <span>
#include <vector>

#include "eval/evaluator.hpp"
#include "search/move_picker.hpp"
#include "search/search_task.hpp"

namespace ferz {

struct RootMove {
    Move move{};
    /// -infinite_score unless the last search found it the best so far.
    Score score = -infinite_score;
    std::vector<Move> line;
    std::uint64_t nodes = 0;
};

/// What a node is expected to be. The first decides the move; a cut node should fail high.
enum class NodeKind : std::uint8_t { Principal, Cut, All };

/// One thread's alpha-beta search to a given depth. Its steps are spread by topic over
/// tree_search.cpp, alpha_beta.cpp, selectivity.cpp and quiescence.cpp.
class TreeSearch {
public:
    explicit TreeSearch(const Evaluation& evaluation);

    void forget();
    void begin(SearchTask& task);
    /// Scores `moves` within the window. The result means nothing once `stopped()`.
    Score search_root(std::span<RootMove> moves, int depth, Score alpha, Score beta);

    /// Until this is called the search ignores every limit.
    void allow_stopping() { may_stop_ = true; }
    /// Reports the nodes so far to the task, and stops if a limit is reached.
    void poll();
    bool stopped() const { return stopped_; }
    std::uint64_t nodes() const { return nodes_; }
    int selective_depth() const { return selective_depth_; }

private:
    /// What the steps of one call of `search` share.
    struct Node {
        Frame* frame;
        NodeKind kind;
        int depth;
        Score alpha;
        Score beta;
        HashEntry entry{};
        Score raw_eval = no_score;
        /// The static evaluation, or a better guess from the hash table.
        Score estimate = no_score;
        bool improving = false;
        Score best_score = -infinite_score;
        Move best_move{};
        int moves_seen = 0;

        bool is_principal() const { return kind == NodeKind::Principal; }
        bool is_root() const { return frame->ply == 0; }
    };

    /// A move of a node, and what is known about it before it is searched.
    struct Candidate {
        Move move;
        bool quiet;
        int history;
        int extension = 0;
    };

    // tree_search.cpp
    void play(Frame* frame, Move move);
    void take_back();
    bool is_draw(const Frame* frame) const;
    std::optional<Score> enter(Node& node);
    void evaluate(Node& node);
    void record(const Node& node, Score score, Bound bound);
    static bool accept(Node& node, Move move, Score score);

    // alpha_beta.cpp
    Score search(Frame* frame, NodeKind kind, int depth, Score alpha, Score beta);
    void judge_last_move(Node& node);
    Score search_moves(Node& node);
    Score search_move(Node& node, const Candidate& candidate);
    Score search_late_move(const Node& node, const Candidate& candidate, int depth);
    RootMove* find_root_move(Move move);
    void reward_cutoff(const Node& node, const MoveList& failed);
    Score conclude(const Node& node);

    // selectivity.cpp
    std::optional<Score> prune_node(Node& node);
    std::optional<Score> try_null_move(const Node& node);
    std::optional<Score> try_probcut(const Node& node);
    static bool prune_move(const Node& node, const Candidate& candidate, MovePicker& picker);
    std::optional<Score> test_singular(const Node& node, Candidate& candidate);
    static int reduction(const Node& node, const Candidate& candidate);

    // quiescence.cpp
    Score quiesce(Frame* frame, NodeKind kind, Score alpha, Score beta);
    static bool prune_capture(Node& node, Move move);

    Evaluator evaluator_;
    std::unique_ptr<Histories> histories_;
    std::vector<Frame> frames_;
    /// The game so far, then the line being searched, the current position last.
    std::vector<Key> keys_;
    SearchTask* task_ = nullptr;
    std::span<RootMove> root_moves_;
    int root_depth_ = 0;
    /// While a null move is being verified, none is tried before this ply.
    int first_null_move_ply_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t reported_nodes_ = 0;
    int selective_depth_ = 0;
    bool may_stop_ = false;
    bool stopped_ = false;
};

}  // namespace ferz
