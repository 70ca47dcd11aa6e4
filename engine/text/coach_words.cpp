#include "text/coach_words.hpp"

#include <algorithm>

#include "notation/letters.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

constexpr int longest_quote = 9;

// In each sentence {0} is the tactic's actor, {1} its target and {2} the other piece.
struct PatternSentence {
    Motif motif;
    const char* english;
    Case target = Case::Nominative;
    Case other = Case::Nominative;
};

constexpr std::array pattern_sentences{
    PatternSentence{Motif::HangingPiece, mark_tr("{1} is undefended.")},
    PatternSentence{Motif::HangingPawn, mark_tr("{1} is undefended.")},
    PatternSentence{Motif::CheaperAttacker, mark_tr("{0} takes {1}, a more valuable piece."),
                    Case::Accusative},
    PatternSentence{Motif::Fork, mark_tr("{0} forks {2} and {1}.")},
    PatternSentence{Motif::Skewer, mark_tr("{0} skewers {2} and wins {1} behind it.")},
    PatternSentence{Motif::DiscoveredCheck,
                    mark_tr("{2} steps aside, and {0} gives a discovered check.")},
    PatternSentence{Motif::DiscoveredAttack,
                    mark_tr("{2} steps aside and uncovers an attack by {0} on {1}."),
                    Case::Accusative},
    PatternSentence{Motif::PinnedTarget,
                    mark_tr("{0} pins {1} to {2}, and the pinned piece is lost."),
                    Case::Accusative},
    PatternSentence{Motif::PinnedGuard, mark_tr("{0} pins {1} to {2}, so it is no real defender."),
                    Case::Accusative},
    PatternSentence{Motif::TrappedPiece, mark_tr("{0} attacks {1}, which has no safe square."),
                    Case::Accusative},
    PatternSentence{Motif::RemovedDefender, mark_tr("{0} removes {2}, the defender of {1}."),
                    Case::Nominative, Case::Accusative},
    PatternSentence{Motif::Deflection, mark_tr("{2} is drawn away from defending {1}.")},
    PatternSentence{Motif::DoubleAttack, mark_tr("{2} and {1} are under attack at once.")},
    PatternSentence{Motif::Attack, mark_tr("{0} attacks {1}, which is then lost."),
                    Case::Accusative},
    PatternSentence{Motif::BackRankMate,
                    mark_tr("The king is shut in on the back rank by its own pieces.")},
    PatternSentence{Motif::Stalemate,
                    mark_tr("It is stalemate: no legal move and no check, so the game is drawn.")},
    PatternSentence{Motif::PerpetualCheck, mark_tr("The checks never end, so the game is drawn.")},
    PatternSentence{Motif::Repetition,
                    mark_tr("The position stands for the third time, so a draw can be claimed.")},
    PatternSentence{Motif::PawnEnding,
                    mark_tr("The last pieces are traded, and the pawn ending is lost.")},
};

// The quoted move already shows where the moving piece goes, so that one needs no square.
std::string piece_phrase(const Language& language, BoardPiece piece, Case form, Square moved_to) {
    if (!piece) {
        return {};
    }
    const std::string name = piece_name(language, piece.type, form);
    if (piece.type == King || piece.square == moved_to) {
        return language.format_in("a piece", "the {}", name);
    }
    return language.format_in("a piece", "the {} on {}", name, square_name(piece.square));
}

std::string say_pattern(const Language& language, const PatternSentence& sentence,
                        const Tactic& tactic, Square moved_to) {
    const bool other_moved =
        tactic.motif == Motif::DiscoveredCheck || tactic.motif == Motif::DiscoveredAttack;
    return capitalized(language.format(
        sentence.english, piece_phrase(language, tactic.actor, Case::Nominative, moved_to),
        piece_phrase(language, tactic.target, sentence.target, NoSquare),
        piece_phrase(language, tactic.other, sentence.other, other_moved ? moved_to : NoSquare)));
}

std::string left_hanging(const Language& language, const Tactic& tactic) {
    const std::string victim = piece_phrase(language, tactic.target, Case::Nominative, NoSquare);
    const std::string taker =
        piece_phrase(language, tactic.actor, Case::Nominative, tactic.actor.square);
    if (is_feminine(tactic.target.type)) {
        return language.format_in("feminine", "This leaves {} undefended, and {} takes it.", victim,
                                  taker);
    }
    return language.format("This leaves {} undefended, and {} takes it.", victim, taker);
}

// Names the pieces where it is one for nothing or one for one.
std::string material_won(const Language& language, const Line& line, int plies) {
    std::vector<std::string> won;
    std::vector<std::string> given;
    for (const PieceType type : piece_types) {
        const int lead = line.pieces_won_before(plies, type);
        std::vector<std::string>& names = lead > 0 ? won : given;
        names.insert(names.end(), std::abs(lead), piece_name(language, type, Case::Accusative));
    }
    const char* side = side_name(language, line.attacker());
    if (won.size() != 1 || given.size() > 1) {
        return language.format("{} wins material.", side);
    }
    return given.empty()
               ? language.format("{} wins a {}.", side, won.front())
               : language.format("{} wins a {} for a {}.", side, won.front(), given.front());
}

std::string joined(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + ' ' + second;
}

int mate_distance(const Tactic& tactic) {
    return (tactic.length + 1) / 2;
}

}  // namespace

std::string CoachWords::moves(Position position, std::span<const Move> line) const {
    std::string text;
    for (const Move move : line) {
        std::string number;
        if (position.side_to_move() == White || text.empty()) {
            number = std::to_string(position.fullmove_number()) +
                     (position.side_to_move() == White ? "." : "...");
        }
        text = joined(text, number.append(to_san(position, move, letters_)));
        position.play(move);
    }
    return text;
}

std::string CoachWords::quote(const Line& line, int plies) const {
    const int shown = std::min({plies, line.size(), longest_quote});
    const std::string text = moves(line.before(0), line.moves().first(shown));
    return shown < plies ? language_.format("{} and so on", text) : text;
}

std::string CoachWords::describe(const Line& line, const Tactic& tactic) const {
    for (const PatternSentence& sentence : pattern_sentences) {
        if (sentence.motif == tactic.motif) {
            return say_pattern(language_, sentence, tactic, line.move(tactic.ply).destination());
        }
    }
    const bool is_white = line.attacker() == White;
    switch (tactic.motif) {
        case Motif::Exchange:
            return language_.format(is_white
                                        ? mark_tr("The exchange on {} wins material for White.")
                                        : mark_tr("The exchange on {} wins material for Black."),
                                    square_name(tactic.target.square));
        case Motif::Promotion:
            return language_.format("The pawn promotes on {}.", square_name(tactic.actor.square));
        case Motif::MateThreat:
            return language_.format("Mate is threatened on {}, and stopping it costs material.",
                                    square_name(tactic.actor.square));
        case Motif::Material:
            return material_won(language_, line, tactic.length);
        default:
            return {};
    }
}

std::string CoachWords::allowed(const Line& line, const Tactic& tactic) const {
    if (theme_of(tactic.motif) == Theme::HangingPiece) {
        return left_hanging(language_, tactic);
    }
    const std::string play = quote(line, tactic.length);
    std::string lead;
    if (tactic.motif <= Motif::Mate) {
        lead = language_.plural("This allows mate in {0} move: {1}.",
                                "This allows mate in {0} moves: {1}.", mate_distance(tactic), play);
    } else if (!play.empty()) {
        lead = language_.format("This allows {}.", play);
    }
    return joined(lead, describe(line, tactic));
}

std::string CoachWords::missed(const Line& line, const Tactic& tactic) const {
    const std::string play = quote(line, tactic.length);
    if (tactic.motif <= Motif::Mate) {
        return joined(
            language_.plural("There was a mate in {0} move: {1}.",
                             "There was a mate in {0} moves: {1}.", mate_distance(tactic), play),
            describe(line, tactic));
    }
    if (theme_of(tactic.motif) == Theme::HangingPiece) {
        return language_.format("{} would have taken {} for free.", play,
                                piece_phrase(language_, tactic.target, Case::Accusative, NoSquare));
    }
    return joined(language_.format("Better was {}.", play), describe(line, tactic));
}

std::string CoachWords::explain(const Judgement& judgement) const {
    if (judgement.causes.empty()) {
        const Line best = judgement.best_line();
        return language_.format("Better was {}.", quote(best, std::min(3, best.size())));
    }
    return explain(judgement, judgement.causes.front());
}

std::string CoachWords::explain(const Judgement& judgement, const Cause& cause) const {
    const Line line = judgement.line_of(cause);
    return cause.missed ? missed(line, cause.tactic) : allowed(line, cause.tactic);
}

std::string CoachWords::explain_and_correct(const Judgement& judgement) const {
    if (judgement.causes.empty()) {
        return explain(judgement);
    }
    const Cause& main = judgement.causes.front();
    // A move may both allow something and miss something. A bare count of material adds little.
    for (const Cause& cause : judgement.causes) {
        if (cause.missed != main.missed && cause.tactic.motif < Motif::Attack) {
            // "This allows" must come first, or it would seem to speak of the missed move.
            return joined(explain(judgement, main.missed ? cause : main),
                          explain(judgement, main.missed ? main : cause));
        }
    }
    const std::string better = language_.format("Better was {}.", quote(judgement.best_line(), 1));
    return joined(explain(judgement), main.missed ? "" : better);
}

std::string CoachWords::recommend(const Hint& hint) const {
    return joined(language_.format("Play {}.", quote(hint.line, 1)),
                  hint.idea == HintIdea::Tactic ? describe(hint.line, hint.tactic) : "");
}

std::string CoachWords::describe(const Threat& threat) const {
    const std::string play = quote(threat.line, threat.tactic.length);
    const std::string lead = threat.tactic.motif <= Motif::Mate
                                 ? language_.plural("The threat is mate in {0} move: {1}.",
                                                    "The threat is mate in {0} moves: {1}.",
                                                    mate_distance(threat.tactic), play)
                                 : language_.format("The threat is {}.", play);
    return joined(lead, describe(threat.line, threat.tactic));
}

}  // namespace ferz
