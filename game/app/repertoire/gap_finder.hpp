#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "app/analysis/own_games.hpp"
#include "app/play/rater.hpp"
#include "repertoire/gaps.hpp"
#include "store/repertoire_store.hpp"

namespace ferz {

/// A move by which the player's real games left the repertoire.
struct Departure {
    RepertoireLine line;
    int games = 0;

    bool is_by_player() const { return line.is_own(line.moves.size() - 1); }
};

/// Works out what one colour's repertoire lacks, and a sound answer for each of its worst gaps.
class GapFinder : public Screen {
public:
    static constexpr std::size_t most_listed = 5;

    GapFinder(const Services& services, const RepertoireStore& store, const Rater& rater,
              OwnGames& games)
        : services_(services), store_(store), rater_(rater), games_(games) {}

    /// Keeps `coverage` up with that colour's repertoire. For each update of a screen that needs
    /// it.
    void follow(Color side);
    int rating() const { return rater_.rating().even_opponent(); }
    /// Null until it is worked out.
    const Coverage* coverage() const { return coverage_ ? &*coverage_ : nullptr; }

    std::span<const RepertoireGap> worst_gaps() const;
    const std::vector<Departure>& departures() const { return departures_; }
    /// The line with the answer at its end. Nothing until that is found, or if the game is over.
    std::optional<RepertoireLine> answered(const RepertoireLine& line) const;

    void on_enter() override { games_.refresh(); }
    void on_leave() override;
    void on_update() override;

private:
    void find_next_answer();

    const Services& services_;
    const RepertoireStore& store_;
    const Rater& rater_;
    OwnGames& games_;

    std::shared_ptr<const Preparation> surveyed_;
    int surveyed_rating_ = 0;
    std::optional<Coverage> coverage_;
    Job<Coverage> surveying_{services_.executor};

    std::weak_ptr<const OwnMoves> compared_games_;
    std::vector<Departure> departures_;
    Job<std::vector<Departure>> comparing_{services_.executor};

    /// By position.
    std::map<Key, Move> answers_;
    Job<std::pair<Key, Move>> answering_{services_.executor};
};

}  // namespace ferz
