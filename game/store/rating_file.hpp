#pragma once

#include <optional>
#include <string>
#include <vector>

#include "opponent/player_rating.hpp"
#include "play/game_record.hpp"
#include "store/versioned_file.hpp"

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

tl::expected<RatedGame, Unrated> as_rated_game(const GameRecord& record, std::int64_t finished_at);

/// The games behind the player's rating, one a line in rating.txt.
class RatingFile {
public:
    explicit RatingFile(const std::string& data_folder, Disk disk = {});

    const PlayerRating& rating() const { return rating_; }

    /// Counts at once. A game that cannot be written now is written with the next one.
    void record(const RatedGame& game);
    /// Tries again to write any such games.
    void flush();

    std::vector<StoreProblem> take_problems() { return file_.take_problems(); }

private:
    VersionedFile file_;
    PlayerRating rating_;
    std::vector<RatedGame> unwritten_;
};

}  // namespace ferz
