#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/people/household.hpp"
#include "app/play/current_game.hpp"
#include "app/stored_data.hpp"
#include "board/scene.hpp"
#include "store/friends_score.hpp"

namespace ferz {

/// Two people with names at one screen. It keeps their score, and gives each one who is a player
/// on this computer the game and their own mistakes.
class Friends {
public:
    Friends(const Services& services, const CurrentGame& game, Household& household,
            StoredData& data)
        : services_(services), game_(game), household_(household), data_(data) {}

    /// By Color. Nothing until they have finished a game.
    const std::optional<FriendsScore>& score() const { return score_; }

    /// The name of the player's partner in the finished game, if that is nobody on this computer.
    std::optional<std::string> newcomer() const;
    /// Makes that partner a player, who begins with this game.
    void add_newcomer();

    void on_event(const GameEvent& event);
    /// `review` is that of the game on the board, if there is one.
    void update(const std::optional<GameReview>& review);
    void decorate(BoardScene& scene) const;

private:
    const GameRecord& record() const { return game_.live().record(); }
    std::array<std::string, 2> names() const;
    /// The game on the board was played here by two people.
    bool is_theirs() const { return record().seed != 0 && !record().computer_side(); }
    /// The player at this side, unless it is the one whose window this is.
    std::optional<Person> guest_at(Color side) const;
    void hand_out_game();
    void hand_game_to(const Person& guest, Color side);
    void hand_out_mistakes(const GameReview& review);

    const Services& services_;
    const CurrentGame& game_;
    Household& household_;
    StoredData& data_;
    std::optional<FriendsScore> score_;
    /// The guests' files of this game, which its reviewed text replaces.
    std::array<std::string, 2> handed_out_;
    bool has_handed_out_mistakes_ = false;
};

}  // namespace ferz
