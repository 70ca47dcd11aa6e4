#include "coach/move_mentions.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace ferz {
namespace {

struct WrittenMove {
    std::string san;
    // "12." or "12...", as it would stand before the move.
    std::string number;
    const std::vector<Move>* line;
    std::size_t ply;
};

std::vector<WrittenMove> written_moves(PieceLetters letters, const Position& start,
                                       std::span<const std::vector<Move>> lines) {
    std::vector<WrittenMove> written;
    for (const std::vector<Move>& line : lines) {
        Position position = start;
        for (std::size_t ply = 0; ply < line.size(); position.play(line[ply++])) {
            written.push_back({to_san(position, line[ply], letters),
                               std::to_string(position.fullmove_number()) +
                                   (position.side_to_move() == White ? "." : "..."),
                               &line, ply});
        }
    }
    std::ranges::stable_sort(written, {}, &WrittenMove::ply);
    return written;
}

bool goes_on_from(const WrittenMove& move, const MoveMention& before) {
    return move.ply == before.ply + 1 &&
           std::equal(before.line.begin(), before.line.begin() + static_cast<int>(move.ply),
                      move.line->begin());
}

}  // namespace

std::vector<MoveMention> moves_mentioned(std::string_view text, PieceLetters letters,
                                         const Position& position,
                                         std::span<const std::vector<Move>> lines) {
    const std::vector<WrittenMove> written = written_moves(letters, position, lines);
    std::vector<MoveMention> mentions;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find_first_of(" \n", begin), text.size());
        std::string_view word = text.substr(begin, end - begin);
        word = word.substr(0, word.find_last_not_of(".,:;!?)") + 1);
        const bool follows_move = !mentions.empty() && mentions.back().end + 1 == begin;
        std::optional<MoveMention> found;
        for (const WrittenMove& move : written) {
            const bool goes_on = !mentions.empty() && goes_on_from(move, mentions.back());
            // By itself "e4" is a square wherever a man stands there, as in "the pawn on e4".
            const Square to = (*move.line)[move.ply].to();
            const bool is_a_move =
                move.san.size() > 2 || (follows_move && goes_on) ||
                (move.ply <= 1 && position.piece_on(to) == NoPiece && to != lines[0][0].to());
            if ((word == move.number + move.san || (word == move.san && is_a_move)) &&
                (!found || goes_on)) {
                found = MoveMention{begin, begin + word.size(), *move.line, move.ply};
            }
        }
        if (found) {
            mentions.push_back(std::move(*found));
        }
    }
    return mentions;
}

}  // namespace ferz
