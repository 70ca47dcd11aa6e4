#pragma once

#include <fstream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "external/uci_engine.hpp"
#include "rules/game_tree.hpp"

namespace ferz {

/// A stronger engine's word, at a fixed depth. Its answers are kept in a file, so that it is asked
/// each question once. With four men at most the tables answer, for they know better. Throws if the
/// engine fails.
class Oracle {
public:
    Oracle(std::string program, int depth, const std::string& cache_path);

    /// The best first moves with their scores, best first.
    std::vector<SearchLine> best_lines(const Position& position, int lines);
    /// With the game's past in mind.
    SearchLine best_line(const GameTree& game, NodeId node);
    /// From `best_lines` if the move is among so many, and otherwise from a search of its own.
    Score score_of(const Position& position, Move move, int lines);

private:
    std::vector<SearchLine> ask(const Position& start, const std::vector<Move>& moves, int lines);
    std::string think(const EngineQuestion& question);

    std::string program_;
    std::string limits_;
    std::optional<UciEngine> engine_;
    std::map<std::string, std::string> answers_;
    std::ofstream cache_;
};

}  // namespace ferz
