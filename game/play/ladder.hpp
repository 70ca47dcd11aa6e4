#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "opponent/characters.hpp"
#include "opponent/player_rating.hpp"

namespace ferz {

/// A finished game against a character.
struct LadderGame {
    /// The same in any window, and after a takeback.
    std::uint64_t id = 0;
    /// An id that this release does not know is kept, and counts for nobody.
    std::string character;
    PlayerResult result = PlayerResult::Draw;
    /// A hint, a takeback, odds, or a level below the character's own.
    bool had_help = false;

    bool operator==(const LadderGame&) const = default;
};

/// How a character has been beaten, at best.
enum class Trophy { None, WithHelp, Unaided };

struct Standing {
    ResultTally score;
    Trophy trophy = Trophy::None;
    int losses_in_a_row = 0;
};

/// How the player has done against each character. It advises, and locks nothing.
class Ladder {
public:
    static constexpr int losses_before_easier = 3;

    /// A game that ends again, as after a takeback, counts once, with its best result.
    void add(const LadderGame& game);

    const std::vector<LadderGame>& games() const { return games_; }
    Standing standing(const Character& character) const;
    int beaten_count() const;

    /// Whom to play after this result against `character`: the next one up after a win, and the
    /// next one down after several losses in a row.
    std::optional<Character> advice_after(const Character& character, PlayerResult result) const;

private:
    std::vector<LadderGame> games_;
};

/// The strongest character that is no stronger than `rating`, or else the weakest.
Character character_for(int rating);

}  // namespace ferz
