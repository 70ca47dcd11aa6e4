#include "app/exercises/exercise_room.hpp"

#include "app/analysis/study.hpp"
#include "coach/puzzle_words.hpp"
#include "notation/orientation.hpp"

namespace ferz {

void ExerciseRoom::solve_file() {
    with_.chooser.ask_to_open([this](const Path& path) {
        with_.chooser.close();
        sets.open({path, {}}, text_of(path.stem()));
    });
}

bool ExerciseRoom::has_game() const {
    const LiveGame& live = with_.game.live();
    return !live.is_on() && !live.tree().children(GameTree::root).empty();
}

void ExerciseRoom::solve_game() {
    PgnGame game = with_.game.pgn();
    // A composed position is for the side to move, whichever way the board is turned.
    if (game.tree.position(GameTree::root) == Position::start()) {
        set_orientation(game.tags, with_.game.live().record().bottom);
    }
    with_.mistakes.solve(services_.language().tr("Solve"), {exercise_from(game)});
}

void ExerciseRoom::guess_game() {
    const GameRecord& record = with_.game.live().record();
    const std::optional<NodeId> start = first_to_guess(record.tree, record.bottom);
    if (!start) {
        services_.notices.post({services_.language().tr(
            "The side at the bottom has no move to guess. Turn the board.")});
        return;
    }
    with_.guess.open({services_.language().tr("Guess the moves"),
                      {record.players[White].name, record.players[Black].name},
                      record.tree,
                      *start});
}

void ExerciseRoom::gather(const BoardScene& shown) {
    const Screen& screen = services_.navigator.screen();
    const LiveGame& live = with_.game.live();
    if (const auto* session = dynamic_cast<const ExerciseSession*>(&screen)) {
        sets.gather(session->exercise());
    } else if (const auto* board = dynamic_cast<const TaskBoard*>(&screen);
               board != nullptr && screen.scene()) {
        sets.gather(exercise_of(board->runner().task(), {}));
    } else if (screen.scene()) {
        sets.gather(exercise_of(shown.position.value(), Move{}, {}));
    } else if (const GameTree& tree = live.tree(); is_study(live.record())) {
        sets.gather(exercise_at(tree, live.cursor(), caption_of_game()));
    } else {
        // What a player went on to play is no answer, so the engine will give one.
        sets.gather(exercise_of(tree.position(tree.parent(live.cursor())), tree.move(live.cursor()),
                                {}, caption_of_game()));
    }
}

void ExerciseRoom::print_mistakes() {
    save_worksheet(services_, with_.saver, services_.language().tr("Your mistakes"),
                   with_.mistakes.least_known(positions_on_a_worksheet));
}

void ExerciseRoom::print_puzzles(PuzzleTheme theme) {
    save_worksheet(services_, with_.saver, puzzle_theme_title(services_.language(), theme),
                   puzzles_to_print(theme, sheet_rating, services_.random, services_.language()));
}

std::string ExerciseRoom::caption_of_game() const {
    const GameRecord& record = with_.game.live().record();
    const auto& [white, black] = record.players;
    const std::string chapter = title_of(record).chapter;
    return chapter.empty() && !white.name.empty() && !black.name.empty()
               ? white.name + " – " + black.name
               : chapter;
}

}  // namespace ferz
