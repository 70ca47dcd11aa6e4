#include "app/play/rivals.hpp"

namespace ferz {

void Rivals::choose(const Character& character) {
    form_.open();
    form_.choose_character(character);
}

void Rivals::challenge(const Character& character) {
    choose(character);
    form_.start();
}

void Rivals::on_event(const GameEvent& event) {
    if (event.kind == GameEvent::Kind::Ended) {
        count_finished_game();
    } else if (event.kind == GameEvent::Kind::Started || event.kind == GameEvent::Kind::TakenBack) {
        outcome_.reset();
    }
}

void Rivals::count_finished_game() {
    const GameRecord& record = game_.live().record();
    const std::optional<LadderGame> game = as_ladder_game(record);
    const std::optional<Character> character =
        game ? character_with_id(game->character) : std::nullopt;
    if (!game || !character) {
        return;
    }
    const Trophy before = ladder().standing(*character).trophy;
    file_.record(*game);
    const Trophy after = ladder().standing(*character).trophy;
    // Beating one that was made easier is a win on a lower rung.
    const int level = record.players[record.computer_side().value()].rating;
    const bool was_eased = level < character->rating;
    const Character rung = was_eased ? character_for(level) : *character;
    outcome_ = Outcome{*character, game->result, after > before ? after : Trophy::None,
                       ladder().advice_after(rung, game->result), was_eased};
}

}  // namespace ferz
