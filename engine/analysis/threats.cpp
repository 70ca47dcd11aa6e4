#include "analysis/threats.hpp"

#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// A free move is worth something by itself. A threat is worth more than that.
constexpr Score least_threat = 70;
constexpr Score least_hidden_threat = 150;
constexpr int longest_threat = 5;

// The captures and promotions that pay by the count on their square, the richest first.
std::vector<Move> paying_moves(const Position& position) {
    std::vector<Move> moves;
    std::ranges::copy_if(noisy_moves(position), std::back_inserter(moves),
                         [&](Move move) { return exchange_at_least(position, move, 1); });
    std::ranges::stable_sort(moves, std::greater{}, [&](Move move) {
        return std::pair(exchange_value(position, move),
                         -worth(piece_at(position, move.from()).type));
    });
    return moves;
}

std::optional<Threat> plain_threat(const Line& line) {
    const Move move = line.move(0);
    if (line.size() == 1 && line.attacker_mates()) {
        return Threat{line, proven_tactics(line, mate_in(1)).front()};
    }
    if (move.promotion() != NoPieceType) {
        return Threat{line, {Motif::Promotion, 0, 1, {Pawn, move.to()}}};
    }
    const std::optional<Tactic> capture = opening_capture(line);
    return capture ? std::optional(Threat{line, *capture}) : std::nullopt;
}

bool is_new_threat(const std::optional<Threat>& threat, const Position* earlier) {
    return threat && (earlier == nullptr || !still_works(*threat, *earlier));
}

// The threats that can be seen with no search, the most urgent first.
std::vector<Threat> threats_in_sight(const Position& passed, const Position* earlier) {
    std::vector<Move> moves = paying_moves(passed);
    // Of equal captures, the one by the piece that has just moved is what that move threatens.
    std::ranges::stable_sort(moves, std::greater{}, [&](Move move) {
        return std::pair(
            exchange_value(passed, move),
            earlier != nullptr && earlier->piece_on(move.from()) != passed.piece_on(move.from()));
    });
    if (const Move mate = mating_move(passed)) {
        moves.insert(moves.begin(), mate);
    }
    std::vector<Threat> threats;
    for (const Move move : moves) {
        if (auto threat = plain_threat(Line(passed, {&move, 1})); is_new_threat(threat, earlier)) {
            threats.push_back(*std::move(threat));
        }
    }
    return threats;
}

// The first of those that a search does not show to be a trap.
std::optional<Threat> tested_threat(Analyst& analyst, const PositionInGame& passed, Score score,
                                    const SearchLine& best, const Position* earlier) {
    int tries = 2;
    for (const Threat& threat : threats_in_sight(passed.position, earlier)) {
        const Move move = threat.line.move(0);
        if (is_mating(threat.tactic.motif)) {
            return threat;
        }
        if (tries-- == 0) {
            break;
        }
        const SearchLine taken =
            move == best.moves.front() ? best : line_after(analyst, passed, move, Effort::Glance);
        const Line line(passed.position, taken.moves);
        const bool is_small = exchange_value(passed.position, move) < piece_loss;
        const bool pays = is_small ? taken.score + score >= least_threat / 2
                                   : chances_between(-score, taken.score) < inaccuracy_loss / 2;
        if (pays && (line.gain_after(0) > 0 || taken.score + score >= least_hidden_threat)) {
            return Threat{line, threat.tactic};
        }
    }
    return std::nullopt;
}

std::optional<Threat> searched_threat(const Position& passed, const SearchLine& best, Score score) {
    const Line line(passed, best.moves);
    const Score gain = best.score + score;
    const std::vector<Tactic> tactics = convincing_tactics(line, best.score);
    const bool is_forcing = line.captures(0) || line.after(0).in_check();
    if (!tactics.empty() && tactics.front().length <= longest_threat) {
        const Tactic& tactic = tactics.front();
        const bool is_direct =
            tactic.ply == 0 && tactic.motif != Motif::Material && tactic.motif != Motif::Attack;
        if (is_mating(tactic.motif) ||
            (is_direct ? gain >= least_threat : is_forcing && gain >= least_hidden_threat)) {
            return Threat{line, tactic};
        }
    }
    // A crushing check or capture is a threat even if its point is too deep to name.
    const bool only_trades = starts_even_trade(line) && line.gain() <= 0;
    return is_forcing && !only_trades && chances_between(best.score, -score) >= blunder_loss
               ? std::optional(Threat{line, {.motif = Motif::Material, .length = 1}})
               : std::nullopt;
}

int urgency_of_threat(const Threat& threat) {
    const Tactic& tactic = threat.tactic;
    if (is_mating(tactic.motif)) {
        return tactic.length == 1 ? mate_score : worth(Rook) - 1;
    }
    return tactic.length == 1 || is_plain_capture(tactic.motif)
               ? exchange_value(threat.line.before(0), threat.line.move(0))
               : threat.line.gain_after(tactic.length - 1) / 2;
}

FreeMove plain_free_move(const Position& position, const Position* earlier) {
    const std::optional<Position> passed = after_pass(position);
    const std::vector<Threat> threats =
        passed ? threats_in_sight(*passed, earlier) : std::vector<Threat>{};
    return {.threat = threats.empty() ? std::nullopt : std::optional(threats.front())};
}

}  // namespace

FreeMove after_passing(Analyst& analyst, const PositionInGame& situation, Score score,
                       Effort effort, const Position* earlier) {
    if (situation.position.in_check() || count_legal_moves(situation.position) == 0) {
        return {};
    }
    const PositionInGame passed = situation.after(Move::null());
    Assessment free_move(analyst, passed, effort);
    if (free_move.line().moves.empty()) {
        return {};
    }
    if (free_move.line().score + score >= least_hidden_threat) {
        free_move.lengthen(analyst);
    }
    const SearchLine& best = free_move.line();
    std::optional<Threat> threat = tested_threat(analyst, passed, score, best, earlier);
    std::optional<Threat> searched = searched_threat(passed.position, best, score);
    if (is_new_threat(searched, earlier) &&
        (!threat || urgency_of_threat(*searched) > urgency_of_threat(*threat))) {
        threat = std::move(searched);
    }
    return {best.moves.front(), -best.score, std::move(threat), best.score + score};
}

std::optional<Threat> find_threat(Analyst& analyst, const PositionInGame& situation) {
    analyst.forget();
    const Score score = Assessment(analyst, situation, Effort::Look).line().score;
    return after_passing(analyst, situation, score, Effort::Study).threat;
}

bool still_works(const Threat& threat, const Position& position) {
    const Tactic& tactic = threat.tactic;
    const Position& then = threat.line.before(0);
    const Move blow = threat.line.move(0);
    if (is_mating(tactic.motif) && tactic.length == 1) {
        return static_cast<bool>(mating_move(position));
    }
    if (is_plain_capture(tactic.motif)) {
        return position.piece_on(blow.to()) == then.piece_on(blow.to()) &&
               best_capture_gain(position, blow.to()) >=
                   std::clamp(exchange_value(then, blow), 1, piece_loss);
    }
    Position reached = position;
    for (int ply = 0; ply < std::min(tactic.length, threat.line.size()); ++ply) {
        const Move move = threat.line.move(ply);
        const Position& model = threat.line.before(ply);
        const bool is_same =
            is_legal(reached, move) && reached.captured_by(move) == model.captured_by(move) &&
            (ply % 2 == 1 || exchange_value(reached, move) >= exchange_value(model, move));
        if (!is_same) {
            return false;
        }
        reached.play(move);
    }
    return !is_mating(tactic.motif) || is_checkmate(reached);
}

ThreatAccount plain_account(const Position& position, Move move) {
    return {plain_free_move(position, nullptr), plain_free_move(position.after(move), &position)};
}

}  // namespace ferz
