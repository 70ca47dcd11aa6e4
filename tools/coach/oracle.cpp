#include "oracle.hpp"

#include <fmt/core.h>

#include <sstream>
#include <stdexcept>

#include "analysis/analyst.hpp"
#include "endings/few_men.hpp"
#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"
#include "text/engine_text.hpp"

namespace ferz {
namespace {

template <typename Value>
Value unless_failed(EngineResult<Value> result) {
    if (!result) {
        throw std::runtime_error(describe(result.error(), Language()));
    }
    return std::move(result).value();
}

}  // namespace

Oracle::Oracle(std::string program, int depth, const std::string& cache_path)
    : program_(std::move(program)), limits_(fmt::format("depth {}", depth)) {
    std::ifstream known(cache_path);
    // A last line with no end was cut short.
    for (std::string row; std::getline(known, row) && !known.eof();) {
        const std::size_t tab = row.rfind('\t');
        answers_[row.substr(0, tab)] = row.substr(tab + 1);
    }
    cache_.open(cache_path, std::ios::app);
    if (!cache_) {
        throw std::runtime_error("Cannot write " + cache_path);
    }
}

std::vector<SearchLine> Oracle::best_lines(const Position& position, int lines) {
    return ask(position, {}, lines);
}

SearchLine Oracle::best_line(const GameTree& game, NodeId node) {
    std::vector<Move> moves;
    for (const NodeId step : game.path_to(node)) {
        moves.push_back(game.move(step));
    }
    return ask(game.position(GameTree::root), moves, 1).front();
}

Score Oracle::score_of(const Position& position, Move move, int lines) {
    for (const SearchLine& line : best_lines(position, lines)) {
        if (line.moves.front() == move) {
            return line.score;
        }
    }
    const Position after = position.after(move);
    if (count_legal_moves(after) == 0) {
        return after.in_check() ? mate_in(1) : 0;
    }
    return preceded_by(move, best_lines(after, 1).front()).score;
}

std::vector<SearchLine> Oracle::ask(const Position& start, const std::vector<Move>& moves,
                                    int lines) {
    Position position = start;
    std::vector<Key> earlier;
    std::string question = fmt::format("{}\t{}\t{}\t", limits_, lines, to_fen(start));
    for (const Move move : moves) {
        question += to_uci(move) + ' ';
        earlier.push_back(position.key());
        position.play(move);
    }
    if (count(position.occupied()) <= most_solved_men) {
        return Searcher(1).search(position, earlier, {.depth = 1, .lines = lines}).lines;
    }
    if (!answers_.contains(question)) {
        answers_[question] = think({start, moves, limits_, std::chrono::minutes(10), lines});
        cache_ << question << '\t' << answers_[question] << '\n' << std::flush;
    }
    std::vector<SearchLine> found;
    std::istringstream words(answers_[question]);
    Score score = 0;
    for (std::string move; words >> move >> score;) {
        found.push_back({score, {parse_uci_move(position, move).value()}});
    }
    if (found.empty()) {
        throw std::runtime_error("No score for " + question);
    }
    return found;
}

std::string Oracle::think(const EngineQuestion& question) {
    if (!engine_) {
        engine_.emplace(unless_failed(UciEngine::start({{program_}, {}})));
    }
    std::string answer;
    const EngineAnswer thought = unless_failed(engine_->think(question));
    for (const SearchLine& line : thought.lines) {
        answer += fmt::format("{} {} ", to_uci(line.moves.front()), line.score);
    }
    return answer;
}

}  // namespace ferz
