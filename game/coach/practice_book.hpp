#pragma once

#include <chrono>
#include <map>
#include <set>
#include <string>

#include "analysis/game_review.hpp"
#include "coach/spaced_schedule.hpp"
#include "coach/task.hpp"

namespace ferz {

/// A mistake from one of the player's games, and when to ask about it next.
struct MistakeCard {
    Position position;
    Move played{};
    Move best{};
    /// Right answers in a row.
    int streak = 0;
    WallTime due{};
    /// For a missed exercise, which may have no move played: the whole of it, in PGN.
    std::string exercise{};

    /// Known so well that it is no longer asked.
    bool is_learned() const;
};

struct ThemeCost {
    Theme theme = Theme::Mate;
    int mistakes = 0;
    /// In points of winning chances.
    double loss = 0;
};

/// How often a kind of mistake came in the latest games, and in as many before them.
struct MistakeTrend {
    Theme theme = Theme::Mate;
    int games = 0;
    int lately = 0;
    int before = 0;

    /// Whether the difference is more than chance would often give.
    bool is_clear() const;
};

/// The mistakes and blunders of one side, as cards that are due at `now`.
std::vector<MistakeCard> cards_from(const GameReview& review, Color side, WallTime now);

/// The id of the lesson that teaches a theme; empty if there is none.
std::string_view lesson_for(Theme theme);

/// What one side's mistakes in one game were.
struct GameMistakes {
    Position end;
    Color side = White;
    /// As `local_time_text` writes it.
    std::string played;
    std::vector<ThemeCost> costs{};
    std::vector<MistakeCard> cards{};
};

/// What the coach remembers about the player.
struct PracticeBook {
    std::vector<MistakeCard> cards;
    /// By game, the main causes of its mistakes.
    std::map<std::string, std::vector<ThemeCost>> games;
    /// When those games were played, as `local_time_text` writes it. The first release kept none.
    std::map<std::string, std::string> game_times;
    /// The FENs of the puzzles that were solved with the first release.
    std::set<std::string> solved_puzzles;
    /// What the file holds that makes no sense, by its list there. It stays, for its writer to
    /// mend.
    std::map<std::string, std::vector<std::string>> unread_entries;

    /// Reviewing the same game again adds nothing.
    void add_game(const GameReview& review, Color side, WallTime now,
                  const std::string& played = {});
    void add_game(const GameMistakes& mistakes);

    /// In place of any for the same position.
    void add(const MistakeCard& card);

    /// A right answer puts a card off for longer each time, and a wrong one brings it back the
    /// next day. A right answer before the card is due proves little, and changes nothing.
    void record_answer(const Position& position, bool was_right, WallTime now);

    /// The longest overdue first.
    std::vector<MistakeCard> due_cards(WallTime now) const;
    std::optional<WallTime> next_due() const;

    /// Over the last few games, the costliest first.
    std::vector<ThemeCost> latest_costs(std::size_t game_count) const;
    /// Of the commonest mistake. Nothing until there are games enough to compare.
    std::optional<MistakeTrend> trend() const;
};

}  // namespace ferz
