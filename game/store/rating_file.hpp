#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "opponent/player_rating.hpp"
#include "play/game_record.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// Why a game says nothing about the player's strength.
enum class Unrated {
    NotAgainstComputer,
    AgainstGuestEngine,
    Unfinished,
    Assisted,
    UnequalTerms,
    BarelyBegun
};

/// The usual start, or one of Chess960.
bool is_fair_start(const Position& start);
PlayerResult result_against(Color computer, const GameEnd& game_end);

tl::expected<RatedGame, Unrated> as_rated_game(const GameRecord& record, std::int64_t finished_at);

/// What stays the same about a game from its first move to its last, in any window.
std::uint64_t rated_game_id(std::string_view started, std::uint64_t seed);

/// The games behind the player's rating, one a line in rating.txt.
///
/// Which game a line stands for is kept beside it, in rated-games.txt, because the first release
/// takes a fourth word on a line for damage. That file gives each game a second of its own as its
/// time, and the game has counted if rating.txt has a line with that time.
class RatingFile : public Store {
public:
    using Times = std::map<std::uint64_t, std::int64_t>;

    explicit RatingFile(const Path& data_folder, Storage& storage = local_disk());

    const PlayerRating& rating() const { return rating_; }

    /// Counts the game and saves it. False if the game with this id has counted already.
    bool record(RatedGame game, std::uint64_t id = 0);
    /// Sets the rating before any game, in first-rating.txt. Once one has counted it is too late.
    void start_from(int rating);
    /// False while the rating is only the default.
    bool is_known() const { return first_.value() || !games_.value().empty(); }

    bool has_unsaved() const override {
        return times_.has_unsaved() || games_.has_unsaved() || first_.has_unsaved();
    }
    bool reload() override;

private:
    Stored<> write_unsaved() override;
    void take_from_files();

    SharedFile<Times> times_;
    SharedFile<std::vector<RatedGame>> games_;
    SharedFile<std::optional<int>> first_;
    PlayerRating rating_;
};

}  // namespace ferz
