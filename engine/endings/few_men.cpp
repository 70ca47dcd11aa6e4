#include "endings/few_men.hpp"

#include <algorithm>
#include <string_view>

namespace ferz {
namespace {

void add_once(std::vector<EndingMaterial>& list, Piece first, Piece second) {
    const EndingMaterial material = EndingMaterial{{first, second}}.in_table_form();
    if (std::ranges::find(list, material) == list.end()) {
        list.push_back(material);
    }
}

}  // namespace

bool EndingMaterial::favours_black() const {
    const auto [weaker, stronger] = std::minmax(pieces[0], pieces[1]);
    const Piece top = stronger == NoPiece ? weaker : stronger;
    return color_of(top) == Black && weaker != make_piece(White, type_of(top));
}

EndingMaterial EndingMaterial::in_table_form() const {
    const bool swaps = favours_black();
    const auto turned = [swaps](Piece piece) {
        return swaps && piece != NoPiece ? make_piece(~color_of(piece), type_of(piece)) : piece;
    };
    const Piece first = turned(pieces[0]);
    const Piece second = turned(pieces[1]);
    return {{std::min(first, second), std::max(first, second)}};
}

std::vector<EndingMaterial> EndingMaterial::successors() const {
    std::vector<EndingMaterial> next;
    for (const int slot : {0, 1}) {
        const Piece piece = pieces[slot];
        const Piece other = pieces[1 - slot];
        if (piece != NoPiece) {
            add_once(next, NoPiece, other);
        }
        if (type_of(piece) == Pawn) {
            for (const PieceType type : {Queen, Rook, Bishop, Knight}) {
                add_once(next, make_piece(color_of(piece), type), other);
                add_once(next, make_piece(color_of(piece), type), NoPiece);
            }
        }
    }
    return next;
}

std::string EndingMaterial::name() const {
    constexpr std::string_view letters = "PNBRQ";
    std::array<std::string, 2> sides{"K", "K"};
    for (const Piece piece : {pieces[1], pieces[0]}) {
        if (piece != NoPiece) {
            sides[color_of(piece)] += letters[type_of(piece)];
        }
    }
    return sides[White] + 'v' + sides[Black];
}

std::vector<EndingMaterial> all_ending_materials() {
    std::vector<EndingMaterial> all{EndingMaterial{}};
    // Each comes after its successors.
    for (const Piece piece : {WhiteQueen, WhiteRook, WhiteBishop, WhiteKnight, WhitePawn}) {
        add_once(all, piece, NoPiece);
    }
    for (int first = BlackQueen; first >= WhitePawn; --first) {
        for (int second = BlackQueen; second >= first; --second) {
            add_once(all, static_cast<Piece>(first), static_cast<Piece>(second));
        }
    }
    return all;
}

FewMen FewMen::of(const Position& position) {
    FewMen men{.kings = {position.king_square(White), position.king_square(Black)}};
    int slot = 0;
    for (const Square square : Squares(position.occupied() ^ position.pieces(King))) {
        men.material.pieces[slot] = position.piece_on(square);
        men.squares[slot++] = square;
    }
    return men;
}

Bitboard FewMen::checks(Color side) const {
    Bitboard checked = 0;
    for (const int slot : {0, 1}) {
        const Piece piece = material.pieces[slot];
        if (piece == NoPiece || color_of(piece) == side) {
            continue;
        }
        const Bitboard reach = attacks(piece, squares[slot], blockers());
        if (side == Black) {
            checked |= reach;
        } else if (contains(reach, kings[White])) {
            checked |= ~between(squares[slot], kings[White]);
        }
    }
    return checked;
}

Bitboard FewMen::lawful(Color side) const {
    const Bitboard taken = blockers();
    const bool share_a_square = count(taken) + 1 < material.men();
    return share_a_square ? 0 : ~(taken | king_attacks(kings[White]) | checks(~side));
}

}  // namespace ferz
