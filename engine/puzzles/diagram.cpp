#include "puzzles/diagram.hpp"

#include <fmt/core.h>

#include <array>

#include "assets/assets.hpp"
#include "notation/fen.hpp"

namespace ferz {
namespace {

/// The size of the pieces' drawings.
constexpr int square_size = 100;

std::string drawing_name(Piece piece) {
    constexpr std::array types{"pawn", "knight", "bishop", "rook", "queen", "king"};
    return fmt::format("{}_{}", color_of(piece) == White ? "white" : "black",
                       types[type_of(piece)]);
}

std::string piece_drawings() {
    std::string drawings = "<defs>";
    for (const Color side : colors) {
        for (const PieceType type : piece_types) {
            const std::string name = drawing_name(make_piece(side, type));
            const std::string_view file = asset("pieces/flat/" + name + ".svg");
            const std::size_t first = file.find('>') + 1;
            drawings += fmt::format(R"(<g id="{}">{}</g>)", name,
                                    file.substr(first, file.rfind("</svg>") - first));
        }
    }
    return drawings + "</defs>";
}

}  // namespace

std::string diagram_svg(const Position& position, Move last_move, bool holds_drawings) {
    const bool is_flipped = position.side_to_move() == Black;
    const auto left_of = [&](int file) { return square_size * (is_flipped ? 7 - file : file); };
    const auto top_of = [&](int rank) { return square_size * (is_flipped ? rank : 7 - rank); };
    std::string svg = fmt::format(R"(<svg viewBox="-44 -6 850 856" role="img" aria-label="{}">)",
                                  to_fen(position));
    svg += holds_drawings ? piece_drawings() : "";
    svg += R"(<path fill="#ccc" d=")";
    for (int row = 0; row < 8; ++row) {
        for (int column = 1 - row % 2; column < 8; column += 2) {
            svg += fmt::format("M{0} {1}h{2}v{2}h-{2}z", column * square_size, row * square_size,
                               square_size);
        }
    }
    svg += R"("/><path d="M0 0H800V800H0z" fill="none" stroke="#000" stroke-width="6"/>)";
    if (last_move && !last_move.is_null()) {
        for (const Square square : {last_move.from(), last_move.destination()}) {
            svg += fmt::format(R"(<path d="M{} {}m4 4h92v92h-92z" class="moved"/>)",
                               left_of(file_of(square)), top_of(rank_of(square)));
        }
    }
    for (int line = 0; line < 8; ++line) {
        svg += fmt::format(R"(<text x="{}" y="840">{}</text><text x="-24" y="{}">{}</text>)",
                           left_of(line) + 50, static_cast<char>('a' + line), top_of(line) + 62,
                           line + 1);
    }
    for (const Square square : Squares(position.occupied())) {
        svg += fmt::format(R"(<use href="#{}" x="{}" y="{}"/>)",
                           drawing_name(position.piece_on(square)), left_of(file_of(square)),
                           top_of(rank_of(square)));
    }
    return svg + "</svg>";
}

}  // namespace ferz
