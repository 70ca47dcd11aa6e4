#include "cli/insights_command.hpp"

#include <algorithm>
#include <iostream>
#include <map>

#include "cli/insights_output.hpp"
#include "cli/output.hpp"
#include "insights/report.hpp"
#include "notation/code_points.hpp"
#include "system/side_by_side.hpp"

namespace ferz {
namespace {

/// Gathers a player's games from a file. It reviews them a batch at a time on every core, so that
/// memory does not grow with the file's trees.
class GameGatherer {
public:
    GameGatherer(const InsightsRequest& request, Executor& executor)
        : request_(request), executor_(executor) {
        gathered_.rating = request.rating;
    }

    void take(PgnGame& game) {
        const std::optional<Color> side = side_named(game.tags, request_.player);
        if (!side) {
            count_names(game.tags);
            return;
        }
        if (request_.speed && time_of_game(game.tags, *side).speed != request_.speed) {
            ++gathered_.at_other_speeds;
            return;
        }
        std::optional<PlayedGame> played = played_game(game, *side);
        if (!played) {
            ++gathered_.unfinished;
            return;
        }
        gathered_.games.push_back(std::move(*played));
        gathered_.opponents.push_back(
            single_spaced(game.tags.get(*side == White ? "Black" : "White")));
        gathered_.first_plies.push_back(game.tree.position(GameTree::root).ply());
        if (!request_.skips_review) {
            batch_.push_back(std::move(game));
        }
        if (batch_.size() == batch_size) {
            review_batch();
        }
    }

    const GatheredGames& finish() {
        review_batch();
        if (!gathered_.rating) {
            gathered_.rating = rating_shown_by(gathered_.games);
        }
        return gathered_;
    }

    /// Empty if no game has a name.
    std::string commonest_name() const {
        const auto commonest =
            std::ranges::max_element(names_, {}, [](const auto& name) { return name.second; });
        return commonest == names_.end() ? "" : commonest->first;
    }

private:
    static constexpr std::size_t batch_size = 256;

    void count_names(const Tags& tags) {
        for (const char* side : {"White", "Black"}) {
            if (gathered_.games.empty() && !tags.known(side).empty()) {
                ++names_[single_spaced(tags.get(side))];
            }
        }
    }

    void review_batch() {
        const std::span<PlayedGame> results = std::span(gathered_.games).last(batch_.size());
        side_by_side(executor_, batch_.size(), [&](std::size_t index) {
            Searcher searcher(analysis_hash_megabytes);
            Analyst analyst(searcher, {});
            const PgnGame& game = batch_[index];
            const auto review = review_game(analyst, game.tree, {ratings_in(game.tags)});
            results[index].review =
                reviewed_play(game, results[index].side, review.value_or(GameReview{}));
        });
        batch_.clear();
    }

    const InsightsRequest& request_;
    Executor& executor_;
    GatheredGames gathered_;
    std::vector<PgnGame> batch_;
    std::map<std::string, int> names_;
};

}  // namespace

int run_insights(Executor& executor, const GameFile& file, const InsightsRequest& request,
                 const Language& language, std::ostream& output) {
    GameGatherer gatherer(request, executor);
    const int status = for_each_game(file, language, [&](PgnGame& game) { gatherer.take(game); });
    const GatheredGames& gathered = gatherer.finish();
    if (gathered.games.empty()) {
        const std::string commonest = gatherer.commonest_name();
        if (gathered.at_other_speeds > 0) {
            std::cerr << file.path << ": "
                      << language.format("There is no finished game of “{}” at that speed.",
                                         request.player)
                      << '\n';
        } else if (status == 0 || !commonest.empty() || gathered.unfinished > 0) {
            std::cerr << file.path << ": "
                      << language.format("There is no finished game of “{}”.", request.player);
            if (gathered.unfinished == 0 && !commonest.empty()) {
                std::cerr << ' ' << language.format("The commonest name is “{}”.", commonest);
            }
            std::cerr << '\n';
        }
        return 1;
    }
    output << (request.as_json ? insights_json(gathered, language)
                               : insights_sentences(gathered, language));
    return has_written(output, language) ? status : 1;
}

}  // namespace ferz
