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
    const std::optional<LadderGame> game = as_ladder_game(game_.live().record());
    const std::optional<Character> character =
        game ? character_with_id(game->character) : std::nullopt;
    if (!game || !character) {
        return;
    }
    const Trophy before = ladder().standing(*character).trophy;
    file_.record(*game);
    const Trophy after = ladder().standing(*character).trophy;
    outcome_ = Outcome{*character, game->result, after > before ? after : Trophy::None,
                       ladder().advice_after(*character, game->result)};
}

}  // namespace ferz
