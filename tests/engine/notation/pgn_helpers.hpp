#pragma once

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "support/encoded.hpp"

namespace ferz::test {

inline std::vector<PgnResult> read_all(const std::string& text) {
    std::istringstream stream(text);
    PgnReader reader(stream);
    std::vector<PgnResult> games;
    while (std::optional<PgnResult> game = reader.next()) {
        games.push_back(*std::move(game));
    }
    return games;
}

inline std::string fault_text(const PgnError& error) {
    return "fault " + std::to_string(static_cast<int>(error.cause)) + " at " + error.token;
}

/// All the games written again, with a line for each fault.
inline std::string rewritten(const std::string& text) {
    std::string all;
    for (const PgnResult& game : read_all(text)) {
        all += game ? to_pgn(*game) : fault_text(game.error()) + '\n';
    }
    return all;
}

/// Each game's moves on one line, with " | " between games.
inline std::string movetext(const std::string& text) {
    std::string all;
    for (const PgnResult& game : read_all(text)) {
        std::string moves = game ? to_pgn(*game) : "\n\n" + fault_text(game.error()) + "\n\n";
        moves = moves.substr(moves.find("\n\n") + 2);
        std::replace(moves.begin(), moves.end(), '\n', ' ');
        all += (all.empty() ? "" : " | ") + moves.substr(0, moves.size() - 2);
    }
    return all;
}

inline PgnError first_error(const std::string& text) {
    for (const PgnResult& game : read_all(text)) {
        if (!game) {
            return game.error();
        }
    }
    throw std::runtime_error("every game was read");
}

inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    for (std::size_t i = 0; i < times; ++i) {
        result += text;
    }
    return result;
}

}  // namespace ferz::test
