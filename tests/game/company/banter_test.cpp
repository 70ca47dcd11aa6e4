#include "company/banter.hpp"

#include <map>
#include <set>
#include <sstream>

#include "notation/attempt.hpp"
#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "opponent/opponent.hpp"
#include "play/new_game.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

/// A game against a character, with all that it says.
struct BanterTable {
    explicit BanterTable(const Character& character, SideChoice side = SideChoice::White,
                         Chatter how_much = Chatter::Lively, const Ladder& ladder = {})
        : game(new_game({.side = side, .character = character}, GameTree(), 0)),
          chatter(how_much),
          banter(game, ladder, chatter) {
        if (banter.quip()) {
            said.push_back(*banter.quip());
        }
    }

    /// True if the character has spoken.
    bool send(const Command& command) {
        const std::size_t before = said.size();
        for (const GameEvent& event : game.apply(command, {})) {
            if (banter.hear(event, game, chatter)) {
                said.push_back(banter.quip().value());
            }
        }
        return said.size() > before;
    }

    bool play(Move move) {
        return game.is_computers_turn()
                   ? send(command::ComputerMove{move})
                   : send(command::Play{parse_attempt(to_uci(move, game.position().variant()))});
    }

    void play(const std::string& moves) {
        std::istringstream words(moves);
        for (std::string word; words >> word;) {
            play(test::move(game.position(), word));
        }
    }

    std::string words(LanguageId id = LanguageId::English) const {
        return banter.quip() ? banter.quip()->in(Language(id)) : "";
    }

    LiveGame game;
    Chatter chatter;
    Banter banter;
    std::vector<Quip> said;
};

Character the_hare() {
    return character_with_id("hare").value();
}

// As a child counts them.
int points_ahead(const Position& position, Color side) {
    int points = 0;
    for (const auto& [type, value] :
         {std::pair{Pawn, 1}, {Knight, 3}, {Bishop, 3}, {Rook, 5}, {Queen, 9}}) {
        points +=
            value * (count(position.pieces(side, type)) - count(position.pieces(~side, type)));
    }
    return points;
}

bool is_habit_of(std::string_view id, const Position& before, const Position& now, Move move) {
    const Color side = before.side_to_move();
    const auto has_moved = [&](PieceType type) {
        return before.pieces(side, type) != now.pieces(side, type);
    };
    const auto has_taken = [&](PieceType type) {
        return count(now.pieces(~side, type)) < count(before.pieces(~side, type));
    };
    const int rank = relative_rank(side, move.to());
    const int advance = rank - relative_rank(side, move.from());
    const Square king = now.king_square(~side);
    const std::map<std::string_view, bool> habits{
        {"mouse", has_moved(Pawn)},
        {"frog", has_moved(Knight)},
        {"hare", advance < 0},
        {"rooster", has_moved(Queen) && advance > 0},
        {"goat", now.in_check()},
        {"hedgehog", rank <= 2},
        {"wolf", has_taken(Pawn)},
        {"fox", (has_moved(Knight) || has_moved(Bishop)) && rank == advance},
        {"bear", square_distance(move.to(), king) < square_distance(move.from(), king)},
        {"cat", count(now.occupied()) < count(before.occupied()) && !has_taken(Pawn)},
        {"raven", has_moved(Pawn) && rank >= 4},
        {"firebird", rank >= 4 && rank - advance < 4}};
    return habits.at(id);
}

/// Judges by the pieces on the board, with none of the code that chose the remark.
bool is_true_on_the_board(const Quip& quip, const LiveGame& game) {
    using enum Occasion;
    const GameTree& tree = game.tree();
    const Color me = game.record().computer_side().value();
    const NodeId last = tree.parent(game.tip());
    const Position& now = game.position();
    const Position& before = tree.position(last);
    const Position& earlier = tree.position(tree.step(last, -1));
    const Color mover = before.side_to_move();
    const bool is_mine = mover == me;
    const auto lost = [](const Position& from, const Position& to, Color side, PieceType type) {
        return count(from.pieces(side, type)) - count(to.pieces(side, type));
    };
    const auto has_won = [&](PieceType type) {
        NodeId quiet = game.tip();
        while (quiet != GameTree::root && count(tree.position(quiet).occupied()) <
                                              count(tree.position(tree.parent(quiet)).occupied())) {
            quiet = tree.parent(quiet);
        }
        return lost(before, now, ~mover, type) == 1 &&
               points_ahead(now, mover) > points_ahead(tree.position(quiet), mover);
    };
    const bool has_castled =
        square_distance(before.king_square(mover), now.king_square(mover)) == 2;
    const bool has_promoted = lost(before, now, mover, Pawn) == 1;
    const std::optional<GameEnd>& end = game.record().game_end;
    const PieceType piece = quip.about.piece;
    const bool is_officer = piece == Knight || piece == Bishop || piece == Rook;
    switch (quip.about.occasion) {
        case TakesQueen:
            return is_mine && has_won(Queen);
        case TakesPiece:
            return is_mine && is_officer && has_won(piece);
        case TakesPawn:
            return is_mine && has_won(Pawn);
        case LosesQueen:
            return !is_mine && has_won(Queen);
        case LosesPiece:
            return !is_mine && is_officer && has_won(piece);
        case LosesPawn:
            return !is_mine && has_won(Pawn);
        case Trade:
            return count(earlier.occupied()) - count(now.occupied()) == 2 &&
                   (points_ahead(earlier, me) == points_ahead(now, me) || has_promoted ||
                    lost(earlier, before, ~mover, Pawn) == 1);
        case QueenTrade:
            return earlier.pieces(Queen) != 0 && now.pieces(Queen) == 0;
        case GivesCheck:
            return is_mine && now.in_check();
        case IsChecked:
            return !is_mine && now.in_check();
        case Castles:
            return is_mine && has_castled;
        case YouCastle:
            return !is_mine && has_castled;
        case Promotes:
            return is_mine && has_promoted;
        case YouPromote:
            return !is_mine && has_promoted;
        case Habit:
            return is_mine && is_habit_of(quip.speaker, before, now, tree.move(game.tip()));
        case Ending:
            return count(now.occupied()) < 16;
        case Ahead:
            return points_ahead(now, me) > 0;
        case Behind:
            return points_ahead(now, me) < 0;
        case Level:
            return points_ahead(now, me) == 0;
        case Wins:
            return end && end->winner == me;
        case Loses:
            return end && end->winner == ~me;
        case Draws:
            return end && !end->winner;
        case Stalemate:
            return legal_moves(now).empty() && !now.in_check();
        default:
            return false;
    }
}

TEST_CASE("Over 200 games every remark is true, none repeats, and 40 moves bring 4 to 10",
          "[long]") {
    Opponent players;
    int full_games = 0;
    std::size_t remarks = 0;
    std::map<std::size_t, int> games_by_remarks;
    std::set<Occasion> occasions;
    for (int index = 0; index < 200; ++index) {
        const Character& character = all_characters.at(index % all_characters.size());
        BanterTable table(character, index / 12 % 2 == 0 ? SideChoice::White : SideChoice::Black);
        const LiveGame& game = table.game;
        int plies = 0;
        for (; plies < 80 && game.is_on(); ++plies) {
            // The weak levels, which are quick and give the most to talk about.
            const Move move =
                players
                    .reply({.game = GameSoFar(game.tree(), game.tip()),
                            .rating = 400 + 200 * (index % 5),
                            .seed = static_cast<std::uint64_t>(index),
                            .character =
                                game.is_computers_turn() ? std::optional(character) : std::nullopt})
                    .move;
            if (table.play(move)) {
                INFO(table.words() << " after " << to_fen(game.position()));
                CHECK(is_true_on_the_board(table.said.back(), game));
                occasions.insert(table.said.back().about.occasion);
            }
        }
        table.send(command::Resign{White});
        std::set<std::string> different;
        for (const Quip& quip : table.said) {
            different.insert(quip.english);
        }
        CAPTURE(index, plies);
        CHECK(different.size() == table.said.size());
        CHECK(table.said.size() <= 10);
        remarks += table.said.size();
        if (plies == 80) {
            CHECK(table.said.size() >= 4);
            ++full_games;
            ++games_by_remarks[table.said.size()];
        }
    }
    CHECK(full_games >= 50);
    CHECK(occasions.size() >= 20);
    for (const auto& [number, games] : games_by_remarks) {
        UNSCOPED_INFO(games << " games of 40 moves had " << number << " remarks");
    }
    SUCCEED(remarks << " remarks in all");
}

TEST_CASE("Each character has 50 lines of its own, for every occasion, and none names a square") {
    std::set<std::string> all;
    for (const Character& character : all_characters) {
        std::size_t number = 0;
        for (const auto& [occasion, lines] : lines_of(character)) {
            CAPTURE(character.id, traits_of(occasion).key);
            CHECK_FALSE(lines.empty());
            number += lines.size();
            const bool has_piece =
                occasion == Occasion::TakesPiece || occasion == Occasion::LosesPiece;
            for (const std::string& line : lines) {
                CHECK((line.find('{') != std::string::npos) == has_piece);
                for (const LanguageId id : all_languages) {
                    const std::string words =
                        Quip{{occasion, Rook}, std::string(character.id), line}.in(Language(id));
                    INFO(words);
                    CHECK(all.insert(words).second);
                    CHECK(words.find_first_of("{}12345678") == std::string::npos);
                }
            }
        }
        CHECK(number >= 50);
    }
}

TEST_CASE("A character remembers how your last game with it ended") {
    const auto [result, greeting] = GENERATE(table<PlayerResult, Occasion>({
        {PlayerResult::Win, Occasion::AfterYourWin},
        {PlayerResult::Loss, Occasion::AfterMyWin},
        {PlayerResult::Draw, Occasion::AfterDraw},
    }));
    Ladder ladder;
    ladder.add({1, "fox", PlayerResult::Win});
    const auto greeted = [&] {
        return BanterTable(the_hare(), SideChoice::White, Chatter::Lively, ladder)
            .said.at(0)
            .about.occasion;
    };
    CHECK(greeted() == Occasion::FirstMeeting);
    ladder.add({2, "hare", PlayerResult::Loss});
    ladder.add({3, "hare", result});
    CHECK(greeted() == greeting);
}

TEST_CASE("A character that has left its queen to be taken shows nothing until she is") {
    BanterTable table(the_hare());
    table.play("e2e4 e7e5 g1f3");
    CHECK(table.banter.mood(table.game) == Mood::Thinking);
    table.play("d8h4");
    CHECK(table.words().empty());
    CHECK(table.banter.mood(table.game) == Mood::Calm);
    table.play("f3h4");
    CHECK(table.words() == "My queen! Whom shall I hide behind now?");
    table.play("b8c6");
    CHECK(table.banter.mood(table.game) == Mood::Dismayed);
    table.send(command::Resign{Black});
    CHECK(table.banter.mood(table.game) == Mood::Beaten);
}

TEST_CASE("A character does not boast of a piece that can be taken back") {
    BanterTable table(the_hare());
    table.play("d2d4 e7e6 c2c4 f8b4 b1c3 b4c3");
    CHECK(table.said.size() == 1);
}

TEST_CASE("A line agrees with the piece that it names") {
    BanterTable table(the_hare());
    table.play("g1f3 e7e5 f3d4 e5d4");
    CHECK(table.words(LanguageId::Russian) == "Я взял твоего коня. Прости! Только не догоняй.");
}

TEST_CASE("A game that is taken up again does not hear the same line twice") {
    BanterTable table(the_hare());
    table.play("g1f3 e7e5 f3d4 e5d4");
    table.banter = Banter(table.game, {}, Chatter::Lively, true);
    CHECK(table.banter.quip()->about.occasion == Occasion::WelcomeBack);
    table.play("e2e3 a7a6 f1b5 a6b5");
    REQUIRE(table.said.size() == 3);
    CHECK(table.said[2].about.occasion == table.said[1].about.occasion);
    CHECK(table.said[2].english != table.said[1].english);
}

TEST_CASE(
    "With little chatter a character keeps to hello and goodbye, and with none it is silent") {
    const auto [chatter, lines] = GENERATE(table<Chatter, std::size_t>(
        {{Chatter::Lively, 3}, {Chatter::Little, 2}, {Chatter::None, 0}}));
    BanterTable seat(the_hare(), SideChoice::White, chatter);
    seat.play("g1f3 e7e5 f3d4 e5d4");
    CHECK(seat.banter.mood(seat.game) == Mood::Pleased);
    seat.send(command::Resign{White});
    CHECK(seat.said.size() == lines);
}

}  // namespace
}  // namespace ferz
