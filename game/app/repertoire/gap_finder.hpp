#pragma once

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
    /// What the repertoire has in its place.
    Move prepared{};

    bool is_by_player() const { return line.is_own(line.moves.size() - 1); }
};

/// Works out what one colour's repertoire lacks. One gap at a time stands on the board, where it is
/// closed with the answer that is offered or with a move of the player's own.
class GapFinder : public Screen {
public:
    static constexpr std::size_t most_listed = 5;

    GapFinder(const Services& services, RepertoireStore& store, const Rater& rater, OwnGames& games)
        : services_(services), store_(store), rater_(rater), games_(games) {}

    /// Keeps `coverage` up with that colour's repertoire. For each update of a screen that needs
    /// it.
    void follow(Color side);
    int rating() const { return rater_.rating().even_opponent(); }
    /// Null until it is worked out.
    const Coverage* coverage() const { return coverage_ ? &*coverage_ : nullptr; }

    std::span<const RepertoireGap> worst_gaps() const;
    const std::vector<Departure>& departures() const { return departures_; }

    /// The line of the gap or the departure on the board. Null while there is none.
    const RepertoireLine* chosen() const;
    /// Counts through the worst gaps, and then through the departures.
    void choose(std::size_t index) { chosen_ = index; }
    /// A sound answer in the chosen line. Null until it is found, or if none is wanted.
    Move offered() const;
    /// Adds the chosen line with this move, and offers to undo that.
    void answer(Move move);

    void on_enter() override;
    void on_leave() override { forget_answer(); }
    void on_update() override;
    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;

private:
    const Departure* chosen_departure() const;
    bool wants_answer() const;
    void find_answer();
    void forget_answer();

    const Services& services_;
    RepertoireStore& store_;
    const Rater& rater_;
    OwnGames& games_;

    std::shared_ptr<const Preparation> surveyed_;
    int surveyed_rating_ = 0;
    std::optional<Coverage> coverage_;
    Job<Coverage> surveying_{services_.executor};

    std::weak_ptr<const OwnMoves> compared_games_;
    std::vector<Departure> departures_;
    Job<std::vector<Departure>> comparing_{services_.executor};

    std::size_t chosen_ = 0;
    /// It stays on the board while the gaps are worked out anew.
    RepertoireLine shown_;
    /// The line for which `offered_` is, or is being, found.
    std::optional<RepertoireLine> asked_;
    Move offered_{};
    Job<Move> answering_{services_.executor};
};

}  // namespace ferz
