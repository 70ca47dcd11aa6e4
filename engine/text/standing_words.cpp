#include "text/standing_words.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "analysis/terrain.hpp"
#include "notation/letters.hpp"
#include "rules/outcome.hpp"

namespace ferz {
namespace {

struct FactorPhrase {
    FactorKind kind;
    std::string_view name;
    // {side} is the side that it favours, {rival} the other and {king} the rival's king. {man}
    // stands on the first of the {squares}, and {men} is "pieces" where there are several.
    const char* english;
};

constexpr std::array factor_phrases{
    FactorPhrase{FactorKind::Mate, "mate", mark_tr("{king} cannot escape mate.")},
    FactorPhrase{FactorKind::WinsMaterial, "tactic",
                 mark_tr("{side} {side: you=are | other=is} about to win material.")},
    FactorPhrase{FactorKind::RegainsMaterial, "tactic",
                 mark_tr("{side} {side: you=are | other=is} behind in material, but {side: you=win "
                         "| other=wins} it back by force.")},
    FactorPhrase{FactorKind::Material, "material",
                 mark_tr("{side} {side: you=have | other=has} more material.")},
    FactorPhrase{FactorKind::UncastledKing, "king-in-centre",
                 mark_tr("{king} has not castled yet.")},
    FactorPhrase{FactorKind::StuckKing, "king-in-centre",
                 mark_tr("{king} is stuck in the centre and can no longer castle.")},
    FactorPhrase{FactorKind::ExposedKing, "exposed-king",
                 mark_tr("{king} is out in the open on {squares}, with a queen still after it.")},
    FactorPhrase{FactorKind::BareKing, "exposed-king", mark_tr("{king} has lost its pawn cover.")},
    FactorPhrase{FactorKind::KingAttack, "king-attack",
                 mark_tr("the pieces on {squares} bear down on {king}.")},
    FactorPhrase{FactorKind::Development, "development",
                 mark_tr("{rival} {rival: you=are | other=is} behind in development: the pieces on "
                         "{squares} are not yet in play.")},
    FactorPhrase{FactorKind::PassedPawn, "passed-pawn",
                 mark_tr("{side} {side: you=have | other=has} {men: pieces=passed pawns | other=a "
                         "passed pawn} on {squares}.")},
    FactorPhrase{FactorKind::IsolatedPawn, "isolated-pawn",
                 mark_tr("{rival} {rival: you=have | other=has} {men: pieces=isolated pawns | "
                         "other=an isolated pawn} on {squares}, which only pieces can defend.")},
    FactorPhrase{
        FactorKind::BackwardPawn, "backward-pawn",
        mark_tr("{man} is backward: no pawn can support it, and it cannot safely advance.")},
    FactorPhrase{
        FactorKind::DoubledPawns, "doubled-pawns",
        mark_tr("{rival} {rival: you=have | other=has} doubled pawns on the {file}-file.")},
    FactorPhrase{FactorKind::Majority, "pawn-majority",
                 mark_tr("{side} {side: you=have | other=has} more pawns {wing}, and can make a "
                         "passed pawn there.")},
    FactorPhrase{FactorKind::Outpost, "outpost",
                 mark_tr("{man} stands on an outpost, where no pawn can attack it.")},
    FactorPhrase{FactorKind::WeakSquare, "weak-square",
                 mark_tr("{rival} {rival: you=have | other=has} a hole on {squares}, where a "
                         "knight can settle.")},
    FactorPhrase{FactorKind::OpenFile, "open-file", mark_tr("{man} holds the open {file}-file.")},
    FactorPhrase{FactorKind::SeventhRank, "seventh-rank",
                 mark_tr("{man} has broken in among the pawns.")},
    FactorPhrase{FactorKind::BishopPair, "bishop-pair",
                 mark_tr("{side} {side: you=have | other=has} the pair of bishops.")},
    FactorPhrase{FactorKind::BadBishop, "bad-bishop",
                 mark_tr("{man} is hemmed in by its own pawns.")},
    FactorPhrase{FactorKind::PassivePiece, "passive-piece",
                 mark_tr("{man} has hardly a square to go to.")},
    FactorPhrase{FactorKind::BoxedRook, "passive-piece",
                 mark_tr("{man} is shut in the corner by its own king.")},
    FactorPhrase{FactorKind::Pin, "pin", mark_tr("{man} is pinned.")},
    FactorPhrase{FactorKind::Centre, "centre",
                 mark_tr("{side} {side: you=have | other=has} more of the centre, with {men: "
                         "pieces=pawns | other=a pawn} on {squares}.")},
    FactorPhrase{FactorKind::Space, "space", mark_tr("{man} gives its side more space.")},
    FactorPhrase{
        FactorKind::BroadFront, "space",
        mark_tr("{side} {side: you=have | other=has} more space, with pawns on {squares}.")},
    FactorPhrase{
        FactorKind::Activity, "activity",
        mark_tr(
            "{side} {side: you=have | other=has} the more active pieces, above all on {squares}.")},
    FactorPhrase{FactorKind::ActiveKing, "active-king",
                 mark_tr("{man} is the more active one, which counts for much in an ending.")},
    FactorPhrase{
        FactorKind::OppositeBishops, "opposite-bishops",
        mark_tr("the bishops are of opposite colours, which gives {side} hopes of a draw.")},
    FactorPhrase{FactorKind::RookEnding, "rook-ending",
                 mark_tr("a rook ending with one pawn less can often be held.")},
};

const FactorPhrase& phrase_for(FactorKind kind) {
    return *std::ranges::find(factor_phrases, kind, &FactorPhrase::kind);
}

// What `side` has over the other: "a rook and two pawns". A knight and a bishop cancel out.
std::vector<Noun> surplus_of(const Language& language, const Position& position, Color side) {
    constexpr std::array pairs{mark_noun("two pawns"), mark_noun("two knights"),
                               mark_noun("two bishops"), mark_noun("two rooks"),
                               mark_noun("two queens")};
    const auto lead = [&](PieceType type) {
        return count(position.pieces(side, type)) - count(position.pieces(~side, type));
    };
    std::vector<Noun> names;
    for (const PieceType type : {Queen, Rook, Bishop, Knight, Pawn}) {
        const int rival = type == Bishop ? lead(Knight) : (type == Knight ? lead(Bishop) : 0);
        const int number = lead(type) + std::min(rival, 0);
        if (number == 1) {
            names.push_back(language.noun("a {piece}", {{"piece", piece_name(language, type)}}));
        } else if (number == 2) {
            names.push_back(language.noun(pairs[type]));
        } else if (number == 3 && type == Pawn) {
            names.push_back(language.noun("three pawns"));
        } else if (number > 2) {
            names.resize(names.size() + number);
        }
    }
    return names;
}

std::string material_text(const CoachPhrases& say, const Position& position, Color side) {
    const Language& language = say.language;
    const std::vector<Noun> more = surplus_of(language, position, side);
    const std::vector<Noun> less = surplus_of(language, position, ~side);
    if (more.size() > 2 || less.size() > 2) {
        return language.plural_sentence(
            "{side} {side: you=are | other=is} ahead by {count} pawn's worth.",
            "{side} {side: you=are | other=is} ahead by {count} pawns' worth.",
            material_lead(position, side) / worth(Pawn), {{"side", say.side(side)}});
    }
    const auto joined = [&](const std::vector<Noun>& names) {
        return names.size() == 1 ? names[0]
                                 : language.noun("{first} and {second}",
                                                 {{"first", names[0]}, {"second", names[1]}});
    };
    if (less.empty()) {
        return language.sentence("{side} {side: you=are | other=is} {more} up.",
                                 {{"side", say.side(side)}, {"more", joined(more)}});
    }
    return language.sentence(
        "{side} {side: you=have | other=has} {more} for {less}.",
        {{"side", say.side(side)}, {"more", joined(more)}, {"less", joined(less)}});
}

std::string factor_text(const CoachPhrases& say, const Position& position, const Factor& factor) {
    const Language& language = say.language;
    if (factor.kind == FactorKind::Material) {
        return material_text(say, position, factor.side);
    }
    const Square first = factor.squares != 0 ? first_square(factor.squares) : A1;
    const bool is_last_piece = factor.kind == FactorKind::Development && !several(factor.squares);
    return language.sentence(
        is_last_piece ? mark_tr("{man} is not yet in play.") : phrase_for(factor.kind).english,
        {{"side", say.side(factor.side)},
         {"rival", say.side(~factor.side)},
         {"king", say.whose(~factor.side, {King, NoSquare})},
         {"man", man_name(say, position, first, true)},
         {"men", several(factor.squares) ? language.noun("pieces") : Noun()},
         {"squares", square_list(language, factor.squares)},
         {"file", square_name(first).substr(0, 1)},
         {"wing", wing_text(language, file_of(first) < 4 ? A1 : H1)}});
}

}  // namespace

std::string balance_text(const CoachWords& words, const PositionStanding& standing) {
    const Language& language = words.language();
    const Noun side =
        CoachPhrases{language, words.listener()}.side(standing.score > 0 ? White : Black);
    const auto said = [&](const char* english) {
        return capitalized(language.sentence(english, {{"side", side}}));
    };
    const Score edge = std::abs(standing.score);
    if (const Status status = status_of(standing.position); status != Status::Ongoing) {
        return status == Status::Checkmate ? language.tr("It is mate.")
                                           : language.tr("The game is drawn.");
    }
    if (is_mate(edge)) {
        return capitalized(language.plural_sentence(
            "{side} {side: you=win | other=wins}, with mate in {count} move.",
            "{side} {side: you=win | other=wins}, with mate in {count} moves.", moves_to_mate(edge),
            {{"side", side}}));
    }
    if (standing.exact == ExactOutcome::Draw) {
        return language.tr("With best play it is a draw.");
    }
    if (standing.is_level()) {
        return language.tr("The position is about level.");
    }
    // An extra pawn in a rook ending is worth less than it counts.
    const Score clear_edge = is_rook_ending(standing.position) ? 160 : 105;
    constexpr Score winning_edge = 300;
    if (edge < clear_edge) {
        return said(mark_tr("{side} {side: you=are | other=is} slightly better."));
    }
    return said(edge < winning_edge ? mark_tr("{side} {side: you=are | other=is} clearly better.")
                                    : mark_tr("{side} {side: you=are | other=is} winning."));
}

std::string factors_text(const CoachWords& words, const PositionStanding& standing) {
    const CoachPhrases say{words.language(), words.listener()};
    const Color better = standing.score > 0 ? White : Black;
    const bool is_level = standing.is_level();
    if (status_of(standing.position) != Status::Ongoing || (standing.exact && is_level)) {
        return {};
    }
    if (is_level && standing.factors.empty()) {
        return say.language.tr("Neither side has a lasting advantage to point to.");
    }
    const Color leader = is_level ? standing.factors.front().side : better;
    std::string text;
    for (const Factor& factor : standing.factors) {
        const std::string sentence = factor_text(say, standing.position, factor);
        text = as_paragraph({text, factor.side == leader
                                       ? sentence
                                       : say.language.format("On the other hand, {}", sentence)});
    }
    return text;
}

std::string_view factor_name(FactorKind kind) {
    return phrase_for(kind).name;
}

Noun man_name(const CoachPhrases& say, const Position& position, Square square, bool with_owner) {
    if (square == NoSquare || position.piece_on(square) == NoPiece) {
        return {};
    }
    const Color owner = color_of(position.piece_on(square));
    const PieceType type = piece_at(position, square).type;
    const Noun man = with_owner ? say.whose(owner, {type, NoSquare}) : say.the(type);
    const bool is_unique =
        (type == King || type == Queen) && !several(position.pieces(owner, type));
    return is_unique ? man
                     : say.language.noun("{piece} on {square}",
                                         {{"piece", man}, {"square", square_name(square)}});
}

const char* wing_text(const Language& language, Square square) {
    if (file_of(square) == 3 || file_of(square) == 4) {
        return language.tr("in the centre");
    }
    return file_of(square) < 3 ? language.tr("on the queenside") : language.tr("on the kingside");
}

std::string with_capitals(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::size_t stop = text.find(". ");
        const std::size_t length = stop == std::string_view::npos ? text.size() : stop + 2;
        result += capitalized(std::string(text.substr(0, length)));
        text.remove_prefix(length);
    }
    return result;
}

}  // namespace ferz
