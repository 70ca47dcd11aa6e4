#include "small_games/small_game.hpp"

#include "notation/fen.hpp"
#include "small_games/errand.hpp"
#include "small_games/hold_out.hpp"
#include "small_games/move_hunt.hpp"
#include "small_games/pawn_race.hpp"

namespace ferz {
namespace {

Character host_called(std::string_view id) {
    return character_with_id(id).value();
}

SmallRound errand_round(const char* goal, std::string_view ranks,
                        std::initializer_list<Square> squares = {}) {
    Bitboard stars = 0;
    for (const Square square : squares) {
        stars |= bit(square);
    }
    return {goal, [=](std::uint64_t /*seed*/) { return std::make_unique<Errand>(ranks, stars); }};
}

SmallRound race_round(const char* goal, std::string_view ranks, RaceSkill host) {
    return {goal,
            [=](std::uint64_t seed) { return std::make_unique<PawnRace>(ranks, host, seed); }};
}

SmallRound hunt_round(const char* goal, std::string_view fen, Quarry quarry) {
    return {goal, [=](std::uint64_t /*seed*/) {
                return std::make_unique<MoveHunt>(parse_fen(fen).value(), quarry);
            }};
}

SmallRound siege_round(const char* goal, std::string_view fen, int rating) {
    return {goal, [=](std::uint64_t seed) {
                return std::make_unique<HoldOut>(parse_fen(fen).value(), host_called("wolf"),
                                                 rating, seed);
            }};
}

SmallGame take_every_piece() {
    return {"take-all",
            "queen",
            host_called("hare"),
            mark_tr("Take every piece"),
            mark_tr("Move onto a pawn to take it. Every move must take one, so think about the "
                    "order. The pawns stand still."),
            mark_tr("My pawns are too scared to move. Can you catch them all?"),
            mark_tr("Not one is left! You are quicker than I am."),
            mark_tr("Phew, someone is still hiding! Will you look again?"),
            {errand_round(mark_tr("Take four pawns with the queen, one with each move."),
                          "8/1p4p1/8/8/3p2p1/8/8/3Q4"),
             errand_round(mark_tr("Take six pawns with the queen, one with each move."),
                          "8/1p3p2/8/3p3p/8/1p5p/8/3Q4"),
             errand_round(mark_tr("Take six pawns with the rook, one with each move."),
                          "8/2p3p1/8/p1p3p1/8/p7/8/R7"),
             errand_round(mark_tr("Take six pawns with the bishop, one with each move."),
                          "8/8/1p1p4/2p5/5p2/p3p3/8/2B5"),
             errand_round(mark_tr("Take seven pawns with the knight, one with each move."),
                          "8/8/4p3/6p1/3p3p/p4p2/2p5/1N6")}};
}

SmallGame star_hunt() {
    const char* empty_board = "8/8/8/8/8/8/8/1N6";
    return {"star-hunt",
            "knight",
            host_called("frog"),
            mark_tr("The star hunt"),
            mark_tr("Land on every star with the knight, in any order. The fewer moves you make, "
                    "the better."),
            mark_tr("Stars have fallen into my marsh. Hop over and pick them up!"),
            mark_tr("Ribbit! You hop like a real frog."),
            mark_tr("Even I miss a lily pad sometimes. Hop again!"),
            {errand_round(mark_tr("Collect three stars."), empty_board, {C3, D5, F6}),
             errand_round(mark_tr("Collect four stars. Not all are one jump away."), empty_board,
                          {D2, E4, G7, C5}),
             errand_round(mark_tr("Collect the stars, and keep off the squares that the pawns "
                                  "attack."),
                          "8/8/8/4p3/3p4/8/8/1N6", {B5, F5, D7}),
             errand_round(mark_tr("Collect the stars in the corners, past the pawns."),
                          "8/8/2p2p2/8/8/8/8/1N6", {A1, A8, H8, H1})}};
}

SmallGame pawn_war() {
    const char* all_pawns = "8/pppppppp/8/8/8/8/PPPPPPPP/8";
    return {
        "pawn-war",
        "capturing",
        host_called("mouse"),
        mark_tr("The pawn war"),
        mark_tr("The first pawn to reach the far side wins. Whoever has no move left loses. "
                "There is no en passant here."),
        mark_tr("Only pawns, my favourites! Race you to the other side."),
        mark_tr("Squeak! How did you slip past me?"),
        mark_tr("My little ones did it! Keep yours together, and try again."),
        {race_round(mark_tr("Five pawns against three: get one to the far side."),
                    "8/2ppp3/8/8/8/8/1PPPPP2/8", {1, 300}),
         race_round(mark_tr("Eight against eight: get one to the far side."), all_pawns, {1, 150}),
         race_round(mark_tr("Now the Mouse looks before she steps. Get a pawn through."), all_pawns,
                    {2, 120}),
         race_round(mark_tr("The Mouse is trying her hardest. Get a pawn through."), all_pawns,
                    {4, 40})}};
}

SmallGame queen_against_pawns() {
    const char* eight_pawns = "8/pppppppp/8/8/8/8/8/3Q4";
    return {"queen-and-pawns",
            "checkmate",
            host_called("rooster"),
            mark_tr("Queen against pawns"),
            mark_tr("The queen wins by leaving the pawns no move. The pawns win if one reaches the "
                    "far side, or takes the queen."),
            mark_tr("Cock-a-doodle-doo! One queen against a whole brood. Who will win?"),
            mark_tr("My feathers! That was well played."),
            mark_tr("The yard is mine today! Come and try again."),
            {race_round(mark_tr("Take four pawns before one gets through."),
                        "8/1p1pp1p1/8/8/8/8/8/3Q4", {1, 100}),
             race_round(mark_tr("Stop all eight pawns. Beware of those that are defended."),
                        eight_pawns, {2, 100}),
             race_round(mark_tr("Now the pawns stand up for each other. Stop them all."),
                        eight_pawns, {4, 30}),
             race_round(mark_tr("You have the pawns, and the queen is greedy. Defend one with "
                                "another."),
                        "3q4/8/8/8/8/8/PPPPPPPP/8", {1, 60})}};
}

SmallGame find_every_move() {
    return {
        "find-all",
        "what-is-attacked",
        host_called("goat"),
        mark_tr("Checks, captures, threats"),
        mark_tr("Make each move that you find, and the piece will come back. Strong players "
                "look for these moves at every turn."),
        mark_tr("I butt at everything I see. I bet you will miss something!"),
        mark_tr("Baa! Nothing gets past you."),
        mark_tr("Be as stubborn as I am, and look again."),
        {hunt_round(mark_tr("Find every check."), "4k3/8/8/8/4N3/8/8/R3KB2 w - -", Quarry::Checks),
         hunt_round(mark_tr("Find every capture, good or bad."),
                    "6k1/3p1pp1/2n4r/4p3/B7/5N2/5PPP/2RQ2K1 w - -", Quarry::Captures),
         hunt_round(mark_tr("Find every threat: a safe move that gets ready to win something."),
                    "6k1/5ppp/1r6/8/6n1/2N5/5PPP/5BK1 w - -", Quarry::Threats),
         hunt_round(mark_tr("Find every check, every capture and every threat."),
                    "6k1/1p3pp1/2b4p/4n3/8/2N4P/5PP1/3R2K1 w - -", Quarry::All)}};
}

SmallGame hold_out() {
    return {
        "hold-out",
        "look-first",
        host_called("wolf"),
        mark_tr("Hold out for ten moves"),
        mark_tr("This is real chess. Make ten moves without being mated or falling a piece, or "
                "three pawns, behind."),
        mark_tr("I snap up whatever is left lying about. Can you last ten moves?"),
        mark_tr("Ten moves, and I am still hungry. Well guarded!"),
        mark_tr("That was tasty. Next time look at what I attack."),
        {siege_round(mark_tr("Last ten moves with White."), start_fen, 1000),
         siege_round(mark_tr("The Wolf's queen is out early. Last ten moves with Black."),
                     "rnbqkbnr/pppp1ppp/8/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2", 1400),
         siege_round(mark_tr("The Wolf is going for your king. Last ten moves with Black."),
                     "r1bqkb1r/pppp1ppp/2n2n2/4p1N1/2B1P3/8/PPPP1PPP/RNBQK2R b KQkq - 5 4", 1800)}};
}

}  // namespace

const std::vector<SmallGame>& all_small_games() {
    static const std::vector<SmallGame> games{take_every_piece(),    star_hunt(),       pawn_war(),
                                              queen_against_pawns(), find_every_move(), hold_out()};
    return games;
}

}  // namespace ferz
