#include "analysis/advice.hpp"

#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// A free move is worth something by itself. A threat is worth more than that.
constexpr Score least_threat = 70;

std::optional<Threat> threat_against(Analyst& analyst, const PositionInGame& situation,
                                     Score score) {
    if (situation.position.in_check()) {
        return std::nullopt;
    }
    const PositionInGame passed = situation.after(Move::null());
    const SearchLine free_move = analyst.study(passed);
    const Line line(passed.position, free_move.moves);
    const std::vector<Tactic> tactics = proven_tactics(line, free_move.score);
    if (tactics.empty()) {
        return std::nullopt;
    }
    // A piece under attack is threatened even if nothing can save it.
    const bool is_plain = line.attacker_mates() || tactics.front().length == 1 ||
                          (tactics.front().ply == 0 && tactics.front().motif != Motif::Material);
    if (!is_plain && free_move.score + score < least_threat) {
        return std::nullopt;
    }
    return Threat{line, tactics.front()};
}

HintIdea idea_against(const Threat& threat, Move move) {
    if (threat.line.attacker_mates()) {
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

HintIdea quiet_idea(const Position& position, Move move) {
    constexpr Bitboard centre = bit(D4) | bit(E4) | bit(D5) | bit(E5);
    constexpr int opening_moves = 15;
    constexpr int most_officers_in_ending = 4;
    const PieceType type = piece_at(position, move.from()).type;
    const bool is_opening = position.fullmove_number() <= opening_moves;
    const int officers = count(position.occupied() & ~position.pieces(Pawn)) - 2;
    if (move.is_castling()) {
        return HintIdea::Castle;
    }
    if (is_passed_pawn(position, move.from())) {
        return HintIdea::PushPassedPawn;
    }
    if (type == Pawn) {
        return is_opening && contains(centre, move.to()) ? HintIdea::TakeCentre
                                                         : HintIdea::MovePawn;
    }
    if (officers <= most_officers_in_ending) {
        return type == King ? HintIdea::ActivateKing : HintIdea::MovePiece;
    }
    const bool leaves_home = contains(back_rank(position.side_to_move()), move.from());
    return is_opening && leaves_home && (type == Knight || type == Bishop) ? HintIdea::Develop
                                                                           : HintIdea::MovePiece;
}

}  // namespace

std::optional<Threat> find_threat(Analyst& analyst, const PositionInGame& situation) {
    return threat_against(analyst, situation, analyst.glance(situation).score);
}

std::optional<Hint> find_hint(Analyst& analyst, const PositionInGame& situation) {
    const SearchLine best = analyst.study(situation);
    if (best.moves.empty()) {
        return std::nullopt;
    }
    const Position& position = situation.position;
    const Move move = best.moves.front();
    const Line line(position, best.moves);
    const std::vector<Tactic> tactics = proven_tactics(line, best.score);
    if (!tactics.empty() && (line.attacker_mates() || (tactics.front().ply == 0 &&
                                                       tactics.front().motif != Motif::Material))) {
        return Hint{line, HintIdea::Tactic, tactics.front()};
    }
    if (position.in_check()) {
        return Hint{line, HintIdea::AnswerCheck};
    }
    const std::optional<Threat> threat = threat_against(analyst, situation, best.score);
    if (threat && (threat->line.attacker_mates() || parries(position, move, *threat))) {
        return Hint{line, idea_against(*threat, move)};
    }
    return Hint{line, position.is_capture(move) ? HintIdea::Capture : quiet_idea(position, move)};
}

}  // namespace ferz
