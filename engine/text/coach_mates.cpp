#include "text/coach_mates.hpp"

#include "notation/letters.hpp"

namespace ferz {
namespace {

struct MateWordings {
    /// A mate in one, in words.
    const char* at_once;
    /// With all of its moves.
    const char* in_full;
    const char* by_first_move;
};

std::string mate_text(const CoachPhrases& say, const Line& line, const Tactic& mate,
                      const MateWordings& wordings) {
    constexpr int longest_told = 5;
    const bool is_in_full = say.notation && mate.length <= longest_told &&
                            line.first(mate.length).attacker_mates() &&
                            line.free_answers(mate.length) == 0;
    const Move first = line.move(0);
    const BoardPiece piece = piece_at(line.before(0), first.from());
    const char* english = wordings.by_first_move;
    if (is_in_full) {
        english = wordings.in_full;
    } else if (mate.length == 1 && !first.is_castling()) {
        english = wordings.at_once;
    }
    return as_paragraph(
        {say.language.sentence(english,
                               {{"side", say.side(line.attacker())},
                                {"piece", say.the(piece.type)},
                                {"square", square_name(first.to())},
                                {"mate", say.motif({.motif = Motif::Mate, .length = mate.length})},
                                {"moves", say.moves(line.first(is_in_full ? mate.length : 1))}}),
         mate.motif == Motif::BackRankMate
             ? say.language.tr("The king is shut in on the back rank by its own pieces.")
             : ""});
}

}  // namespace

std::string allowed_mate_text(const CoachPhrases& say, const Line& line, const Tactic& mate) {
    return mate_text(
        say, line, mate,
        {mark_tr("Now {side} can mate by moving {piece} to {square}."),
         mark_tr("Now {side} {side: you=mate | other=mates} with {moves}."),
         mark_tr("Now {side} {side: you=force | other=forces} {mate}, starting with {moves}.")});
}

std::string missed_mate_text(const CoachPhrases& say, const Line& line, const Tactic& mate) {
    return mate_text(say, line, mate,
                     {mark_tr("{side} could mate at once by moving {piece} to {square}."),
                      mate.length == 1 ? mark_tr("{side} could mate at once with {moves}.")
                                       : mark_tr("{side} missed {mate}: {moves}."),
                      mark_tr("{side} missed {mate}, starting with {moves}.")});
}

}  // namespace ferz
