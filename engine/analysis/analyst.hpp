#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "external/engine_failure.hpp"
#include "rules/game_tree.hpp"
#include "search/searcher.hpp"

namespace ferz {

class GuestEngine;

inline constexpr std::size_t analysis_hash_megabytes = 8;

/// A position with the history that decides repetitions.
struct PositionInGame {
    Position position;
    std::vector<Key> earlier{};
    /// The same history as a guest engine is told it: `moves` lead here from `start`.
    std::optional<Position> start{};
    std::vector<Move> moves{};

    static PositionInGame at(const GameTree& tree, NodeId node);
    PositionInGame after(Move move) const;

    bool operator==(const PositionInGame& other) const {
        return position == other.position && earlier == other.earlier;
    }
};

/// The UCI engine at `path`, set up to analyse and not yet started; null for an empty path. Keep
/// one and give it to every Analyst, so that a single process serves them all.
std::shared_ptr<GuestEngine> guest_analyst(Executor& executor, const std::string& path);

/// Searches by node counts and not by time, so that a verdict is the same on every machine.
/// Once a stop is requested, results are worthless and the caller must drop them.
class Analyst {
public:
    /// A `guest` is asked first. Once that has failed, `searcher` goes on.
    Analyst(Searcher& searcher, std::stop_token stop, std::shared_ptr<GuestEngine> guest = nullptr);

    /// Enough to tell a quiet move from one that needs a closer look.
    SearchLine glance(const PositionInGame& situation);

    /// A deeper search. Its line is long enough to explain, and runs to the mate if there is one.
    SearchLine study(const PositionInGame& situation);

    /// The best few lines; none if the game is over.
    SearchResult best_lines(const PositionInGame& situation, int lines, std::uint64_t nodes,
                            const SearchProgress& progress = {});

    /// After this, no result depends on what was searched before.
    void forget() { searcher_.clear(); }

    bool has_guest() const { return guest_ != nullptr; }
    bool stopped() const { return stop_.stop_requested(); }
    const std::optional<EngineFailure>& guest_failure() const { return guest_failure_; }

private:
    std::vector<SearchLine> ask_guest(const PositionInGame& situation, int lines,
                                      std::uint64_t nodes, const SearchProgress& progress);
    SearchLine best_line(const PositionInGame& situation, std::uint64_t nodes);
    void lengthen(PositionInGame situation, SearchLine& line);

    Searcher& searcher_;
    std::stop_token stop_;
    std::shared_ptr<GuestEngine> guest_;
    std::optional<EngineFailure> guest_failure_;
};

/// The score of a move, as the other side sees it once the move is made.
Score score_after_move(Score score);

/// `line`, which follows `move`, as seen from before that move.
SearchLine preceded_by(Move move, SearchLine line);

}  // namespace ferz
