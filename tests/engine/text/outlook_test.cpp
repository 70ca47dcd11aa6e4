#include <algorithm>
#include <sstream>

#include "analysis/terrain.hpp"
#include "coach_desk.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "text/plan_phrases.hpp"
#include "text/plan_words.hpp"
#include "text/standing_words.hpp"

namespace ferz {
namespace {

struct OutlookDesk : test::CoachDesk {
    std::string first_hint(std::string_view fen, LanguageId id = LanguageId::English) {
        return hint_texts(to(White, id), find_hint(analyst, at(fen)).value())[0];
    }

    // The plan that a given line is read as, with no search.
    static Plan plan_along(std::string_view fen, const std::string& line) {
        const Position position = test::position(fen);
        std::vector<PlanLead> leads(1);
        Position reached = position;
        std::istringstream words(line);
        for (std::string uci; words >> uci;) {
            reached.play(leads[0].moves.emplace_back(test::move(reached, uci)));
        }
        const std::vector<SearchLine> lines{{0, leads[0].moves}};
        const Forecast forecast(position, lines);
        return plan_from(position, first_step(position, leads, forecast, PlanHorizon::Now).value(),
                         leads, forecast);
    }

    static std::string told(const Plan& plan, LanguageId id = LanguageId::English) {
        return plan_text(CoachWords(Language(id)), Outlook{}, plan);
    }

    static std::string reasons(std::string_view fen, Score score,
                               LanguageId id = LanguageId::English) {
        return factors_text(CoachWords(Language(id)),
                            standing_of(Line(test::position(fen), {}), score));
    }
};

constexpr std::string_view hole_on_d5 = "r2q1rk1/pp2bppp/3p4/4p3/4P3/8/PPP2PPP/R2QRNK1 w - - 0 15";

TEST_CASE_METHOD(OutlookDesk, "A knight's way to an outpost is one plan, with an arrow a move") {
    const Plan plan = plan_along(hole_on_d5, "f1e3 a8c8 e3d5");
    CHECK(plan.moves() == std::vector{Move(F1, E3), Move(E3, D5)});
    CHECK(told(plan) ==
          "White's plan is to bring the knight on f1 via e3 to d5, where a pawn guards it and no "
          "enemy pawn can drive it off.");
    CHECK_THAT(told(plan, LanguageId::Russian),
               ContainsSubstring("План белых — перевести коня f1 через e3 на d5"));
}

TEST_CASE_METHOD(OutlookDesk, "The standing names a hole and a backward pawn by their squares") {
    CHECK_THAT(reasons(hole_on_d5, 60), ContainsSubstring("Black has a hole on d5") &&
                                            ContainsSubstring("Black's pawn on d6 is backward"));
}

TEST_CASE_METHOD(OutlookDesk, "A lead in material is told in pieces, with what is given for it") {
    CHECK_THAT(reasons("4k3/ppp2ppp/2n5/8/8/8/PP3PPP/R3K3 w - - 0 30", 150),
               ContainsSubstring("White has a rook for a knight and a pawn."));
    CHECK_THAT(reasons("4k3/pp3ppp/2n5/8/8/3B4/PPP2PPP/4K3 w - - 0 30", 150, LanguageId::Russian),
               ContainsSubstring("У белых на пешку больше."));
}

TEST_CASE_METHOD(OutlookDesk, "A piece that is about to be taken back is no lead in material") {
    const Outlook outlook =
        find_outlook(analyst, after_moves("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 *"));
    CHECK(std::ranges::count(outlook.standing.factors, FactorKind::Material, &Factor::kind) == 0);
    CHECK(outlook.hint.value().step.kind == PlanKind::TakeBack);
}

TEST_CASE_METHOD(OutlookDesk, "A hint's last step names the piece that a pawn becomes") {
    const Hint hint = find_hint(analyst, at("8/P4ppk/7p/8/8/7P/5PP1/6K1 w - - 0 1")).value();
    CHECK_THAT(hint_texts(to(White), hint)[2], Catch::Contains("to a queen on a8"));
}

TEST_CASE("An even exchange of pawns wins nothing, wherever the line stops") {
    const Position position =
        test::position("r1bqkb1r/pp2nppp/2p5/3p4/3QP3/8/PPP1BPPP/RNB1K2R b KQkq - 1 8");
    const std::vector moves{Move(D5, E4), Move(C1, E3)};
    CHECK(std::ranges::count(standing_of(Line(position, moves), 50).factors,
                             FactorKind::WinsMaterial, &Factor::kind) == 0);
}

TEST_CASE_METHOD(OutlookDesk, "The Carlsbad structure calls for the minority attack") {
    const Plan plan = plan_along(
        "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/1R3RK1 w - - 0 12", "b2b4 a7a6 a2a4");
    CHECK(plan.steps.front().kind == PlanKind::MinorityAttack);
    CHECK(std::ranges::count(arrows_for(plan, CommentMark::Colour::Green),
                             CommentMark{CommentMark::Colour::Yellow, C6, C6}) == 1);
}

TEST_CASE_METHOD(OutlookDesk, "Black attacks the French pawn chain at its base") {
    CHECK_THAT(
        told(plan_along("rnbqkbnr/ppp2ppp/4p3/3pP3/3P4/8/PPP2PPP/RNBQKBNR b KQkq - 0 3", "c7c5")),
        ContainsSubstring("attack the pawn chain at its base, the pawn on d4"));
}

TEST_CASE_METHOD(OutlookDesk, "A trade is explained by what it does to the pawns") {
    CHECK(
        plan_along("r2q1rk1/ppp2ppp/2np1n2/1B2p3/4P3/3P1N2/PPP2PPP/R2Q1RK1 w - - 0 10", "b5c6 b7c6")
            .steps.front()
            .kind == PlanKind::TradeToDouble);
}

TEST_CASE_METHOD(OutlookDesk, "In a book line each side's plan opens with the opening's idea") {
    const Outlook outlook = find_outlook(analyst, after_moves("1. e4 e5 2. Nf3 Nc6 3. Bb5 *"));
    REQUIRE(outlook.plans.size() == 2);
    CHECK(outlook.plans[0].side() == Black);
    CHECK_THAT(plan_text(to(Black), outlook, outlook.plans[1]),
               ContainsSubstring("White presses on the knight that guards e5"));
    for (const Plan& plan : outlook.plans) {
        CHECK(is_legal(plan.position, plan.moves().front()));
    }
}

TEST_CASE_METHOD(OutlookDesk, "The hint in a standard ending is its method") {
    CHECK_THAT(first_hint("1K6/1P1k4/8/8/8/8/r7/2R5 w - - 0 1"),
               ContainsSubstring("build a bridge"));
    CHECK_THAT(first_hint("8/8/8/4k3/8/8/8/3QK3 w - - 0 1"),
               ContainsSubstring("take squares from Black's king"));
    CHECK_THAT(first_hint("R7/8/8/8/3kp3/8/7r/4K3 w - - 0 1", LanguageId::Russian),
               ContainsSubstring("по Филидору") && ContainsSubstring("поля e3"));
}

TEST_CASE_METHOD(OutlookDesk,
                 "An attacked knight that need not retreat calls for a counter-attack") {
    CHECK(first_hint("r2q1rk1/3bbppp/p1nppn2/1pp3P1/4P3/2NPBP2/PPPQ2BP/2KR2NR b - - 0 11") ==
          "Your knight on f6 is attacked, but you need not retreat. Look for a counter-attack.");
}

TEST_CASE_METHOD(OutlookDesk, "An ending that a table knows gets its exact result") {
    const Outlook drawn = find_outlook(analyst, at("4k3/8/8/8/8/8/P7/7K b - - 0 1"));
    CHECK(balance_text(to(Black), drawn.standing) == "With best play it is a draw.");
    const Outlook won = find_outlook(analyst, at("4k3/8/4K3/8/4P3/8/8/8 b - - 0 1"));
    CHECK(won.standing.exact == ExactOutcome::Loss);
    CHECK_THAT(balance_text(to(Black), won.standing),
               ContainsSubstring("White wins, with mate in"));
}

TEST_CASE_METHOD(OutlookDesk, "A forcing move is not given a quiet reason") {
    const auto kind_of = [](std::string_view fen, const std::string& line) {
        return plan_along(fen, line).steps.front().kind;
    };
    CHECK(kind_of("r1bqkbnr/ppp4p/2n1p3/3p1p2/8/2N2Q2/PP4PP/R1B1KBNR w KQkq - 0 10", "f3h5 e8d7") ==
          PlanKind::CheckToDrawKing);
    CHECK(kind_of("rn1qkb1r/pp2pppp/3p4/2pP1b2/2P1n3/2N5/PP3PPP/R1BQKBNR w KQkq - 2 6", "d1f3") !=
          PlanKind::Reinforce);
}

TEST_CASE_METHOD(OutlookDesk, "A pawn move is read as holding back the pawn that would come") {
    CHECK_THAT(told(plan_along(
                   "r3kb1r/1bqp1ppp/ppn1pn2/8/3NP1P1/P1N1BP2/1PPQ3P/R3KB1R b KQkq - 0 10", "h7h6")),
               ContainsSubstring("restrain the pawn on g4, which would attack the knight on f6"));
}

TEST_CASE_METHOD(OutlookDesk, "A hint tells the pawn that a quiet move wins on the way") {
    CHECK_THAT(first_hint("r1b1k2r/ppppqppp/1bn1pn2/6N1/1PB1P3/N1P5/P2P1PPP/R1BQ1RK1 b kq - 6 8"),
               ContainsSubstring("White's pawn on e4"));
}

TEST_CASE_METHOD(OutlookDesk,
                 "A pawn that the lines agree on winning back is what the plan is for") {
    const Position position =
        test::position("r1bqkbnr/pp3ppp/1np5/3P4/3Q4/1BN5/PPP2PPP/R1B1K1NR b KQkq - 2 7");
    const std::vector<SearchLine> lines{
        {0, {Move(G8, F6), Move(C1, F4), Move(B6, D5), Move(G1, E2)}},
        {-40, {Move(C6, D5), Move(C1, F4)}}};
    const auto kind_by = [&](std::span<const SearchLine> known) {
        return first_step(position, sound_leads(known), Forecast(position, known), PlanHorizon::Now)
            .value()
            .kind;
    };
    CHECK(kind_by(lines) == PlanKind::RegainPawn);
    const std::vector<SearchLine> untaken{{0, {Move(G8, F6), Move(C1, F4), Move(F8, E7)}}};
    CHECK(kind_by(untaken) == PlanKind::DevelopWithPressure);
}

TEST_CASE_METHOD(OutlookDesk,
                 "A bishop that keeps the enemy king from castling is there for that") {
    CHECK(plan_along("rnbqk2r/pp4pp/3p1p1n/8/1b2PP2/2N5/2PB2PP/R2QKBNR w KQkq - 2 12", "f1c4")
              .steps.front()
              .kind == PlanKind::StopCastling);
}

TEST_CASE_METHOD(OutlookDesk, "A pawn that nobody goes after needs no further guard") {
    CHECK(plan_along("r1bqkb1r/p1pp1p1p/1pn2np1/4p3/4P2B/3P1N2/PPP2PPP/RN1QKB1R w KQkq - 0 6",
                     "b1c3 f8e7")
              .steps.front()
              .kind == PlanKind::DevelopToCentre);
}

TEST_CASE_METHOD(OutlookDesk, "A trade is explained by the pawn that its line goes on to win") {
    CHECK_THAT(
        told(plan_along("r1bq1rk1/pppp1ppp/2n2n2/1Bb1p3/4P3/3P1N2/PPP2PPP/RNBQ1RK1 w - - 3 6",
                        "b5c6 b7c6 f3e5 f8e8")),
        ContainsSubstring("removes a defender of the pawn on e5"));
    CHECK(plan_along("r1bq1rk1/1pp3pp/p2bpn2/3pNp2/1P1P4/P1NBP3/2P2PPP/R2Q1RK1 b - - 0 11",
                     "d6e5 d4e5 f6g4 c3e2 g4e5 d1d2")
              .steps.front()
              .kind == PlanKind::TradeToDrawPawn);
}

TEST_CASE_METHOD(OutlookDesk, "A quiet move that adds an attacker is read as its threat") {
    CHECK_THAT(told(plan_along("r2qkbnr/ppp2ppp/4p3/5b2/3nN3/3B3P/PPPP1PP1/R1BQK1NR b KQkq - 2 7",
                               "d8d5 f2f3")),
               ContainsSubstring("with the threat of winning the knight on e4"));
}

TEST_CASE_METHOD(OutlookDesk,
                 "The side that is a piece up is told to trade, and the other is not") {
    const Outlook outlook = find_outlook(
        analyst, at("r2q1rk1/ppp2ppp/2n2n2/3p4/3P4/2NB1N2/PPP2PPP/R2Q1RK1 b - - 0 10"));
    CHECK(outlook.plans.at(0).guideline == Guideline::KeepPieces);
    CHECK(outlook.plans.at(1).guideline == Guideline::TradePieces);
}

TEST_CASE_METHOD(OutlookDesk, "A small edge for which the board shows no reason is called level") {
    const Line start(test::position(start_fen), {});
    CHECK(standing_of(start, 45).is_level());
    CHECK_FALSE(standing_of(Line(test::position(hole_on_d5), {}), 45).is_level());
}

TEST_CASE_METHOD(OutlookDesk, "A pawn's march ends where it promotes") {
    CHECK(plan_along("7K/8/6P1/8/8/2p5/3k4/8 b - - 0 59", "c3c2 g6g7 c2c1q g7g8q c1c6")
              .moves()
              .back()
              .to() == C1);
}

TEST_CASE_METHOD(OutlookDesk, "A pawn ending that is drawn is given no winning method") {
    CHECK_THAT(first_hint("8/5k2/7P/8/8/5K2/8/8 w - - 0 50"),
               ContainsSubstring("the game is drawn"));
}

TEST_CASE_METHOD(OutlookDesk, "A queen that steps out of a fork is said to meet that threat") {
    CHECK_THAT(first_hint("r1b1k2r/ppp2ppp/2n1q3/8/3P4/5N2/PPPQBPPP/R3K2R b KQkq - 2 10"),
               ContainsSubstring("is aiming at d5"));
}

TEST_CASE_METHOD(OutlookDesk, "A bishop on an open diagonal is not hemmed in by its pawns") {
    CHECK_THAT(reasons("r2q1rk1/bbp2pp1/p1pp1n1p/4p3/P3P3/1PNP1N2/2P1QPPP/R1B2RK1 w - - 1 12", 40),
               !ContainsSubstring("a7"));
}

TEST_CASE_METHOD(OutlookDesk, "The side that is a pawn down in an ending trades pawns") {
    CHECK(plan_along("6k1/1R3p1p/8/1P3pp1/8/1r4P1/6KP/8 w - - 0 40", "h2h4 g5h4 g3h4")
              .steps.front()
              .kind == PlanKind::ExchangeToDraw);
}

TEST_CASE_METHOD(OutlookDesk, "A game that is over has a standing and no plans") {
    const Outlook mate = find_outlook(analyst, after_moves("1. f3 e5 2. g4 Qh4# *"));
    CHECK((mate.plans.empty() && !mate.hint && mate.standing.score < 0));
    const Outlook stalemate = find_outlook(analyst, at("7k/8/5KQ1/8/8/8/8/8 b - - 0 1"));
    CHECK(balance_text(to(Black), stalemate.standing) == "The game is drawn.");
}

TEST_CASE_METHOD(OutlookDesk, "Every legal move can be read as a plan whose arrows can be played") {
    for (const std::string_view fen :
         {hole_on_d5,
          std::string_view("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
          std::string_view("8/2p3P1/3p4/KP5r/1R3pPk/8/4P3/8 b - g3 0 1"),
          std::string_view("8/P4k2/8/3pP3/8/8/5PK1/8 w - d6 0 40")}) {
        const Position position = test::position(fen);
        for (const Move move : legal_moves(position)) {
            const std::vector<PlanLead> leads{{{move}}};
            const Plan plan = plan_from(
                position, first_step(position, leads, {}, PlanHorizon::Now).value(), leads, {});
            Position reached = position;
            for (const Move step : plan.moves()) {
                reached = with_turn(reached, plan.side());
                REQUIRE(is_legal(reached, step));
                reached.play(step);
            }
            CHECK_THAT(told(plan) + told(plan, LanguageId::Russian), !ContainsSubstring("{"));
        }
    }
}

TEST_CASE_METHOD(OutlookDesk, "A pawn that kicks a bishop in front of its own king is no storm") {
    const Plan plan = plan_along(
        "2rq1rk1/1p2bppp/p1np1n2/2p1p2b/4P3/2PPBN1P/PP1NBPP1/2RQ1RK1 w - - 3 12", "g2g4 h5g6");
    CHECK(plan.steps.front().kind == PlanKind::Chase);
}

TEST_CASE_METHOD(OutlookDesk, "An isolated pawn is not promised where a pawn can take back") {
    const Plan plan =
        plan_along("5rk1/3q1p1p/pp2p1p1/2pp4/3P1Bn1/2P1P3/3Q1PPP/4R1K1 b - - 0 24", "c5d4 e3d4");
    CHECK(plan.steps.front().kind != PlanKind::TradeToIsolate);
}

TEST_CASE_METHOD(OutlookDesk, "The side that is behind in development is not the more active") {
    CHECK_THAT(reasons("rnbqk2r/p3bppp/2pp1n2/4p3/1p2P3/3B1N2/PPPPNPPP/R1BQ1RK1 w kq - 0 8", 0),
               !ContainsSubstring("more active"));
}

TEST_CASE_METHOD(OutlookDesk, "An even trade is no threat, and a regained pawn no combination") {
    const Decision facing_queens =
        at("r1bqkbnr/ppp3pp/2n5/4p3/4N3/5N2/PPP2PPP/R1BQKB1R w KQkq - 0 7");
    CHECK_FALSE(take_soundings(analyst, facing_queens).threat);
    const Decision pawn_down = at("r1br2k1/3p1pp1/p3p3/1P4p1/4P3/2P5/P3BPPP/2KR3R b - - 0 16");
    CHECK(find_hint(analyst, pawn_down).value().step.kind != PlanKind::Combination);
}

TEST_CASE_METHOD(OutlookDesk, "A plan does not rest on a move that the other side need not make") {
    const auto kind_of = [](std::string_view fen, const std::string& line) {
        return plan_along(fen, line).steps.front().kind;
    };
    CHECK(kind_of("r3k1nr/ppp3pp/5p2/4q2b/8/2P4P/PP2BPP1/R2QK1NR w KQkq - 1 12", "d1a4 e8f8") ==
          PlanKind::Check);
    CHECK(kind_of("r3kbnr/1ppbpppp/p2q4/8/1nB2P2/2N1PN2/PP1P2PP/R1BQK2R b KQkq - 1 8",
                  "e7e6 e1g1") != PlanKind::Prevent);
}

TEST_CASE("Every kind of plan has its words, and each but a method its own hint") {
    for (int number = 0; number <= static_cast<int>(PlanKind::KeepRookClose); ++number) {
        const auto kind = static_cast<PlanKind>(number);
        REQUIRE(phrase_for(kind).kind == kind);
        CHECK((phrase_for(kind).idea == nullptr) == is_method(kind));
    }
}

}  // namespace
}  // namespace ferz
