#include "analysis/advice.hpp"

#include "analysis/causes.hpp"
#include "analysis/features.hpp"
#include "analysis/positional.hpp"
#include "analysis/recommendation.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// A free move is worth something by itself. A threat is worth more than that.
constexpr Score least_threat = 70;
// Whether a search finds a longer mate depends on what it searched before.
constexpr int longest_threatened_mate = 5;

// The best capture on the board, unless the search shows it to be a trap.
std::optional<Threat> plain_threat(Analyst& analyst, const PositionInGame& passed, Score score) {
    const Move grab = best_grab(passed.position).move;
    if (!grab) {
        return std::nullopt;
    }
    const SearchLine taken = line_after(analyst, passed, grab, Effort::Look);
    const Line line(passed.position, taken.moves);
    const std::optional<Tactic> capture = opening_capture(line);
    const bool is_trap = chances_between(-score, taken.score) >= inaccuracy_loss ||
                         (line.gain_after(0) <= 0 && !line.attacker_mates());
    return capture && !is_trap ? std::optional(Threat{line, *capture}) : std::nullopt;
}

std::optional<Threat> searched_threat(Analyst& analyst, const PositionInGame& passed, Score score) {
    Assessment free_move(analyst, passed, Effort::Study);
    free_move.lengthen(analyst);
    const Line line(passed.position, free_move.line().moves);
    const std::vector<Tactic> tactics = proven_tactics(line, free_move.line().score);
    if (tactics.empty()) {
        return std::nullopt;
    }
    const Tactic& tactic = tactics.front();
    const bool counts = is_mating(tactic.motif)
                            ? tactic.length <= longest_threatened_mate
                            : (tactic.ply == 0 && tactic.motif != Motif::Material) ||
                                  free_move.line().score + score >= least_threat;
    return counts ? std::optional(Threat{line, tactic}) : std::nullopt;
}

// What a learner has to see first: a mate in one, then a piece under attack, then the rest.
int urgency_of(const std::optional<Threat>& threat) {
    if (!threat) {
        return 0;
    }
    const Tactic& tactic = threat->tactic;
    if (is_mating(tactic.motif)) {
        return tactic.length == 1 ? mate_score : worth(Rook) - 1;
    }
    return is_plain_capture(tactic.motif)
               ? exchange_value(threat->line.before(0), threat->line.move(0))
               : threat->line.gain_after(tactic.length - 1) / 2;
}

HintIdea idea_against(const Threat& threat, Move move) {
    if (is_mating(threat.tactic.motif)) {
        return HintIdea::StopMate;
    }
    return threat.line.captures_on(0, move.from()) ? HintIdea::SavePiece : HintIdea::MeetThreat;
}

// Whether the threat's first move no longer works as it did.
bool parries(const Position& position, Move move, const Threat& threat) {
    const Move blow = threat.line.move(0);
    const Position next = position.after(move);
    return !is_legal(next, blow) || threat.line.captures_on(0, move.from()) ||
           exchange_value(next, blow) < exchange_value(threat.line.before(0), blow);
}

HintIdea quiet_idea(const Position& position, Move move, Motif aim) {
    switch (aim) {
        case Motif::Development:
            return HintIdea::Develop;
        case Motif::CentrePawn:
            return HintIdea::TakeCentre;
        case Motif::PushesPasser:
            return HintIdea::PushPassedPawn;
        default:
            break;
    }
    const PieceType type = piece_at(position, move.from()).type;
    if (move.is_castling()) {
        return HintIdea::Castle;
    }
    if (type == King && is_ending_phase(position)) {
        return HintIdea::ActivateKing;
    }
    return type == Pawn ? HintIdea::MovePawn : HintIdea::MovePiece;
}

// With no last move to go by, a capture that just restores the balance counts as taking back.
bool takes_back(const Decision& decision, Move move) {
    const Position& position = decision.position();
    const PastMove last = decision.recent().plies_ago(1);
    if (last.move || !position.is_capture(move)) {
        return last.captured != NoPieceType && last.move.to() == move.to();
    }
    return position.halfmove_clock() == 0 &&
           material_lead(position, position.side_to_move()) + exchange_value(position, move) == 0 &&
           exchange_value(position, move) > 0;
}

SearchLine advised_line(Analyst& analyst, const Decision& decision) {
    const Assessment assessment(analyst, decision.situation(), Effort::Scrutiny);
    const SearchLine best =
        tested_best(analyst, decision.situation(), assessment, Move{}, Effort::Study);
    if (best.moves.empty()) {
        return {};
    }
    const SearchLine careful = material_kept(analyst, decision, best, best);
    return natural_equal(analyst, decision, Instincts(decision), careful, Move{}).value_or(careful);
}

}  // namespace

std::optional<Threat> find_threat(Analyst& analyst, const PositionInGame& situation) {
    if (situation.position.in_check()) {
        return std::nullopt;
    }
    const Score score = analyst.glance(situation).score;
    const PositionInGame passed = situation.after(Move::null());
    std::optional<Threat> plain = plain_threat(analyst, passed, score);
    std::optional<Threat> searched = searched_threat(analyst, passed, score);
    return urgency_of(searched) > urgency_of(plain) || !plain ? searched : plain;
}

std::optional<Hint> find_hint(Analyst& analyst, const Decision& decision) {
    const std::optional<Threat> threat = find_threat(analyst, decision.situation());
    const SearchLine best = advised_line(analyst, decision);
    if (best.moves.empty()) {
        return std::nullopt;
    }
    const Position& position = decision.position();
    const Move move = best.moves.front();
    const Line line(position, best.moves);
    const std::vector<Tactic> tactics = proven_tactics(line, best.score);
    const Tactic tactic = tactics.empty() ? Tactic{} : tactics.front();
    if (is_mating(tactic.motif)) {
        return Hint{line, HintIdea::Tactic, tactic};
    }
    if (takes_back(decision, move)) {
        return Hint{line, HintIdea::Recapture};
    }
    const bool saves_piece = threat && threat->line.captures_on(0, move.from());
    if (tactic.ply == 0 && tactic.motif < Motif::Material &&
        (!saves_piece || line.gain() >= piece_loss)) {
        return Hint{line, HintIdea::Tactic, tactic};
    }
    if (position.in_check()) {
        return Hint{line, HintIdea::AnswerCheck};
    }
    if (threat && (is_mating(threat->tactic.motif) || parries(position, move, *threat))) {
        return Hint{line, idea_against(*threat, move), {}, threat};
    }
    const std::vector<Tactic> aims = aims_of(line);
    const Tactic aim = aims.empty() ? Tactic{} : aims.front();
    return Hint{
        line, position.is_capture(move) ? HintIdea::Capture : quiet_idea(position, move, aim.motif),
        aim};
}

}  // namespace ferz
