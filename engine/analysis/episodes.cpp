#include "analysis/episodes.hpp"

#include <algorithm>
#include <utility>

#include "analysis/standing.hpp"
#include "analysis/verdicts.hpp"

namespace ferz {
namespace {

// In winning chances. A lead begins at about a pawn, and ends lower, so that it does not flicker.
constexpr double lead_begins = 59;
constexpr double lead_ends = 55;
constexpr double lowest_of_a_lead = 45;
constexpr double firm_lead = 67;
constexpr double winning_lead = 73;
constexpr double sudden_change = 11;
constexpr std::size_t most_episodes = 4;
// What comes within so many plies of a change belongs to it.
constexpr std::size_t plies_of_a_change = 10;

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

    void extend_by(const LeadStretch& later) {
        end = later.end;
        peak = std::max(peak, later.peak);
        weight += later.weight;
    }
};

LeadAsset asset_on(const Position& position, Color side) {
    constexpr int least_weight = 42;
    std::vector<Factor> factors = factors_for(position, side);
    std::ranges::stable_sort(factors, std::greater{}, &Factor::weight);
    if (factors.empty() || factors.front().weight < least_weight) {
        return LeadAsset::None;
    }
    switch (factors.front().kind) {
        case FactorKind::Development:
            return LeadAsset::Development;
        case FactorKind::StuckKing:
        case FactorKind::ExposedKing:
        case FactorKind::BareKing:
        case FactorKind::KingAttack:
            return LeadAsset::Attack;
        case FactorKind::SeventhRank:
            return LeadAsset::ActiveRooks;
        case FactorKind::PassedPawn:
            return factors.front().weight >= 2 * least_weight ? LeadAsset::PassedPawn
                                                              : LeadAsset::None;
        default:
            return LeadAsset::None;
    }
}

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
                found.back().extend_by(lead);
            } else if (is_worth_telling(lead)) {
                found.push_back(lead);
            }
            index = std::max(lead.end, index + 1);
        }
        return found;
    }

    // How the lead came and, unless it lasted, how it went. A lasting one may have a second blow.
    std::vector<Episode> arc_of(const LeadStretch& lead) const {
        std::vector<Episode> arc;
        if (curve_.before(lead.begin, lead.side) < clear_lead) {
            arc = rise_of(lead);
        }
        if (lead.end < size()) {
            arc.resize(std::min<std::size_t>(arc.size(), 1));
            std::size_t top = lead.end - 1;
            while (curve_.after(top, lead.side) <
                   std::min(lead.peak - 3, std::clamp(lead.peak - 12, clear_lead, winning_lead))) {
                --top;
            }
            arc.push_back(change(EpisodeKind::LosesLead, lead.side, top, lead.end));
        }
        return arc;
    }

    // The biggest lead that was there for the taking, and that the side did not take.
    std::optional<Episode> missed_chance_of(Color side, std::span<const LeadStretch> leads) const {
        std::optional<Episode> missed;
        double biggest = glaring_loss;
        for (std::size_t index = 1; index < size(); ++index) {
            const Judgement& move = review_.moves[index];
            const double offered = winning_chances(move.best.score);
            // What is lost of a lead is told with that lead, if it was long enough to be told.
            const bool is_in_lead = std::ranges::any_of(leads, [&](const LeadStretch& lead) {
                return lead.side == side && lead.begin < index && index <= lead.end;
            });
            const double held = std::max(is_in_lead ? curve_.before(index, side) : 0,
                                         chances_after(review_, index, side));
            if (move.mover() != side || offered < firm_lead || held >= firm_lead ||
                offered - held <= biggest) {
                continue;
            }
            Misdeed oversight = oversight_of(move);
            if (!oversight.is_concrete() && offered >= winning_lead && !is_in_lead) {
                oversight = misdeed_at(index);
            }
            if (oversight.is_concrete()) {
                biggest = offered - held;
                missed = {.kind = EpisodeKind::MissedChance,
                          .loser = side,
                          .index = index,
                          .misdeed = oversight,
                          .is_winning = offered >= winning_lead};
            }
        }
        return missed;
    }

private:
    std::size_t size() const { return review_.moves.size(); }

    Misdeed misdeed_at(std::size_t index) const {
        return misdeed_of(std::span(review_.moves).subspan(index));
    }

    bool is_worth_telling(const LeadStretch& lead) const {
        // Two pawns for four moves, or one and a half for twelve.
        constexpr double least_weight = 90;
        if (lead.end == size() && curve_.after(size() - 1, lead.side) >= clear_lead) {
            return true;
        }
        return lead.peak >= winning_lead + 5 ||
               lead.weight >= (lead.peak > firm_lead ? 1 : 2) * least_weight;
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

    // A blow that soon follows a rise, and is plainer than that, is told in its place.
    std::vector<Episode> rise_of(const LeadStretch& lead) const {
        std::size_t firm = lead.begin;
        while (curve_.after(firm, lead.side) <
               (lead.peak > firm_lead + 3 ? firm_lead : std::min(clear_lead, lead.peak))) {
            ++firm;
        }
        const std::size_t from = lead.begin - std::min<std::size_t>(lead.begin, 3);
        Episode rise = change(EpisodeKind::TakesLead, ~lead.side, from, firm);
        const bool is_told = rise.misdeed && rise.misdeed->is_concrete();
        const bool is_piece_up =
            is_told && rise.misdeed->was_punished && rise.misdeed->stake() >= piece_loss;
        std::optional<Episode> blow = blow_after(rise.index, lead, is_piece_up && rise.is_winning);
        const std::size_t gap = blow ? blow->index - rise.index : size();
        if (!rise.misdeed) {
            find_asset(rise, std::min(lead.end, firm + std::min(gap, plies_of_a_change)));
        }
        const bool has_reason = is_told || rise.asset != LeadAsset::None;
        if (blow && !is_piece_up && gap <= (has_reason ? 3 : plies_of_a_change)) {
            blow->kind = EpisodeKind::TakesLead;
            return {*blow};
        }
        return blow ? std::vector{rise, *blow} : std::vector{rise};
    }

    // The first piece or mate that the side behind then gave away, while that still mattered.
    std::optional<Episode> blow_after(std::size_t rise, const LeadStretch& lead,
                                      bool is_piece_up) const {
        constexpr double hopeless = 88;
        for (std::size_t index = rise + 1; index < lead.end; ++index) {
            const Judgement& move = review_.moves[index];
            if (move.mover() == lead.side || move.loss < inaccuracy_loss ||
                curve_.before(index, lead.side) >= hopeless ||
                (is_piece_up && curve_.cost(index, ~lead.side) < sudden_change)) {
                continue;
            }
            const Misdeed misdeed = misdeed_at(index);
            const bool is_heavy = misdeed.stake() >= (is_piece_up ? worth(Rook) : piece_loss);
            const bool did_harm =
                misdeed.was_punished || curve_.cost(index, ~lead.side) >= glaring_loss;
            if (did_harm && misdeed.is_concrete() && is_heavy) {
                return weighed({EpisodeKind::Widens, ~lead.side, index, misdeed});
            }
        }
        return std::nullopt;
    }

    // One move is blamed only if the game punished it, if it cost much and can be shown, or if it
    // cost very much.
    Episode change(EpisodeKind kind, Color loser, std::size_t first, std::size_t last) const {
        Episode episode{kind, loser, last};
        double worst = inaccuracy_loss;
        for (std::size_t index = first; index <= last; ++index) {
            const Judgement& move = review_.moves[index];
            // What a move costs beyond the lead belongs to the other side's rise.
            const double most =
                kind == EpisodeKind::LosesLead
                    ? std::min(curve_.before(index, loser) - lowest_of_a_lead, 2 * move.loss)
                    : 2 * move.loss;
            const double cost = std::min(curve_.cost(index, loser), most);
            if (move.mover() != loser || !move.is_fault() || cost < worst) {
                continue;
            }
            const Misdeed misdeed = misdeed_at(index);
            const bool is_proven = misdeed.was_punished && misdeed.stake() >= piece_loss;
            if (misdeed.is_concrete() ? is_proven || cost >= sudden_change
                                      : std::min(cost, move.loss) >= glaring_loss) {
                worst = cost;
                episode.index = index;
                episode.misdeed = misdeed;
            }
        }
        return weighed(episode);
    }

    Episode weighed(Episode episode) const {
        const Color gainer = ~episode.loser;
        episode.is_winning = std::max(curve_.after(episode.index + 1, gainer),
                                      curve_.after(episode.index + 3, gainer)) >= winning_lead;
        // A blow that was never struck decided nothing.
        const bool was_spared = episode.misdeed &&
                                episode.misdeed->kind == MisdeedKind::AllowedBlow &&
                                !episode.misdeed->was_punished;
        episode.is_decisive = episode.is_winning && !was_spared &&
                              curve_.before(episode.index, gainer) < clear_lead &&
                              (!review_.end || review_.end->winner == gainer);
        for (std::size_t index = episode.index + 1; index < size(); ++index) {
            episode.is_decisive &= curve_.after(index, gainer) >= clear_lead;
        }
        return episode;
    }

    // The extra material that the side has after the move, and still has two moves later.
    int held_after(std::size_t index, Color side) const {
        const auto lead_after = [&](std::size_t at) {
            const Judgement& move = review_.moves[std::min(at, size() - 1)];
            return material_lead(move.position.after(move.move()), side);
        };
        // What is taken back at once was not lost.
        int held = lead_after(index);
        for (std::size_t at = index + 1; at < index + 5; ++at) {
            const bool is_taken_back = at + 1 < size() && review_.moves[at].move().to() ==
                                                              review_.moves[at + 1].move().to();
            held = is_taken_back ? held : std::min(held, lead_after(at));
        }
        return index + 1 < size() ? held : 0;
    }

    // Material that was won from a level count, and is held at some move from the rise up to `end`.
    void find_asset(Episode& rise, std::size_t end) const {
        const Color side = ~rise.loser;
        rise.asset = asset_on(review_.moves[rise.index].position, side);
        if (rise.asset == LeadAsset::None && held_after(rise.index, side) > 0) {
            rise.asset = LeadAsset::ExtraMaterial;
        }
        std::size_t won = rise.index;
        while (won < end && held_after(won, side) <= 0) {
            ++won;
        }
        // A pawn that falls later is the fruit of the lead, and not its cause.
        if (won >= end || (won > rise.index + 2 && held_after(won, side) < piece_loss)) {
            return;
        }
        const auto was_held = [&](std::size_t plies_ago) {
            return won >= plies_ago && held_after(won - plies_ago, side) > 0 &&
                   curve_.after(won - plies_ago, side) > 100 - lead_ends;
        };
        while (was_held(1) || was_held(2)) {
            --won;
        }
        std::size_t level = won;
        while (level > 0 && material_lead(review_.moves[level].position, side) != 0) {
            --level;
        }
        // A capture that was itself a mistake, or only took back, is not what brought the lead.
        const Judgement& capture = review_.moves[won];
        const std::size_t lately = std::min(level, plies_of_a_change);
        const auto plies_ahead = std::ranges::count_if(
            std::span(review_.moves).subspan(level - lately, lately),
            [&](const Judgement& move) { return material_lead(move.position, side) > 0; });
        const bool is_regained = std::cmp_greater(2 * plies_ahead, plies_of_a_change);
        if (won - level > 4 || is_regained ||
            (capture.mover() == side && capture.verdict >= Verdict::Mistake)) {
            return;
        }
        const Judgement& start = review_.moves[level];
        const bool starts = start.mover() == side;
        std::vector<Move> moves;
        for (std::size_t at = starts ? level : level + 1; at < std::min(won + 5, size()); ++at) {
            moves.push_back(review_.moves[at].move());
        }
        const Line line = starts ? Line(start.position, moves)
                                 : Line::answering(start.position, start.move(), moves);
        rise.asset = LeadAsset::Material;
        rise.spoils = line.first(line.plies_to_win(static_cast<int>(won - level), line.size()));
        rise.index = won;
    }

    const GameReview& review_;
    SettledChances curve_;
};

// In the order of play, with a move that ends one lead and begins another told once.
std::vector<Episode> with_episodes(std::vector<Episode> told, const std::vector<Episode>& more) {
    for (const Episode& episode : more) {
        const auto twin = std::ranges::find_if(told, [&](const Episode& known) {
            return known.misdeed && known.fault() == episode.fault();
        });
        if (twin == told.end()) {
            told.push_back(episode);
        } else if (episode.kind != EpisodeKind::MissedChance) {
            twin->kind = EpisodeKind::Reversal;
        } else if (twin->kind == EpisodeKind::TakesLead ||
                   (twin->kind == EpisodeKind::Widens && episode.is_winning)) {
            twin->kind = EpisodeKind::TakesLead;
            twin->spoils_win = episode.is_winning;
        }
    }
    std::ranges::stable_sort(told, {}, [](const Episode& episode) {
        return std::pair(episode.index, episode.kind != EpisodeKind::LosesLead);
    });
    return told;
}

// In a wild game, a lead that its side lost and got back is told as one.
void join_leads(std::vector<LeadStretch>& leads) {
    while (leads.size() > 2) {
        const auto earlier = std::ranges::adjacent_find(leads, {}, &LeadStretch::side);
        if (earlier == leads.end() || earlier + 2 == leads.end()) {
            return;
        }
        earlier->extend_by(*(earlier + 1));
        leads.erase(earlier + 1);
    }
}

// Marks the first episode that comes after a run of big mistakes by both sides.
void mark_swings(const GameReview& review, std::vector<Episode>& told) {
    std::size_t index = 0;
    for (Episode& episode : told) {
        std::array<int, 2> blunders{};
        for (; index < episode.index; ++index) {
            blunders[review.moves[index].mover()] +=
                review.moves[index].loss >= blunder_loss + 2 ? 1 : 0;
        }
        ++index;
        if (std::min(blunders[White], blunders[Black]) > 1) {
            episode.follows_swings = true;
            return;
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
    join_leads(leads);
    const std::optional<Episode> missed = chronicle.missed_chance_of(side, leads);
    std::vector<Episode> told;
    const auto add_if_room = [&](const std::vector<Episode>& more) {
        std::vector<Episode> longer = with_episodes(told, more);
        if (longer.size() <= most_episodes) {
            told = std::move(longer);
        }
    };
    if (!leads.empty()) {
        told = chronicle.arc_of(leads.back());
        leads.pop_back();
    }
    std::ranges::stable_sort(leads, std::greater{}, &LeadStretch::weight);
    for (const LeadStretch& lead : leads) {
        add_if_room(chronicle.arc_of(lead));
    }
    if (missed) {
        add_if_room({*missed});
    }
    mark_swings(review, told);
    return told;
}

}  // namespace ferz
