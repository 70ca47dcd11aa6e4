// Precision and recall of the coach's motifs against the themes of the Lichess puzzle database.
// Usage: measure_motifs PUZZLES.csv [THEME]. With a theme, lists the puzzles where only we see it.

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "analysis/tactic.hpp"
#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "text/coach_words.hpp"

namespace {

using namespace ferz;

struct Tally {
    std::string label;
    std::vector<std::string> lichess_themes;
    bool (*is_ours)(const Tactic&);
    int both = 0;
    int ours = 0;
    int theirs = 0;
};

template <Motif... Motifs>
bool is_one_of(const Tactic& tactic) {
    return ((tactic.motif == Motifs) || ...);
}

bool is_pin_to_king(const Tactic& tactic) {
    return theme_of(tactic.motif) == Theme::Pin && tactic.other.type == King;
}

std::vector<Tally> empty_tallies() {
    using enum Motif;
    return {{"fork", {"fork"}, is_one_of<Fork>},
            {"pin", {"pin"}, is_one_of<PinnedTarget, PinnedGuard>},
            {"pin-to-king", {"pin"}, is_pin_to_king},
            {"skewer", {"skewer"}, is_one_of<Skewer>},
            {"hanging-piece", {"hangingPiece"}, is_one_of<HangingPiece>},
            {"back-rank-mate", {"backRankMate"}, is_one_of<BackRankMate>},
            {"mate", {"mate"}, is_one_of<Mate, BackRankMate>},
            {"discovered-attack",
             {"discoveredAttack", "discoveredCheck", "doubleCheck"},
             is_one_of<DiscoveredAttack, DiscoveredCheck>},
            {"trapped-piece", {"trappedPiece"}, is_one_of<TrappedPiece>},
            {"removed-defender", {"capturingDefender"}, is_one_of<RemovedDefender>},
            {"deflection", {"deflection"}, is_one_of<Deflection>},
            {"promotion", {"promotion"}, is_one_of<Promotion>}};
}

std::vector<std::string> split(const std::string& text, char separator) {
    std::istringstream stream(text);
    std::vector<std::string> parts;
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

// The first move is the mistake, and the rest is the solution.
Line solution_of(const std::string& fen, const std::string& texts) {
    const Position start = parse_fen(fen).value();
    Position position = start;
    std::vector<Move> moves;
    for (const std::string& text : split(texts, ' ')) {
        moves.push_back(parse_uci_move(position, text).value());
        position.play(moves.back());
    }
    return Line::answering(start, moves.at(0), std::span(moves).subspan(1));
}

void count_puzzle(const std::vector<std::string>& row, std::vector<Tally>& tallies,
                  std::string_view listed) {
    const std::vector<std::string> themes = split(row.at(7), ' ');
    const Line line = solution_of(row[1], row[2]);
    const std::vector<Tactic> tactics = find_tactics(line);
    for (Tally& tally : tallies) {
        const auto found = std::find_if(tactics.begin(), tactics.end(), tally.is_ours);
        const bool ours = found != tactics.end();
        const bool theirs =
            std::find_first_of(themes.begin(), themes.end(), tally.lichess_themes.begin(),
                               tally.lichess_themes.end()) != themes.end();
        tally.ours += ours ? 1 : 0;
        tally.theirs += theirs ? 1 : 0;
        tally.both += ours && theirs ? 1 : 0;
        if (ours && !theirs && tally.label == listed) {
            const CoachWords words{Language()};
            fmt::print("{} | {} | {} | {}\n", row[0], to_fen(line.before(0)),
                       words.moves(line.before(0), line.moves()), words.point(line, *found));
        }
    }
}

}  // namespace

int main(int argc, char** argv) try {
    std::ifstream file(argc > 1 ? argv[1] : "");
    std::string row;
    if (!std::getline(file, row)) {
        fmt::print(stderr, "Usage: measure_motifs PUZZLES.csv [THEME]\n");
        return 2;
    }
    std::vector<Tally> tallies = empty_tallies();
    while (std::getline(file, row)) {
        count_puzzle(split(row, ','), tallies, argc > 2 ? argv[2] : "");
    }
    fmt::print("{:18} {:>6} {:>8} {:>10} {:>7}\n", "motif", "ours", "Lichess", "precision",
               "recall");
    for (const Tally& tally : tallies) {
        fmt::print("{:18} {:6} {:8} {:9.1f}% {:6.1f}%\n", tally.label, tally.ours, tally.theirs,
                   100.0 * tally.both / tally.ours, 100.0 * tally.both / tally.theirs);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "Not a table of Lichess puzzles: %s\n", error.what());
    return 1;
}
