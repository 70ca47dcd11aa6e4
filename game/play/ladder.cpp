#include "play/ladder.hpp"

#include <algorithm>

namespace ferz {

void Ladder::add(const LadderGame& game) {
    const auto known = std::ranges::find(games_, game.id, &LadderGame::id);
    if (known == games_.end()) {
        games_.push_back(game);
    } else if (game.result > known->result) {
        *known = game;
    }
}

Standing Ladder::standing(const Character& character) const {
    Standing standing;
    for (const LadderGame& game : games_) {
        if (game.character != character.id) {
            continue;
        }
        standing.score.add(game.result);
        standing.losses_in_a_row =
            game.result == PlayerResult::Loss ? standing.losses_in_a_row + 1 : 0;
        if (game.result == PlayerResult::Win) {
            standing.trophy =
                std::max(standing.trophy, game.had_help ? Trophy::WithHelp : Trophy::Unaided);
        }
    }
    return standing;
}

int Ladder::beaten_count() const {
    return static_cast<int>(std::ranges::count_if(
        all_characters,
        [this](const Character& character) { return standing(character).trophy != Trophy::None; }));
}

std::optional<Character> Ladder::advice_after(const Character& character,
                                              PlayerResult result) const {
    const auto rung = static_cast<std::size_t>(std::ranges::find(all_characters, character) -
                                               all_characters.begin());
    if (result == PlayerResult::Win && rung + 1 < all_characters.size()) {
        return all_characters.at(rung + 1);
    }
    if (result == PlayerResult::Loss && rung > 0 &&
        standing(character).losses_in_a_row >= losses_before_easier) {
        return all_characters.at(rung - 1);
    }
    return std::nullopt;
}

Character character_for(int rating) {
    Character found = all_characters.front();
    for (const Character& character : all_characters) {
        found = character.rating <= rating ? character : found;
    }
    return found;
}

}  // namespace ferz
