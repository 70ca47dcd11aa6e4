#include "coach/refutation.hpp"

#include <algorithm>

namespace ferz {
namespace {

// More moves than these cannot be followed on a board.
constexpr int longest_answer = 5;
constexpr int clear_lead = 150;

std::vector<Move> first_moves_of(const Line& line, int plies) {
    const std::span<const Move> moves = line.moves().first(
        static_cast<std::size_t>(std::min({std::max(plies, 1), longest_answer, line.size()})));
    return {moves.begin(), moves.end()};
}

// Winning chances hardly move once a game is decided, but a player still counts the pieces.
int decided_score(const SearchLine& line) {
    constexpr int beyond_counting = 1500;
    return std::clamp(standard_centipawns(line.score), -beyond_counting, beyond_counting);
}

TaskFeedback::Kind what_the_answer_does(const Judgement& judgement) {
    using enum TaskFeedback::Kind;
    const Line reply = judgement.reply_line();
    if (reply.captures_on(0, judgement.move().to()) && reply.gain_after(0) > 0 &&
        reply.gain() > 0) {
        return TakesThePiece;
    }
    const int played = decided_score(judgement.played);
    if (played <= -clear_lead) {
        return StandsWorse;
    }
    if (played >= clear_lead) {
        return WinsLess;
    }
    return decided_score(judgement.best) >= clear_lead ? ChanceIsGone : EasesTheirGame;
}

}  // namespace

bool is_as_good(const Judgement& judgement) {
    const int best = decided_score(judgement.best);
    const int noise_in_centipawns = std::max(clear_lead, std::abs(best) / 4);
    return !judgement.is_fault() && best - decided_score(judgement.played) < noise_in_centipawns;
}

std::vector<Move> answer_to_show(const Line& line) {
    int plies = 1;
    for (int ply = 1; ply < std::min(line.calm_after(0), longest_answer); ++ply) {
        plies = line.captures(ply) || line.move(ply).promotion() != NoPieceType ? ply + 1 : plies;
    }
    return first_moves_of(line, plies);
}

TaskFeedback refutation_of(Judgement judgement) {
    std::erase_if(judgement.causes, [](const Cause& cause) { return cause.missed; });
    TaskFeedback feedback{.position = judgement.position, .tried = judgement.move()};
    const TaskFeedback::Kind plain = what_the_answer_does(judgement);
    // A piece that is simply taken where it lands needs no name for its fate.
    if (judgement.causes.empty() ||
        (plain == TaskFeedback::Kind::TakesThePiece && !judgement.reply_line().attacker_mates())) {
        feedback.kind = plain;
        feedback.answer = answer_to_show(judgement.reply_line());
    } else {
        feedback.kind = TaskFeedback::Kind::Punished;
        feedback.answer = first_moves_of(judgement.reply_line(), judgement.shown_reply().size());
        feedback.judgement = std::move(judgement);
    }
    return feedback;
}

}  // namespace ferz
