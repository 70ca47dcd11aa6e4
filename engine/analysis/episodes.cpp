#include "analysis/episodes.hpp"

#include <algorithm>

namespace ferz {
namespace {

// In winning chances. A lead begins at about a pawn, and ends lower, so that it does not flicker.
constexpr double lead_begins = 58;
constexpr double lead_ends = 55;
constexpr double lead_at_the_end = 61;
constexpr double winning_lead = 75;
constexpr double sudden_change = 9;
constexpr double least_blamed_loss = 7;
constexpr std::size_t most_episodes = 4;

// The chances as they stood for more than a move. They follow the engine's only as far as two
// positions in a row agree, so a mistake that the reply gives back leaves no trace.
class SettledChances {
public:
    explicit SettledChances(const GameReview& review) {
        const Judgement& opening = review.moves.front();
        const double at_first = winning_chances(opening.best.score);
        whites_.reserve(review.moves.size() + 1);
        whites_.push_back(opening.mover() == White ? at_first : 100 - at_first);
        for (std::size_t index = 0; index < review.moves.size(); ++index) {
            const double now = chances_after(review, index, White);
            const double next =
                chances_after(review, std::min(index + 1, review.moves.size() - 1), White);
            whites_.push_back(std::clamp(whites_.back(), std::min(now, next), std::max(now, next)));
        }
    }

    double before(std::size_t index, Color side) const {
        const double white = whites_[std::min(index, whites_.size() - 1)];
        return side == White ? white : 100 - white;
    }
    double after(std::size_t index, Color side) const { return before(index + 1, side); }
    /// What the move cost its side, once it was answered.
    double cost(std::size_t index, Color mover) const {
        return before(index, mover) - after(index + 1, mover);
    }

private:
    std::vector<double> whites_;
};

// The moves after which one side was ahead, up to `end` and without it.
struct LeadStretch {
    Color side;
    std::size_t begin;
    std::size_t end = begin;
    double peak = 0;
    // Its height times its length.
    double weight = 0;
};

class Chronicle {
public:
    explicit Chronicle(const GameReview& review) : review_(review), curve_(review) {}

    std::vector<LeadStretch> leads() const {
        std::vector<LeadStretch> found;
        for (std::size_t index = 0; index < size();) {
            LeadStretch lead{curve_.after(index, White) > 50 ? White : Black, index};
            const bool begins = curve_.after(index, lead.side) >= lead_begins;
            for (; begins && lead.end < size() && curve_.after(lead.end, lead.side) >= lead_ends;
                 ++lead.end) {
                lead.peak = std::max(lead.peak, curve_.after(lead.end, lead.side));
                lead.weight += curve_.after(lead.end, lead.side) - lead_ends;
            }
            if (begins && !found.empty() && resumes(found.back(), lead)) {
                found.back().end = lead.end;
                found.back().peak = std::max(found.back().peak, lead.peak);
                found.back().weight += lead.weight;
            } else if (is_worth_telling(lead)) {
                found.push_back(lead);
            }
            index = std::max(lead.end, index + 1);
        }
        return found;
    }

    // How the lead came and, unless it lasted, how it went.
    std::vector<Episode> arc_of(const LeadStretch& lead) const {
        std::vector<Episode> arc;
        if (curve_.before(lead.begin, lead.side) < clear_lead) {
            arc.push_back(rise_of(lead));
        }
        if (lead.end < size()) {
            std::size_t top = lead.end - 1;
            while (curve_.after(top, lead.side) <
                   std::max(clear_lead, std::min(lead.peak - 12, winning_lead))) {
                --top;
            }
            arc.push_back(change(EpisodeKind::LosesLead, lead.side, top, lead.end));
        }
        return arc;
    }

    // The one mistake that added most to the lead after its rise, if that is plain to see.
    std::optional<Episode> widening_of(const LeadStretch& lead) const {
        const std::size_t from = rise_of(lead).index() + 2;
        if (from >= lead.end) {
            return std::nullopt;
        }
        const Episode blow = change(EpisodeKind::Widens, ~lead.side, from, lead.end - 1);
        const Judgement& move = review_.moves[blow.index()];
        const Cause* allowed = move.first_cause(false);
        const bool is_punished =
            blow.index() + 1 == size() || review_.moves[blow.index() + 1].loss < mistake_loss / 2 ||
            review_.moves[blow.index() + 1].move() == move.reply_line().move(0);
        return blow.is_sudden && blow.is_winning && is_punished &&
                       move.verdict >= Verdict::Mistake && allowed != nullptr &&
                       !is_positional(allowed->tactic.motif)
                   ? std::optional(blow)
                   : std::nullopt;
    }

    // The biggest lead that was there for the taking, and that the side did not take.
    std::optional<Episode> missed_chance_of(Color side) const {
        std::optional<Episode> missed;
        double biggest = 0;
        for (std::size_t index = 1; index < size(); ++index) {
            const Judgement& move = review_.moves[index];
            const double offered = winning_chances(move.best.score);
            const double held =
                std::max(curve_.before(index, side), chances_after(review_, index, side));
            if (move.mover() == side && move.loss >= blunder_loss && offered >= clear_lead + 3 &&
                held < winning_lead - 5 && offered - held > std::max(biggest, blunder_loss)) {
                biggest = offered - held;
                missed = {EpisodeKind::MissedChance, side, index, index, index, true,
                          offered >= winning_lead};
            }
        }
        return missed;
    }

private:
    std::size_t size() const { return review_.moves.size(); }

    bool is_worth_telling(const LeadStretch& lead) const {
        // Two pawns for three moves.
        constexpr double least_weight = 60;
        if (lead.end == size() && curve_.after(size() - 1, lead.side) >= lead_at_the_end) {
            return true;
        }
        return lead.peak >= winning_lead + 4 ||
               (lead.peak >= clear_lead + 2 && lead.weight >= least_weight);
    }

    // A dip of two moves, in which the other side was never better, ends only a winning lead.
    bool resumes(const LeadStretch& earlier, const LeadStretch& lead) const {
        constexpr std::size_t longest_dip = 4;
        bool is_dip = earlier.side == lead.side && earlier.peak < winning_lead &&
                      lead.begin - earlier.end <= longest_dip;
        for (std::size_t index = earlier.end; is_dip && index < lead.begin; ++index) {
            is_dip = curve_.after(index, lead.side) > 100 - lead_ends;
        }
        return is_dip;
    }

    Episode rise_of(const LeadStretch& lead) const {
        std::size_t firm = lead.begin;
        while (curve_.after(firm, lead.side) < std::min(clear_lead, lead.peak)) {
            ++firm;
        }
        const std::size_t from = lead.begin - std::min<std::size_t>(lead.begin, 3);
        return change(EpisodeKind::TakesLead, ~lead.side, from, firm);
    }

    Episode change(EpisodeKind kind, Color loser, std::size_t first, std::size_t last) const {
        Episode episode{kind, loser, first, last};
        double worst = 0;
        for (std::size_t index = first; index <= last; ++index) {
            const Judgement& move = review_.moves[index];
            if (move.mover() == loser && move.loss >= least_blamed_loss && move.is_fault() &&
                curve_.cost(index, loser) > worst) {
                worst = curve_.cost(index, loser);
                episode.fault = index;
            }
        }
        episode.is_sudden = worst >= sudden_change;
        episode.is_winning = curve_.after(episode.index() + 1, ~loser) >= winning_lead;
        episode.is_final = true;
        for (std::size_t index = episode.index() + 1; index < size(); ++index) {
            episode.is_final &= curve_.after(index, ~loser) >= clear_lead;
        }
        return episode;
    }

    const GameReview& review_;
    SettledChances curve_;
};

// In the order of play, with a move that ends one lead and begins another told once.
std::vector<Episode> with_episodes(std::vector<Episode> told, const std::vector<Episode>& more) {
    for (const Episode& episode : more) {
        const auto twin = std::ranges::find_if(told, [&](const Episode& known) {
            return known.is_sudden && episode.is_sudden && known.fault == episode.fault;
        });
        if (twin == told.end()) {
            told.push_back(episode);
        } else if (episode.kind != EpisodeKind::MissedChance) {
            twin->kind = EpisodeKind::Reversal;
        } else if (twin->kind == EpisodeKind::TakesLead) {
            twin->spoils_win = episode.is_winning;
        }
    }
    std::ranges::stable_sort(told, {}, [](const Episode& episode) {
        return std::pair(episode.index(), episode.kind != EpisodeKind::LosesLead);
    });
    return told;
}

void mark_swings(std::vector<Episode>& told, const std::vector<LeadStretch>& untold) {
    for (const LeadStretch& lead : untold) {
        const auto next = std::ranges::find_if(
            told, [&](const Episode& episode) { return episode.index() > lead.begin + 1; });
        if (next != told.end()) {
            next->follows_swings = true;
        }
    }
}

}  // namespace

double chances_after(const GameReview& review, std::size_t index, Color side) {
    const Judgement& move = review.moves[index];
    const bool is_own_deeper = move.is_fault() || index + 1 == review.moves.size();
    const Score score = is_own_deeper ? move.played.score : -review.moves[index + 1].best.score;
    return winning_chances(move.mover() == side ? score : -score);
}

std::vector<Episode> episodes_of(const GameReview& review, Color side) {
    if (review.moves.empty()) {
        return {};
    }
    const Chronicle chronicle(review);
    std::vector<LeadStretch> leads = chronicle.leads();
    std::vector<LeadStretch> untold;
    std::vector<Episode> told;
    const auto add_if_room = [&](const std::vector<Episode>& more) {
        std::vector<Episode> longer = with_episodes(told, more);
        const bool fits = longer.size() <= most_episodes;
        if (fits) {
            told = std::move(longer);
        }
        return fits;
    };
    std::optional<Episode> widening;
    if (!leads.empty()) {
        told = chronicle.arc_of(leads.back());
        widening = chronicle.widening_of(leads.back());
        leads.pop_back();
    }
    std::ranges::stable_sort(leads, std::greater{}, &LeadStretch::weight);
    for (const LeadStretch& lead : leads) {
        if (!add_if_room(chronicle.arc_of(lead))) {
            untold.push_back(lead);
        }
    }
    for (const std::optional<Episode>& extra : {chronicle.missed_chance_of(side), widening}) {
        if (extra) {
            add_if_room({*extra});
        }
    }
    mark_swings(told, untold);
    // In a long story a gradual change gets one sentence, and names no move.
    for (Episode& episode : told) {
        if (told.size() > 2 && !episode.is_sudden) {
            episode.fault.reset();
        }
    }
    return told;
}

}  // namespace ferz
