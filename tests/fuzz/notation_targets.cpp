#include <algorithm>
#include <array>
#include <cstdint>
#include <sstream>

#include "cli/explain_question.hpp"
#include "cli/referee_command.hpp"
#include "notation/fen.hpp"
#include "notation/game_stream.hpp"
#include "notation/pgn_writer.hpp"
#include "puzzles/worksheet.hpp"
#include "repertoire/chapter_side.hpp"
#include "repertoire/preparation.hpp"
#include "rules/move_generation.hpp"
#include "store/autosave_file.hpp"
#include "store/game_summary.hpp"
#include "targets.hpp"
#include "text/pgn_text.hpp"
#include "text/setup_text.hpp"

namespace ferz::fuzz {
namespace {

void check_words(const auto&... error) {
    for (const LanguageId id : all_languages) {
        promise(!describe(error..., Language(id)).empty(), "an error has words");
    }
}

void check_fen_comes_back(const Position& position) {
    const auto again = parse_fen(to_fen(position), position.variant());
    promise(again && again->key() == position.key(), "a written FEN reads as the same position");
}

void check_exercises(const PgnGame& game) {
    const std::vector<Exercise> exercises = exercises_in(game);
    for (const Exercise& exercise : exercises) {
        const PgnResult kept = read_first_game(to_pgn(game_of(exercise)));
        promise(kept && exercise_from(*kept).position().key() == exercise.position().key(),
                "an exercise that is kept in a set asks about the same position");
    }
    const std::string page = worksheet_html("", exercises, Language(), PieceLetters::English);
    promise(page.find("<script") == std::string::npos, "a file's words stay words on a worksheet");
}

void check_chapter(const PgnGame& game) {
    const SharedChapter chapter = chapter_of(game, likely_side_of(game).value_or(White));
    const PgnResult kept = read_first_game(chapter->pgn());
    promise(kept && chapter_of(*kept, ~chapter->side())->side() == chapter->side(),
            "a stored chapter keeps its colour");
    const Preparation preparation(chapter->side(), std::array{chapter});
    for (const ChapterStep& step : chapter->prepared()) {
        promise(preparation.find(step.before, step.move) != nullptr, "a prepared move is found");
    }
}

}  // namespace

void fen(const std::string& bytes) {
    for (const Variant variant : {Variant::Standard, Variant::Chess960}) {
        const auto position = parse_fen(bytes, variant);
        if (!position) {
            check_words(position.error());
            continue;
        }
        check_fen_comes_back(*position);
        for (const Move move : legal_moves(*position)) {
            promise(is_legal(*position, move), "a generated move is legal");
            check_fen_comes_back(position->after(move));
        }
    }
}

void san(const std::string& bytes) {
    std::istringstream lines(bytes);
    std::string line;
    std::getline(lines, line);
    Position position = parse_fen(line).value_or(Position::start());
    while (std::getline(lines, line)) {
        const auto move = read_san(position, line);
        if (!move) {
            check_words(move.error(), position);
            continue;
        }
        promise(is_legal(position, *move), "a move that was read is legal");
        for (const auto letters :
             {PieceLetters::English, PieceLetters::Russian, PieceLetters::Figurines}) {
            const auto again = read_san(position, to_san(position, *move, letters));
            promise(again && *again == *move, "a written move reads as the same move");
        }
        position.play(*move);
    }
}

void pgn(const std::string& bytes) {
    // From a stream, because a pasted address would open another file.
    std::istringstream stream(bytes);
    GameStream games(stream);
    std::uint64_t last_end = 0;
    while (const RawGame* raw = games.next()) {
        promise(games.is_archive() ||
                    (last_end <= raw->bytes.begin && raw->bytes.begin <= raw->bytes.end &&
                     raw->bytes.end <= bytes.size()),
                "games lie in their file one after another");
        last_end = raw->bytes.end;
        const PgnResult game = build_game(*raw);
        if (!game) {
            check_words(game.error());
            continue;
        }
        summarize(*raw);
        const std::string written = to_pgn(*game);
        const PgnResult again = read_first_game(written);
        promise(again.has_value(), "a written game can be read");
        promise(to_pgn(*again) == written, "a written game reads as the same game");
    }
    for (const AutosavedGame& entry :
         parse_autosave_text(bytes).value_or(std::vector<AutosavedGame>())) {
        promise(parse_autosave_text(to_autosave_text(entry)).has_value(),
                "a resumed game can be saved and resumed again");
    }
}

void study(const std::string& bytes) {
    std::istringstream stream(bytes);
    GameStream games(stream);
    while (const RawGame* raw = games.next()) {
        if (const PgnResult game = build_game(*raw)) {
            check_exercises(*game);
            check_chapter(*game);
        }
    }
}

void question(const std::string& bytes) {
    const auto asked = read_question(bytes, Language());
    if (!asked) {
        promise(!asked.error().empty(), "an error has words");
        return;
    }
    check_fen_comes_back(asked->position);
    promise(!asked->move || is_legal(asked->position, asked->move), "a move to judge is legal");
}

void referee(const std::string& bytes) {
    const auto answers_to = [](const std::string& lines) {
        std::istringstream input(lines);
        std::ostringstream output;
        run_referee(input, output, Variant::Standard, Language());
        return output.str();
    };
    std::istringstream lines(bytes);
    std::string one_by_one;
    for (std::string line; std::getline(lines, line);) {
        const std::string answer = answers_to(line + '\n');
        promise(std::ranges::count(answer, '\n') == 1, "a line gets one line as its answer");
        one_by_one += answer;
    }
    promise(answers_to(bytes) == one_by_one, "an answer does not depend on earlier lines");
}

}  // namespace ferz::fuzz
