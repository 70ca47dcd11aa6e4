#include "opponent/second_look.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "assets/assets.hpp"
#include "opponent/weight_table.hpp"

namespace ferz {
namespace {

/// Scores the shortlist, each move beside its rivals:
///
///     setting, outlook = sum of the position's rows, the latter rectified
///     first   = relu(sum of the move's rows + setting + outlook x steering)
///     rivals  = sum of each move's `first`, times its chance at first look
///     second  = relu(first x mixing + (rivals, outlook) x rivalry + bias)
///     score   = second . output + outlook . (the move's plan rows) + trust x ln(that chance)
///
/// The widths are those of the file.
class SecondNetwork {
public:
    explicit SecondNetwork(std::string_view bytes) : tables_(WeightTable::all_in(bytes).value()) {
        if (tables_.size() != TableCount ||
            tables_[Positions].rows() != position_feature::second_count ||
            tables_[Moves].rows() != move_feature::second_count) {
            throw std::logic_error("the second network was trained on other features");
        }
    }

    std::vector<float> scores(const Shortlist& shortlist, const std::vector<Idea>& ideas) const {
        const std::size_t width = tables_[Moves].columns();
        Activations setting = tables_[Positions].sum_of(shortlist.position);
        const Activations outlook = rectified({setting.begin() + width, setting.end()});
        setting.resize(width);
        tables_[Steering].add_product(outlook, setting);

        std::vector<Activations> firsts;
        Activations surroundings(width);
        for (std::size_t rank = 0; rank < shortlist.moves.size(); ++rank) {
            Activations& first = firsts.emplace_back(tables_[Moves].sum_of(shortlist.moves[rank]));
            for (std::size_t unit = 0; unit < width; ++unit) {
                first[unit] = std::max(first[unit] + setting[unit], 0.0F);
                surroundings[unit] += static_cast<float>(ideas[rank].chance) * first[unit];
            }
        }
        surroundings.insert(surroundings.end(), outlook.begin(), outlook.end());
        Activations context = tables_[Bias].row(0);
        tables_[Rivalry].add_product(surroundings, context);

        const Activations output = tables_[Output].row(0);
        const float trust = tables_[Trust].row(0).front();
        std::vector<float> scores;
        for (std::size_t rank = 0; rank < firsts.size(); ++rank) {
            Activations second = context;
            tables_[Mixing].add_product(firsts[rank], second);
            const FeatureSpan route =
                FeatureSpan(shortlist.moves[rank]).first(move_feature::route_length);
            scores.push_back(dot_product(rectified(second), output) +
                             dot_product(outlook, tables_[Plans].sum_of(route)) +
                             trust * static_cast<float>(std::log(ideas[rank].chance + 1e-9)));
        }
        return scores;
    }

private:
    enum : std::uint8_t {
        Positions,
        Moves,
        Plans,
        Steering,
        Mixing,
        Rivalry,
        Bias,
        Output,
        Trust,
        TableCount
    };

    std::vector<WeightTable> tables_;
};

}  // namespace

std::vector<Idea> second_look(const GameSoFar& game, const Glance& glance,
                              const Recollection& earlier) {
    static const SecondNetwork network(asset("opponent/second_look.tables"));
    std::vector<Idea> ideas = glance.ideas();
    if (ideas.size() < 2) {
        return ideas;
    }
    std::vector<float> chances = network.scores(Shortlist(game, glance, earlier), ideas);
    softmax(chances);
    double share = 0;
    for (std::size_t rank = 0; rank < chances.size(); ++rank) {
        share += ideas[rank].chance;
    }
    for (std::size_t rank = 0; rank < chances.size(); ++rank) {
        ideas[rank].chance = share * chances[rank];
    }
    std::ranges::stable_sort(ideas, std::ranges::greater(), &Idea::chance);
    return ideas;
}

}  // namespace ferz
