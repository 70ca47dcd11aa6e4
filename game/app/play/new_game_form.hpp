#pragma once

#include <optional>

#include "app/play/computer_opponent.hpp"
#include "app/screen.hpp"
#include "play/new_game.hpp"

namespace ferz {

/// The form for a new game. It changes nothing until the game is started, and is then remembered.
class NewGameForm : public Screen {
public:
    /// The page edits this.
    struct Choices {
        GameTerms terms;
        bool matches_level = false;
        bool has_custom_time = false;
        FriendsSeating seating = FriendsSeating::SideBySide;
        /// None while everyone is set to be quiet.
        std::optional<CoachManner> coach = {};
        bool is_chess960 = false;
    };

    NewGameForm(const Services& services, CurrentGame& game, const ComputerOpponent& opponent)
        : services_(services), game_(game), opponent_(opponent) {}

    /// Shows the form: for a game from the end of `start`, or else from the beginning.
    void open(std::optional<GameTree> start = std::nullopt);
    void start();

    Choices& choices() { return choices_; }
    bool has_given_start() const { return given_start_.has_value(); }
    void choose_character(const Character& character);
    /// Each takes the other colour, and the same one gives the odds.
    void swap_friends();
    /// Someone who had the other colour changes places with the one who had this.
    void seat_friend(Color side, const std::string& name);
    /// A character stays, and plays at that level.
    void set_level(int rating);
    void match_level(bool matches);
    void set_time(std::optional<TimeControl> time);
    void set_chess960(bool shuffled);
    /// The name of the guest engine that would play; empty for Ferz.
    std::string guest() const {
        return choices_.terms.character ? "" : opponent_.guest_at(choices_.terms.rating);
    }

    /// Those of the last game that the form started, at the level that is due.
    GameTerms usual_terms() const;

    std::optional<BoardScene> scene() const override;
    bool on_key(std::string_view key) override;
    bool uses_board() const override { return false; }

private:
    GameTree first_position() const;

    const Services& services_;
    CurrentGame& game_;
    const ComputerOpponent& opponent_;
    Choices choices_;
    std::optional<GameTree> given_start_;
    int chess960_number_ = 0;
};

inline constexpr std::array<TimeControl, 6> time_presets{{
    {std::chrono::minutes(1), std::chrono::seconds(0)},
    {std::chrono::minutes(3), std::chrono::seconds(2)},
    {std::chrono::minutes(5), std::chrono::seconds(3)},
    {std::chrono::minutes(10), std::chrono::seconds(0)},
    {std::chrono::minutes(15), std::chrono::seconds(10)},
    {std::chrono::minutes(30), std::chrono::seconds(0)},
}};

}  // namespace ferz
