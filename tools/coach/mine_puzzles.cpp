// Mines puzzles from games that the computer opponent plays against itself.
// Usage: mine_puzzles TABLE FIRST_SEED GAMES. Adds to TABLE the kinds that it still lacks.

#include <fmt/core.h>

#include <fstream>
#include <map>
#include <sstream>

#include "coach/puzzles.hpp"
#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "opponent/human_player.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace {

using namespace ferz;

constexpr Style mining_style{.blindness = 0, .habit = 0.6, .depth = 4, .care = 0, .nodes = 5000};
constexpr std::uint64_t sifting_nodes = 3'000;
constexpr std::uint64_t proving_nodes = 60'000;
// On Stockfish's scale.
constexpr int winning = 250;
constexpr int not_winning = 100;
constexpr int level = 80;
constexpr int longest_solution = 7;
constexpr int longest_game = 110;
// Or the next puzzle would often be the same one again.
constexpr int plies_between_puzzles = 7;

using Kind = std::pair<int, Theme>;

int quota(Kind kind) {
    if (kind.second == Theme::Mate) {
        return kind.first == 1 ? 70 : 40;
    }
    return kind.second == Theme::HangingPiece || kind.second == Theme::Fork ? 65 : 35;
}

int grade_of(const Line& solution) {
    if (solution.size() != 3) {
        return solution.size() > 3 ? 5 : (solution.attacker_mates() ? 1 : 2);
    }
    const bool is_forcing = solution.captures(0) || solution.after(0).in_check();
    return is_forcing && exchange_at_least(solution.before(0), solution.move(0), 0) ? 3 : 4;
}

bool drops_piece(const Position& position) {
    const MoveList captures = noisy_moves(position);
    return !mating_move(position) && std::any_of(captures.begin(), captures.end(), [&](Move move) {
        return exchange_at_least(position, move, 2 * worth(Pawn));
    });
}

class Miner {
public:
    explicit Miner(const std::vector<Puzzle>& known) {
        for (const Puzzle& puzzle : known) {
            ++found_[{puzzle.grade, puzzle.theme}];
        }
    }

    // Every losing move that the opponent considers is tried as the start of a puzzle. The game
    // goes on with one that keeps it level, since a lopsided game has few positions with only one
    // way to win.
    std::string mine_game(std::uint64_t seed) {
        OpponentRequest request;
        request.rating = 800 + 100 * static_cast<int>(seed % 9);
        request.seed = seed;
        Dice dice(seed);
        std::string rows;
        int next_puzzle_ply = 0;
        while (is_worth_playing(request.game)) {
            const Position from = request.game.position();
            std::vector<Move> level_moves;
            for (const Candidate& candidate :
                 player_.deliberate(request, mining_style).candidates) {
                const int score = standard_centipawns(candidate.score);
                if (score >= -level) {
                    level_moves.push_back(candidate.idea.move);
                } else if (score <= -winning && from.ply() >= next_puzzle_ply &&
                           !level_moves.empty()) {
                    const std::string row = puzzle_after(from, candidate.idea.move);
                    next_puzzle_ply = row.empty() ? 0 : from.ply() + plies_between_puzzles;
                    rows += row;
                }
            }
            if (level_moves.empty()) {
                break;
            }
            request.game.play(level_moves[dice.next() % level_moves.size()]);
        }
        return rows;
    }

private:
    static bool is_worth_playing(const GameSoFar& game) {
        return status_of(game.position(), game.earlier()) == Status::Ongoing &&
               game.position().ply() < longest_game;
    }

    bool is_full(Kind kind) { return found_[kind] >= quota(kind); }

    // The best line, if no other first move does the job: win at all, or further on in a mate,
    // mate as fast.
    std::optional<SearchLine> only_way(const Position& position, std::uint64_t nodes,
                                       bool within_mate) {
        const std::vector<SearchLine> lines = analyst_.best_lines({position}, 2, nodes).lines;
        if (lines.size() < 2) {
            return std::nullopt;
        }
        const bool is_alone = within_mate ? lines[1].score < lines[0].score
                                          : standard_centipawns(lines[1].score) <= not_winning;
        return is_alone && standard_centipawns(lines[0].score) >= winning ? std::optional(lines[0])
                                                                          : std::nullopt;
    }

    bool is_proven(const Line& solution) {
        for (int ply = 0; ply < solution.size(); ply += 2) {
            const bool within_mate = ply > 0 && solution.attacker_mates();
            const auto best = only_way(solution.before(ply), proving_nodes, within_mate);
            if (!best || best->moves.front() != solution.move(ply) ||
                is_mate(best->score) != solution.attacker_mates() ||
                (is_mate(best->score) && best->score != mate_in(solution.size() - ply))) {
                return false;
            }
        }
        return true;
    }

    std::string puzzle_after(const Position& from, Move mistake) {
        const Position position = from.after(mistake);
        // Most blunders just drop a piece, and those are soon plenty.
        if (is_full({2, Theme::HangingPiece}) && drops_piece(position)) {
            return {};
        }
        const std::optional<SearchLine> best = only_way(position, sifting_nodes, false);
        if (!best) {
            return {};
        }
        const Line line = Line::answering(from, mistake, best->moves);
        const std::vector<Tactic> tactics = proven_tactics(line, best->score);
        if (tactics.empty() || tactics.front().motif >= Motif::Attack ||
            (!line.attacker_mates() && line.gain() < 2 * worth(Pawn))) {
            return {};
        }
        const int plies = (tactics.front().length - 1) | 1;
        if (plies > std::min(longest_solution, line.size())) {
            return {};
        }
        const Line solution(position, line.moves().first(plies));
        const Kind kind{grade_of(solution), theme_of(tactics.front().motif)};
        // The game explains a puzzle from its solution alone.
        const std::vector<Tactic> shown = find_tactics(solution);
        if (shown.empty() || theme_of(shown.front().motif) != kind.second || is_full(kind) ||
            !is_proven(solution)) {
            return {};
        }
        ++found_[kind];
        std::string row = fmt::format("{}\t{}\t{}\t{}", kind.first, theme_name(kind.second),
                                      to_fen(from), to_uci(mistake));
        for (const Move move : solution.moves()) {
            row += ' ' + to_uci(move);
        }
        return row + '\n';
    }

    HumanPlayer player_;
    Searcher searcher_;
    Analyst analyst_{searcher_, {}};
    std::map<Kind, int> found_;
};

}  // namespace

int main(int argc, char** argv) {
    std::uint64_t first_seed = 0;
    std::uint64_t games = 0;
    if (argc != 4 || !(std::istringstream(argv[2]) >> first_seed) ||
        !(std::istringstream(argv[3]) >> games)) {
        fmt::print(stderr, "Usage: mine_puzzles TABLE FIRST_SEED GAMES\n");
        return 2;
    }
    std::ostringstream table;
    table << std::ifstream(argv[1]).rdbuf();
    const auto known = read_puzzles(table.str());
    if (!known) {
        fmt::print(stderr, "{}: line {} is not a puzzle\n", argv[1], known.error());
        return 1;
    }
    Miner miner(*known);
    std::ofstream output(argv[1], std::ios::app);
    for (std::uint64_t seed = first_seed; seed < first_seed + games && output; ++seed) {
        output << miner.mine_game(seed) << std::flush;
    }
    if (!output) {
        fmt::print(stderr, "{}: cannot write\n", argv[1]);
    }
    return output ? 0 : 1;
}
