#include "store/own_moves.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using WantedGames = std::unordered_map<GameIdentity, const GameSummary*>;

WantedGames finished_own_games(std::span<const GameSummary> listed) {
    WantedGames games;
    for (const GameSummary& game : listed) {
        if (game.player && game.counts()) {
            games.emplace(game.identity, &game);
        }
    }
    return games;
}

/// Goes through each file once, and plays only the wanted games through.
void read_wanted(const Library& library, const WantedGames& wanted, const Watch& watch,
                 const std::function<void(const GameSummary&, const GameTree&)>& take) {
    std::map<std::string_view, std::map<long, const GameSummary*>> by_file;
    for (const auto& [identity, game] : wanted) {
        by_file[game->file].emplace(game->number, game);
    }
    double done = 0;
    for (const auto& [file, games] : by_file) {
        auto stream = open_source(library.source_of(*games.begin()->second), {watch.stop});
        for (auto next = games.begin(); stream && next != games.end();) {
            const RawGame* raw = stream->next();
            if (raw == nullptr) {
                break;
            }
            if (raw->number == next->first) {
                // The file may have changed since it was listed; the next listing will say how.
                const PgnResult game = build_game(*raw);
                if (game && identity_of(*game) == next->second->identity) {
                    take(*next->second, game->tree);
                }
                watch.report(++done, static_cast<double>(wanted.size()));
                ++next;
            }
        }
    }
}

}  // namespace

OwnMoves OwnMoves::updated(const Library& library, std::span<const GameSummary> listed,
                           const Watch& watch) const {
    WantedGames missing = finished_own_games(listed);
    const std::size_t depth =
        std::clamp<std::size_t>(most_plies / std::max<std::size_t>(missing.size(), 1), fewest_plies,
                                std::numeric_limits<std::uint16_t>::max());
    std::size_t plies = 0;
    for (const auto& [identity, game] : missing) {
        plies += std::min(depth, static_cast<std::size_t>(game->plies));
    }
    OwnMoves next;
    next.plies_.reserve(plies);

    constexpr auto gone = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> new_places(games_.size(), gone);
    for (std::size_t place = 0; place < games_.size(); ++place) {
        if (const auto kept = missing.extract(games_[place].identity)) {
            new_places[place] = static_cast<std::uint32_t>(next.games_.size());
            next.add_game(*kept.mapped(), GameTree(), 0);
        }
    }
    for (const Ply& ply : plies_) {
        if (new_places[ply.game] != gone && ply.number < depth) {
            next.plies_.push_back({ply.before, new_places[ply.game], ply.number, ply.move});
        }
    }

    const auto sorted = std::ssize(next.plies_);
    read_wanted(library, missing, watch, [&](const GameSummary& summary, const GameTree& tree) {
        next.add_game(summary, tree, depth);
    });
    const auto is_before = [](const Ply& a, const Ply& b) {
        return std::tie(a.before, a.game, a.number) < std::tie(b.before, b.game, b.number);
    };
    if (!watch.stop.stop_requested()) {
        const auto added = next.plies_.begin() + sorted;
        std::sort(added, next.plies_.end(), is_before);
        std::inplace_merge(next.plies_.begin(), added, next.plies_.end(), is_before);
    }
    return next;
}

std::vector<MoveResults> OwnMoves::in(const Position& position, Color side) const {
    std::vector<MoveResults> tallies;
    const auto first = std::ranges::lower_bound(plies_, position.key(), {}, &Ply::before);
    for (auto ply = first; ply != plies_.end() && ply->before == position.key(); ++ply) {
        const Game& game = games_[ply->game];
        if (game.side != side || (ply != first && std::prev(ply)->game == ply->game)) {
            continue;
        }
        const auto known = std::ranges::find(tallies, ply->move, &MoveResults::move);
        MoveResults& tally =
            known != tallies.end() ? *known : tallies.emplace_back(MoveResults{ply->move});
        ++(game.outcome == Outcome::Won    ? tally.won
           : game.outcome == Outcome::Lost ? tally.lost
                                           : tally.drawn);
    }
    // Standard chess and Chess960 can share a key, and a pass is no move to offer.
    std::erase_if(tallies, [&](const MoveResults& tally) {
        return tally.move.is_null() || !is_legal(position, tally.move);
    });
    std::ranges::stable_sort(tallies, std::greater(), &MoveResults::games);
    return tallies;
}

void OwnMoves::add_game(const GameSummary& summary, const GameTree& tree, std::size_t plies) {
    const auto game = static_cast<std::uint32_t>(games_.size());
    games_.push_back({summary.identity, *summary.player, outcome_of(summary)});
    NodeId node = GameTree::root;
    for (std::uint16_t number = 0; number < plies && !tree.children(node).empty(); ++number) {
        const NodeId before = std::exchange(node, tree.children(node).front());
        plies_.push_back({tree.position(before).key(), game, number, tree.move(node)});
    }
}

}  // namespace ferz
