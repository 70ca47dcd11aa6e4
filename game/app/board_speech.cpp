#include "app/board_speech.hpp"

#include <fmt/format.h>

#include "text/piece_names.hpp"
#include "text/spoken_move.hpp"

namespace ferz {
namespace {

std::string coloured_piece(const Language& language, Piece piece) {
    return language.sentence(
        color_of(piece) == White ? mark_tr("white {piece}") : mark_tr("black {piece}"),
        {{"piece", piece_name(language, type_of(piece))}});
}

std::string listed_or_empty(const Language& language, std::string_view title,
                            const std::vector<std::string>& items) {
    return items.empty() ? fmt::format("{}: {}", title, language.tr_in("spoken", "empty"))
                         : fmt::format("{}: {}", title, fmt::join(items, "; "));
}

std::string read_mark(const Language& language, const Mark& mark) {
    const std::string from = spoken_square(language, mark.from);
    if (mark.shape == Mark::Shape::Arrow) {
        const std::string to = spoken_square(language, mark.to);
        return mark.color == MarkColor::Red
                   ? language.format("Warning arrow from {} to {}.", from, to)
                   : language.format("Arrow from {} to {}.", from, to);
    }
    if (mark.shape == Mark::Shape::Star) {
        return language.format("Star on {}.", from);
    }
    return mark.shape == Mark::Shape::Cross ? language.format("Cross on {}.", from)
                                            : language.format("Mark on {}.", from);
}

std::string read_time(const Language& language, Millis time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
    const std::string rest = language.plural("{} second", "{} seconds", seconds % 60);
    return seconds < 60 ? rest
                        : language.plural("{} minute", "{} minutes", seconds / 60) + ' ' + rest;
}

}  // namespace

std::string read_occupant(const Language& language, const BoardScene& scene, Square square) {
    return scene.pieces[square] == NoPiece ? language.tr_in("spoken", "empty")
                                           : coloured_piece(language, scene.pieces[square]);
}

std::string read_square(const Language& language, const BoardScene& scene, Square square) {
    return fmt::format("{}: {}", spoken_square(language, square),
                       read_occupant(language, scene, square));
}

std::string read_rank(const Language& language, const BoardScene& scene, int rank) {
    std::vector<std::string> held;
    for (int file = 0; file < 8; ++file) {
        if (const Square square = make_square(file, rank); scene.pieces[square] != NoPiece) {
            held.push_back(coloured_piece(language, scene.pieces[square]) + ' ' +
                           spoken_square(language, square));
        }
    }
    return listed_or_empty(language, language.format("Rank {}", rank + 1), held);
}

std::string read_pieces(const Language& language, const BoardScene& scene, Color side) {
    std::vector<std::string> kinds;
    for (const PieceType type : {King, Queen, Rook, Bishop, Knight, Pawn}) {
        std::vector<std::string> squares;
        for (int place = 0; place < 64; ++place) {
            const Square square = make_square(place / 8, place % 8);
            if (scene.pieces[square] == make_piece(side, type)) {
                squares.push_back(spoken_square(language, square));
            }
        }
        if (!squares.empty()) {
            kinds.push_back(
                fmt::format("{} {}", piece_name(language, type).text(), fmt::join(squares, ", ")));
        }
    }
    return listed_or_empty(language, side_name(language, side), kinds);
}

std::string read_last_move(const Language& language, const BoardScene& scene) {
    const Move move = scene.last_move;
    std::string words = language.tr("No move has been made.");
    if (move && !move.is_null() && scene.pieces[move.destination()] != NoPiece) {
        words = language.format("Last move: {} from {} to {}.",
                                coloured_piece(language, scene.pieces[move.destination()]),
                                spoken_square(language, move.from()),
                                spoken_square(language, move.destination()));
    }
    if (scene.position) {
        words += ' ';
        words += scene.position->side_to_move() == White ? language.tr("It is White's turn.")
                                                         : language.tr("It is Black's turn.");
    }
    return words;
}

std::string read_marks(const Language& language, const BoardScene& scene) {
    std::vector<std::string> sentences;
    for (const Mark& mark : scene.marks) {
        if (!mark.faint) {
            sentences.push_back(read_mark(language, mark));
        }
    }
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string read_clocks(const Language& language, const BoardScene& scene) {
    std::vector<std::string> clocks;
    for (const Color side : {scene.bottom, ~scene.bottom}) {
        if (const std::optional<Millis>& time = scene.plates[side].clock) {
            clocks.push_back(
                fmt::format("{}: {}.", side_name(language, side), read_time(language, *time)));
        }
    }
    return clocks.empty() ? language.tr("This game has no clocks.")
                          : fmt::format("{}", fmt::join(clocks, " "));
}

}  // namespace ferz
