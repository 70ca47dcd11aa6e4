#include "text/refusal_text.hpp"

#include "notation/letters.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

const char* how_piece_moves(PieceType type) {
    switch (type) {
        case Pawn:
            return mark_tr(
                "A pawn moves one square forward (or two on its first move) and captures one "
                "square diagonally forward.");
        case Knight:
            return mark_tr("A knight moves in an L: two squares straight, then one to the side.");
        case Bishop:
            return mark_tr("A bishop moves only along diagonals.");
        case Rook:
            return mark_tr("A rook moves only along files and ranks.");
        case Queen:
            return mark_tr("A queen moves in a straight line: along a file, a rank or a diagonal.");
        default:
            return mark_tr("A king moves one square in any direction.");
    }
}

// Puts one refusal into words.
class RefusalWording {
public:
    RefusalWording(const Language& language, const Position& position, const Refusal& refusal)
        : language_(language), position_(position), refusal_(refusal) {}

    std::string sentence() const {
        using enum RefusalReason;
        switch (refusal_.reason) {
            case Unreadable:
                return language_.tr("That is not a move. Name two squares, such as e2e4.");
            case NoPieceThere:
                return language_.format("There is no piece on {}.", from());
            case NotYourPiece:
                return whose_turn();
            case CastlingRightLost:
                return lost_right();
            case CastlingPathBlocked:
                return language_.sentence(
                    "You can't castle yet: the {piece} on {square} is in the way.",
                    {{"piece", culprit()}, {"square", culprit_square()}});
            case CastlingOutOfCheck:
                return language_.sentence(
                    "You can't castle out of check: the {piece} on {square} is attacking your"
                    " king.",
                    {{"piece", culprit()}, {"square", culprit_square()}});
            case CastlingThroughCheck:
                return language_.sentence(
                    "You can't castle now: the king would cross {path}, which the {piece} on "
                    "{square} attacks.",
                    {{"path", attacked()}, {"piece", culprit()}, {"square", culprit_square()}});
            case CastlingIntoCheck:
                return language_.sentence(
                    "You can't castle now: on {path} the king would be in check from the "
                    "{piece} on {square}.",
                    {{"path", attacked()}, {"piece", culprit()}, {"square", culprit_square()}});
            case OwnPieceOnTarget:
                return language_.sentence("Your own {piece} is already on {square}.",
                                          {{"piece", culprit()}, {"square", to()}});
            case PawnDoubleStepSpent:
                return language_.tr(
                    "A pawn can go two squares only on its first move, from its starting square.");
            case WrongShape:
                return language_.tr(how_piece_moves(type_on(refusal_.attempt.from)));
            case PawnBlocked:
                return blocked_pawn();
            case PathBlocked:
                return capitalized(language_.sentence(
                    "The {piece} can't jump over the {obstacle} on {square}.",
                    {{"piece", mover()}, {"obstacle", culprit()}, {"square", culprit_square()}}));
            case EnPassantExpired:
                return language_.format(
                    "It is too late to take the pawn on {} en passant: that is allowed only right "
                    "after its double step.",
                    culprit_square());
            case PawnNothingToCapture:
                return language_.format(
                    "A pawn goes diagonally only to capture, and there is nothing to take on {}.",
                    to());
            case KingIntoCheck:
                return king_in_danger();
            case Pinned:
                return pin();
            case CheckUnanswered:
                return standing_check();
            case PromotionRequired:
                return language_.tr(
                    "Choose what the pawn becomes: a queen, a rook, a bishop or a knight.");
            case PromotionInvalid:
                return language_.tr(
                    "Only a pawn that reaches the last rank promotes, and only to a queen, a rook, "
                    "a bishop or a knight.");
        }
        return {};
    }

private:
    PieceType type_on(Square square) const { return type_of(position_.piece_on(square)); }
    Noun mover() const { return piece_name(language_, type_on(refusal_.attempt.from)); }
    Noun culprit() const { return piece_name(language_, type_on(refusal_.culprit)); }
    std::string from() const { return square_name(refusal_.attempt.from); }
    std::string to() const { return square_name(refusal_.attempt.to); }
    std::string culprit_square() const { return square_name(refusal_.culprit); }
    std::string attacked() const { return square_name(refusal_.attacked); }

    std::string whose_turn() const {
        return position_.side_to_move() == White
                   ? language_.tr("That piece is Black's, and it is White's turn.")
                   : language_.tr("That piece is White's, and it is Black's turn.");
    }

    std::string lost_right() const {
        if (!refusal_.castling_loss) {
            return language_.tr(
                "You can't castle on this side: that needs a king and a rook that have never "
                "moved.");
        }
        const int move = refusal_.castling_loss->move_number;
        switch (refusal_.castling_loss->cause) {
            case CastlingLoss::Cause::KingMoved:
                return language_.format("You can't castle any more: your king moved on move {}.",
                                        move);
            case CastlingLoss::Cause::Castled:
                return language_.format("You can castle only once, and you did on move {}.", move);
            case CastlingLoss::Cause::RookMoved:
                return language_.format(
                    "You can't castle on this side any more: the rook left {} on move {}.",
                    culprit_square(), move);
            case CastlingLoss::Cause::RookCaptured:
                return language_.format(
                    "You can't castle on this side any more: the rook on {} was captured on move "
                    "{}.",
                    culprit_square(), move);
        }
        return {};
    }

    std::string blocked_pawn() const {
        const bool tries_to_take =
            refusal_.culprit == refusal_.attempt.to &&
            color_of(position_.piece_on(refusal_.culprit)) != position_.side_to_move();
        return tries_to_take
                   ? language_.sentence(
                         "A pawn can't capture straight ahead, so the {piece} on {square} blocks "
                         "it.",
                         {{"piece", culprit()}, {"square", culprit_square()}})
                   : language_.sentence("The pawn can't jump over the {piece} on {square}.",
                                        {{"piece", culprit()}, {"square", culprit_square()}});
    }

    std::string king_in_danger() const {
        if (type_on(refusal_.culprit) == King) {
            return language_.format(
                "The king can't go to {}: two kings never stand next to each other.", to());
        }
        const PieceType prey = type_on(refusal_.attempt.to);
        if (prey == NoPieceType) {
            return language_.sentence(
                "The king can't go to {target}: he would be in check from the {piece} on "
                "{square}.",
                {{"target", to()}, {"piece", culprit()}, {"square", culprit_square()}});
        }
        return language_.sentence(
            "The king can't take the {victim} on {target}: the {guard} on {square} "
            "defends it.",
            {{"victim", piece_name(language_, prey)},
             {"target", to()},
             {"guard", culprit()},
             {"square", culprit_square()}});
    }

    std::string pin() const {
        const auto [start, end, promotion] = refusal_.attempt;
        if (type_on(start) == Pawn && end == position_.passed_square()) {
            return language_.sentence(
                "You can't capture en passant: the {piece} on {square} would then attack "
                "your king.",
                {{"piece", culprit()}, {"square", culprit_square()}});
        }
        return capitalized(
            can_move_along_pin()
                ? language_.sentence(
                      "The {piece} can't go to {target}: the {attacker} on {square} would then "
                      "attack your king.",
                      {{"piece", mover()},
                       {"target", to()},
                       {"attacker", culprit()},
                       {"square", culprit_square()}})
                : language_.sentence(
                      "The {piece} can't leave {start}: the {attacker} on {square} would then "
                      "attack your king.",
                      {{"piece", mover()},
                       {"start", from()},
                       {"attacker", culprit()},
                       {"square", culprit_square()}}));
    }

    bool can_move_along_pin() const {
        for (const Square end : Squares(line_through(refusal_.culprit, refusal_.attacked))) {
            const auto ruling = try_move(position_, {refusal_.attempt.from, end});
            if (ruling || ruling.error().reason == RefusalReason::PromotionRequired) {
                return true;
            }
        }
        return false;
    }

    std::string standing_check() const {
        if (several(position_.checkers())) {
            return language_.format("It is a double check, from {}: only the king can move.",
                                    square_list(language_, position_.checkers()));
        }
        return language_.sentence(
            "Your king is in check from the {piece} on {square}, and this move "
            "doesn't save him.",
            {{"piece", culprit()}, {"square", culprit_square()}});
    }

    const Language& language_;
    const Position& position_;
    const Refusal& refusal_;
};

}  // namespace

std::string refusal_text(const Language& language, const Position& position,
                         const Refusal& refusal) {
    return RefusalWording(language, position, refusal).sentence();
}

}  // namespace ferz
