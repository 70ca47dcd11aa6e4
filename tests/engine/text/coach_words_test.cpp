#include "notation/annotations.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "text/review_notes.hpp"

namespace ferz {
namespace {

CoachWords coach_in(LanguageId id) {
    return CoachWords(Language(id),
                      id == LanguageId::Russian ? PieceLetters::Russian : PieceLetters::English);
}

Judgement blunder_with(std::string_view fen, std::vector<Move> played, std::vector<Move> best) {
    return compare_lines(test::position(fen), {-400, std::move(played)}, {0, std::move(best)});
}

PgnGame reviewed(PgnGame game, LanguageId id) {
    Searcher searcher(1);
    Analyst analyst(searcher, {});
    annotate(game.tree, review_game(analyst, game.tree).value(), coach_in(id));
    return read_first_game(to_pgn(game)).value();
}

TEST_CASE("A hanging piece is explained with the right pronoun") {
    const Judgement bishop =
        blunder_with("2q1k3/8/8/8/8/8/8/4KB2 w - - 0 1", {{F1, C4}, {C8, C4}}, {{F1, E2}});
    CHECK(coach_in(LanguageId::English).explain(bishop) ==
          "This leaves the bishop on c4 undefended, and the queen takes it.");
    const Judgement rook =
        blunder_with("2q1k3/8/8/8/R7/8/8/4K3 w - - 0 1", {{A4, C4}, {C8, C4}}, {{A4, E4}});
    CHECK(coach_in(LanguageId::Russian).explain(rook) ==
          "После этого хода ладья на c4 остаётся без защиты, и её забирает ферзь.");
}

TEST_CASE("A fork is explained with the line that proves it") {
    const Judgement fork = blunder_with("r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 20",
                                        {{H7, H6}, {D5, C7}, {E8, D7}, {C7, A8}}, {{E8, D7}});
    CHECK(coach_in(LanguageId::English).explain_and_correct(fork) ==
          "This allows 21.Nc7+ Kd7 22.Nxa8. The knight forks the king and the rook on a8. "
          "Better was 20...Kd7.");
    CHECK(coach_in(LanguageId::Russian).explain(fork) ==
          "Теперь возможно 21.Кc7+ Крd7 22.К:a8. Конь ставит вилку: под ударом король и ладья "
          "на a8.");
}

TEST_CASE("Where the line proves no cause, the coach shows the better move and claims nothing") {
    const Judgement vague = blunder_with("4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1", {{E1, F1}, {E8, D7}},
                                         {{E1, D2}, {E8, D7}});
    CHECK(coach_in(LanguageId::English).explain(vague) == "Better was 1.Kd2 Kd7.");
}

TEST_CASE("Scores read as players write them") {
    CHECK(score_text(-2) == "0.0");
    CHECK(score_text(mate_in(3)) == "#2");
    CHECK(score_text(mated_in(2)) == "#-1");
    CHECK(score_text(300).front() == '+');
}

TEST_CASE("A second review replaces the coach's notes and keeps the player's") {
    const PgnGame once =
        reviewed(read_first_game("1. e4 e5 2. Bc4 Nc6 3. Qh5 $5 Nf6 {Oops} 4. Qxf7# 1-0").value(),
                 LanguageId::English);
    const NodeId blunder = once.tree.parent(once.tree.line_end());
    CHECK(once.tree.annotation(blunder).nags == std::vector{4});
    CHECK(comment_words(once.tree.annotation(blunder).comment) ==
          "Oops This allows mate in 1 move: 4.Qxf7#.");
    CHECK(comment_evaluation(once.tree.annotation(blunder).comment) == "#1");
    CHECK(comment_marks(once.tree.annotation(blunder).comment) ==
          std::vector<CommentMark>{{CommentMark::Colour::Red, H5, F7}});
    CHECK(once.tree.children(once.tree.parent(blunder)).size() == 2);
    CHECK(once.tree.annotation(once.tree.parent(blunder)).nags == std::vector{5});
    CHECK(to_pgn(reviewed(reviewed(once, LanguageId::Russian), LanguageId::English)) ==
          to_pgn(once));
}

TEST_CASE("The coach finds words for lines and scores that a guest engine made up") {
    std::mt19937_64 random(5);
    const auto any_line = [&](Position position) {
        constexpr std::array scores{0,    0,          250,        -250,       900,
                                    -900, mate_in(1), mate_in(5), mated_in(2)};
        SearchLine line{scores[random() % scores.size()], {}};
        for (auto plies = 1 + random() % 6; plies > 0 && count_legal_moves(position) > 0; --plies) {
            const MoveList moves = legal_moves(position);
            position.play(line.moves.emplace_back(moves[random() % moves.size()]));
        }
        return line;
    };
    const CoachWords words{Language()};
    for (int game = 0; game < 20; ++game) {
        for (const Position& position : test::random_game(Position::start(), 200, random)) {
            if (count_legal_moves(position) == 0) {
                continue;
            }
            const Judgement judgement =
                compare_lines(position, any_line(position), any_line(position));
            if (judgement.is_fault()) {
                REQUIRE_FALSE(words.explain_and_correct(judgement).empty());
            }
        }
    }
}

}  // namespace
}  // namespace ferz
