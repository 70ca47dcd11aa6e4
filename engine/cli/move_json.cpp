#include "cli/move_json.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/arrows.hpp"
#include "cli/output.hpp"
#include "notation/letters.hpp"
#include "notation/uci_move.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

using MoveFields = nlohmann::ordered_json;

// A motif with its roles, so that a script can check it on the board.
MoveFields point_json(const char* line, const Tactic& tactic, Variant variant) {
    MoveFields point{{"motif", motif_name(tactic.motif)},
                     {"line", line},
                     {"ply", tactic.ply},
                     {"length", tactic.length}};
    for (const auto& [role, piece] :
         {std::pair("actor", tactic.actor), std::pair("target", tactic.target),
          std::pair("other", tactic.other)}) {
        if (piece.square != NoSquare) {
            point[role] = square_name(piece.square);
        }
    }
    if (tactic.about) {
        point["about"] = to_uci(tactic.about, variant);
    }
    return point;
}

MoveFields points_json(const Judgement& judgement) {
    const Variant variant = judgement.position.variant();
    auto points = MoveFields::array();
    const Cause* allowed = judgement.first_cause(false);
    if (allowed != nullptr) {
        const bool is_own = is_flaw(allowed->tactic.motif);
        points.push_back(point_json(is_own ? "move" : "reply", allowed->tactic, variant));
    }
    if (judgement.is_fault() && judgement.better_point.length > 0) {
        points.push_back(point_json("better", judgement.better_point, variant));
    }
    for (const Tactic& purpose : judgement.purposes) {
        points.push_back(point_json("move", purpose, variant));
    }
    return points;
}

std::vector<std::string> arrow_names(const Judgement& judgement) {
    std::vector<std::string> names;
    std::vector<CommentMark> marks = arrows_for(judgement);
    const Move best = judgement.best.moves.front();
    const CommentMark better{CommentMark::Colour::Green, best.from(), best.destination()};
    if (judgement.is_fault() && std::ranges::find(marks, better) == marks.end()) {
        marks.push_back(better);
    }
    names.reserve(marks.size());
    for (const CommentMark& mark : marks) {
        names.push_back("GRBY"[static_cast<int>(mark.colour)] + square_name(mark.from) +
                        (mark.from == mark.to ? "" : square_name(mark.to)));
    }
    return names;
}

std::vector<std::string_view> purpose_names(const Judgement& judgement) {
    std::vector<std::string_view> names;
    for (const Tactic& purpose : judgement.purposes) {
        const std::string_view name = traits_of(purpose.motif).purpose;
        if (std::ranges::find(names, name) == names.end()) {
            names.push_back(name);
        }
    }
    return names;
}

}  // namespace

double in_tenths(double value) {
    return std::floor(value * 10) / 10;
}

CoachWords printed_words(const Language& language) {
    return CoachWords(language, own_letters(language));
}

nlohmann::ordered_json move_json(const Judgement& judgement, std::size_t ply,
                                 const Language& language) {
    std::vector<std::string> motifs;
    for (const Cause& cause : judgement.causes) {
        motifs.push_back(cause_name(cause));
    }
    const Variant variant = judgement.position.variant();
    MoveFields move{
        {"ply", ply},
        {"move", to_uci(judgement.move(), variant)},
        {"best", to_uci(judgement.best.moves.front(), variant)},
        {"loss", in_tenths(judgement.loss)},
        {"verdict", verdict_name(judgement.verdict)},
        {"motifs", motifs},
        {"score", standard_centipawns(judgement.played.score)},
        {"text", printed_words(language).addressing(judgement.mover()).comment(judgement)},
        {"reply", MoveFields::array()},
        {"better", MoveFields::array()},
        {"book", judgement.book},
        {"purposes", purpose_names(judgement)},
        {"lines", MoveFields::array()},
        {"points", points_json(judgement)},
        {"arrows", arrow_names(judgement)}};
    for (const std::vector<Move>& line : judgement.lines()) {
        move["lines"].push_back(uci_moves_of(line, variant));
    }
    if (judgement.is_fault()) {
        move["reply"] = uci_moves_of(judgement.shown_reply().moves(), variant);
        move["better"] = uci_moves_of(judgement.shown_better().moves(), variant);
    }
    if (judgement.praise) {
        move["praise"] = praise_name(*judgement.praise);
        move["line"] = uci_moves_of(judgement.shown_praised().moves(), variant);
    }
    if (judgement.threatens) {
        move["threatens"] = to_uci(judgement.threatens->line.move(0), variant);
    }
    if (judgement.ignores) {
        move["ignores"] = to_uci(judgement.ignores, variant);
    }
    return move;
}

}  // namespace ferz
