#include "opponent/second_look.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "assets/assets.hpp"
#include "opponent/weight_table.hpp"

namespace ferz {
namespace {

float look_of(double chance) {
    return static_cast<float>(std::log(chance + 1e-9));
}

/// Scores the shortlist, each move beside its rivals:
///
///     setting, outlook = sum of the position's rows, the latter rectified
///     shift, gain      = outlook x steering
///     view    = relu((sum of the move's rows) (1 + gain) + setting + shift)
///
/// and then, in each of a few rounds with weights of their own:
///
///     rivals  = sum of each move's view, times its chance at first look
///     context = (rivals, outlook) x rivalry + bias
///     thought = relu(view x mixing + context)
///     view   += thought x output, but for the last round, whose output is one row:
///     score   = thought . output + outlook . (the move's plan rows) + trust x ln(that chance)
///
/// The unlisted moves get one score, from the last context. The widths are those of the file.
class SecondNetwork {
public:
    explicit SecondNetwork(std::string_view bytes) : tables_(WeightTable::all_in(bytes).value()) {
        if (tables_.size() <= Rounds || (tables_.size() - Rounds) % TablesInARound != 0 ||
            tables_[Positions].rows() != position_feature::second_count ||
            tables_[Moves].rows() != move_feature::second_count) {
            throw std::logic_error("the second network was trained on other features");
        }
    }

    /// One for each move of the shortlist, and then one for all the others.
    std::vector<float> scores(const Shortlist& shortlist, const std::vector<Idea>& ideas,
                              double unlisted_chance) const {
        const Activations sums = tables_[Positions].sum_of(shortlist.position);
        const Activations outlook = rectified({sums.begin() + width(), sums.end()});
        std::vector<Activations> views = first_views(shortlist, sums, outlook);
        std::size_t round = Rounds;
        for (; round + TablesInARound < tables_.size(); round += TablesInARound) {
            const Activations context = context_in(round, views, ideas, outlook);
            for (Activations& view : views) {
                tables_[round + Output].add_product(thought_in(round, view, context), view);
            }
        }
        const Activations context = context_in(round, views, ideas, outlook);
        const Activations output = tables_[round + Output].row(0);
        const Activations trust = tables_[Trust].row(0);
        std::vector<float> scores;
        for (std::size_t rank = 0; rank < views.size(); ++rank) {
            const FeatureSpan route =
                FeatureSpan(shortlist.moves[rank]).first(move_feature::route_length);
            scores.push_back(dot_product(thought_in(round, views[rank], context), output) +
                             dot_product(outlook, tables_[Plans].sum_of(route)) +
                             trust[0] * look_of(ideas[rank].chance));
        }
        scores.push_back(dot_product(rectified(context), tables_[Unlisted].row(0)) +
                         trust[1] * look_of(unlisted_chance));
        return scores;
    }

private:
    // Where each table stands in the file, and within a round.
    enum : std::uint8_t { Positions, Moves, Plans, Steering, Unlisted, Trust, Rounds };
    enum : std::uint8_t { Mixing, Rivalry, Bias, Output, TablesInARound };

    std::size_t width() const { return tables_[Moves].columns(); }

    std::vector<Activations> first_views(const Shortlist& shortlist, const Activations& setting,
                                         const Activations& outlook) const {
        Activations shift_and_gain(2 * width());
        tables_[Steering].add_product(outlook, shift_and_gain);
        std::vector<Activations> views;
        for (const std::vector<FeatureId>& features : shortlist.moves) {
            Activations& view = views.emplace_back(tables_[Moves].sum_of(features));
            for (std::size_t unit = 0; unit < view.size(); ++unit) {
                const float gain = 1 + shift_and_gain[view.size() + unit];
                view[unit] =
                    std::max(view[unit] * gain + setting[unit] + shift_and_gain[unit], 0.0F);
            }
        }
        return views;
    }

    Activations context_in(std::size_t round, const std::vector<Activations>& views,
                           const std::vector<Idea>& ideas, const Activations& outlook) const {
        Activations surroundings(width());
        for (std::size_t rank = 0; rank < views.size(); ++rank) {
            const auto chance = static_cast<float>(ideas[rank].chance);
            for (std::size_t unit = 0; unit < surroundings.size(); ++unit) {
                surroundings[unit] += chance * views[rank][unit];
            }
        }
        surroundings.insert(surroundings.end(), outlook.begin(), outlook.end());
        Activations context = tables_[round + Bias].row(0);
        tables_[round + Rivalry].add_product(surroundings, context);
        return context;
    }

    Activations thought_in(std::size_t round, const Activations& view, Activations context) const {
        tables_[round + Mixing].add_product(view, context);
        return rectified(std::move(context));
    }

    std::vector<WeightTable> tables_;
};

}  // namespace

std::vector<Idea> second_look(const FrameOfMind& mind) {
    static const SecondNetwork network(asset("opponent/second_look.tables"));
    std::vector<Idea> ideas = mind.glance.ideas();
    if (ideas.size() < 2) {
        return ideas;
    }
    const Shortlist shortlist(mind);
    const std::span<Idea> unlisted = std::span(ideas).subspan(shortlist.moves.size());
    double unlisted_chance = 0;
    for (const Idea& idea : unlisted) {
        unlisted_chance += idea.chance;
    }
    std::vector<float> chances = network.scores(shortlist, ideas, unlisted_chance);
    if (unlisted_chance == 0) {
        chances.pop_back();
    }
    softmax(chances);
    for (std::size_t rank = 0; rank < shortlist.moves.size(); ++rank) {
        ideas[rank].chance = chances[rank];
    }
    for (Idea& idea : unlisted) {
        idea.chance *= unlisted_chance > 0 ? chances.back() / unlisted_chance : 0;
    }
    std::ranges::stable_sort(ideas, std::ranges::greater(), &Idea::chance);
    return ideas;
}

}  // namespace ferz
