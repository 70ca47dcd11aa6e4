#include "coach/opening_drill.hpp"

#include <algorithm>

#include "coach/refutation.hpp"
#include "opponent/intuition.hpp"

namespace ferz {
namespace {

Move reply_of_a_peer(const TaskSpot& spot, Move move) {
    // Rarer replies are not worth preparing for.
    constexpr double rarest = 0.05;
    GameSoFar game(spot.game, spot.node);
    game.play(move);
    std::vector<Idea> ideas = first_ideas(built_in_policy(), game, spot.setting.rating);
    const double floor = std::min(rarest, ideas.front().chance);
    std::erase_if(ideas, [floor](const Idea& idea) { return idea.chance < floor; });
    double total = 0;
    for (const Idea& idea : ideas) {
        total += idea.chance;
    }
    double lot = Dice(spot.setting.seed, game.position().key()).fraction() * total;
    for (const Idea& idea : ideas) {
        lot -= idea.chance;
        if (lot < 0) {
            return idea.move;
        }
    }
    return ideas.back().move;
}

}  // namespace

Move repertoire_move(const Task& task, const Position& position) {
    const auto found = task.repertoire.find(position.key());
    return found == task.repertoire.end() ? Move{} : found->second;
}

Ruling opening_ruling(Analyst& analyst, const TaskSpot& spot, Move move) {
    using enum TaskFeedback::Kind;
    const Move known = repertoire_move(spot.task, spot.position());
    Ruling ruling = Ruling::saying(RightSoFar, spot, move);
    if (move != known) {
        const Judgement judgement =
            judge_move(analyst, Decision(spot.game, spot.node, spot.setting.rating), move);
        // With no move to remember, the player need only avoid what can be shown to be wrong.
        const bool is_playable = judgement.verdict < Verdict::Mistake && judgement.causes.empty();
        if (known ? judgement.is_fault() : !is_playable) {
            return {refutation_of(judgement)};
        }
        ruling.feedback->kind = known ? AsGoodAsRepertoire : RightSoFar;
        ruling.feedback->model = known;
    }
    if (spot.moves_left() == 1) {
        return ruling.feedback->model ? Ruling{ruling.feedback, Move{}, true} : Ruling::solved();
    }
    ruling.reply = reply_of_a_peer(spot, move);
    const Position next = spot.position().after(move).after(ruling.reply);
    if (move == known && !repertoire_move(spot.task, next)) {
        ruling.feedback->kind = OutOfRepertoire;
    }
    ruling.solves = status_of(next) != Status::Ongoing;
    return ruling;
}

}  // namespace ferz
