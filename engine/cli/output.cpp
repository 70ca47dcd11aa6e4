#include "cli/output.hpp"

#include <cerrno>
#include <iostream>

#include "notation/uci_move.hpp"
#include "text/pgn_text.hpp"

namespace ferz {

std::string json_line(const nlohmann::ordered_json& value) {
    return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

std::vector<std::string> uci_moves_of(std::span<const Move> line, Variant variant) {
    std::vector<std::string> moves;
    for (const Move move : line) {
        moves.push_back(to_uci(move, variant));
    }
    return moves;
}

const char* colour_word(Color side) {
    return side == White ? "white" : "black";
}

bool has_written(std::ostream& output, const Language& language) {
    if (!output.flush()) {
        const std::string cause = file_error_text(errno, language);
        std::cerr << language.format("Cannot write the output: {}.", cause) << '\n';
        return false;
    }
    return true;
}

}  // namespace ferz
