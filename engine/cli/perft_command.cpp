#include "cli/perft_command.hpp"

#include <iostream>

#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"
#include "text/setup_text.hpp"

namespace ferz {

void print_perft(const Position& position, int depth, std::ostream& output) {
    std::uint64_t total = depth == 0 ? 1 : 0;
    for (const Move move : depth == 0 ? MoveList() : legal_moves(position)) {
        const std::uint64_t sequences = perft(position.after(move), depth - 1);
        output << to_uci(move, position.variant()) << ": " << sequences << '\n' << std::flush;
        total += sequences;
    }
    output << "\nNodes searched: " << total << '\n' << std::flush;
}

int run_perft(int depth, std::string_view fen, Variant variant, const Language& language) {
    const auto position = parse_fen(fen, variant);
    if (!position) {
        std::cerr << "ferz-engine: " << describe(position.error(), language) << '\n';
        return 1;
    }
    print_perft(*position, depth, std::cout);
    return 0;
}

}  // namespace ferz
