#include "analysis/verdicts.hpp"

#include <algorithm>

#include "analysis/causes.hpp"
#include "analysis/openings.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

// Material counts as lost only if the score falls too, and so shows no compensation.
constexpr Score least_score_drop = 150;

// Beyond any length of mate if the score is none.
int plies_until_mated(Score score) {
    return mate_score + score;
}

Verdict verdict_by_mate(const Judgement& judgement) {
    const int played = plies_until_mated(judgement.played.score);
    const int best = plies_until_mated(judgement.best.score);
    if (played == 2 && best > played) {
        if (!is_mate(judgement.best.score) || judgement.best.score > 0) {
            return Verdict::Blunder;
        }
        return best > 4 ? Verdict::Mistake : Verdict::Inaccuracy;
    }
    if (played > 6 || best <= 12) {
        return Verdict::Good;
    }
    const bool drops_too = material_dropped(judgement.position, judgement.move()) >= piece_loss;
    return played == 4 || drops_too ? Verdict::Mistake : Verdict::Inaccuracy;
}

// Giving something back to leave the other side without play is technique, and not a fault.
bool simplifies_to_a_win(const Judgement& judgement) {
    const Line line = judgement.played_line();
    const Color other = ~judgement.mover();
    const int plies = line.captures(0) ? 2 : 3;
    const int left = count(officers_of(line.before(plies), other));
    const bool trades =
        line.recaptures(plies - 1) && left < count(officers_of(line.before(0), other));
    return judgement.played.score >= decided_score && trades &&
           (left <= 1 || line.gain_after(0) >= 0) && judgement.best.score < mate_in(5);
}

Verdict verdict_by_material(const Judgement& judgement) {
    const Score played = judgement.played.score;
    if (played >= mate_in(5) || (played >= lowest_mate_score && played >= judgement.best.score)) {
        return Verdict::Good;
    }
    // To stop a mate, a side that is lost may give what it likes.
    const std::optional<Position> passed = after_pass(judgement.position);
    if (judgement.best.score <= -decided_score && passed && mating_move(*passed)) {
        return Verdict::Good;
    }
    const Line reply = judgement.reply_line();
    if (drops_piece(judgement)) {
        const int dropped = reply.gain_before(0) + exchange_value(reply.before(0), reply.move(0));
        return dropped >= worth(Rook) ? Verdict::Blunder : Verdict::Mistake;
    }
    const Line best = judgement.best_line();
    const int at_stake = best.gain() + reply.gain();
    // With nothing left to play for, only what is simply given away is worth a word.
    const bool is_hopeless = judgement.best.score <= -2 * decided_score;
    if (is_hopeless || is_mate(played) || judgement.best.score - played < 2 * least_score_drop ||
        at_stake < piece_loss) {
        return Verdict::Good;
    }
    const auto wins_at_once = [](const Line& line, int plies) {
        const std::vector<Tactic> tactics = find_tactics(line);
        return !tactics.empty() && tactics.front().length <= plies &&
               tactics.front().motif != Motif::Material &&
               line.gain_after(tactics.front().length - 1) >= piece_loss;
    };
    if (wins_at_once(reply, 3)) {
        return at_stake >= worth(Rook) ? Verdict::Mistake : Verdict::Inaccuracy;
    }
    const bool takes_as_much = exchange_value(judgement.position, judgement.move()) + piece_loss >
                               exchange_value(judgement.position, best.move(0));
    return wins_at_once(best, 1) && !takes_as_much ? Verdict::Inaccuracy : Verdict::Good;
}

Verdict verdict_on(const Judgement& judgement) {
    const Verdict by_chances = verdict_for(judgement.loss);
    const Verdict by_mate = verdict_by_mate(judgement);
    if (is_sound_book_move(judgement.position, judgement.move()) ||
        simplifies_to_a_win(judgement)) {
        return Verdict::Good;
    }
    // While the chances can still move, they decide what is a blunder.
    constexpr Score lopsided_score = 700;
    const bool is_lopsided = std::abs(judgement.best.score) >= lopsided_score;
    const Verdict by_material = verdict_by_material(judgement);
    return std::max(
        {by_chances, by_mate, is_lopsided ? by_material : std::min(by_material, Verdict::Mistake)});
}

// A mate far off in an ending only says that it is won. Its point is in the first few moves.
SearchLine without_distant_mate(const Position& position, SearchLine line) {
    constexpr int most_men = 7;
    constexpr std::size_t longest_told = 10;
    if (count(position.occupied()) <= most_men && line.moves.size() > longest_told &&
        is_mate(line.score)) {
        line.moves.resize(longest_told - 1);
    }
    return line;
}

}  // namespace

bool is_sound_book_move(const Position& position, Move move) {
    const std::optional<BookMove> book = book_move(position, move);
    return book && book->is_sound;
}

bool drops_piece(const Judgement& judgement) {
    const Line reply = judgement.reply_line();
    const Line best = judgement.best_line();
    const int dropped = material_dropped(judgement.position, judgement.move());
    if (dropped < piece_loss || !reply.captures(0) ||
        reply.gain_before(0) + exchange_value(reply.before(0), reply.move(0)) < piece_loss ||
        ((reply.gain_after(0) < piece_loss || reply.gain() <= 0) && !reply.attacker_mates()) ||
        material_dropped(judgement.position, best.move(0)) > dropped - piece_loss) {
        return false;
    }
    // Far from level, scores are too rough to show the loss of one piece.
    const bool is_rough = std::abs(judgement.best.score) >= 2 * decided_score;
    return judgement.best.score - judgement.played.score >= least_score_drop ||
           (is_rough && best.first(5).gain_after(4) + dropped >= piece_loss);
}

bool hastens_mate(const Judgement& judgement) {
    return judgement.played.score <= -lowest_mate_score &&
           (judgement.best.score > -lowest_mate_score ||
            verdict_by_mate(judgement) != Verdict::Good);
}

Judgement weigh_lines(const Decision& decision, SearchLine played, SearchLine best) {
    Judgement judgement{decision.position(),
                        without_distant_mate(decision.position(), std::move(played)),
                        without_distant_mate(decision.position(), std::move(best))};
    judgement.rating = decision.rating();
    judgement.previous = decision.recent().plies_ago(1);
    judgement.book = book_move(judgement.position, judgement.move()).has_value();
    const bool mates_at_once = judgement.played.score == mate_in(1);
    if (judgement.best.moves.empty() || judgement.best.moves.front() == judgement.move() ||
        mates_at_once || judgement.played.score - judgement.best.score >= decided_score) {
        judgement.best = judgement.played;
        return judgement;
    }
    judgement.verdict = Verdict::Good;
    if (judgement.move().is_null()) {
        return judgement;
    }
    judgement.loss = std::max(0.0, chances_between(judgement.best.score, judgement.played.score));
    judgement.verdict = verdict_on(judgement);
    explain_fault(decision, plain_evidence(judgement), judgement);
    return judgement;
}

}  // namespace ferz
