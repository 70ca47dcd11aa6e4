#include "traits.hpp"

#include <fmt/core.h>

#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "matches.hpp"
#include "opponent/survey.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

/// What an onlooker would count. It is kept apart from the leanings, so that it can check them.
struct Trait {
    const char* name;
    std::function<bool(const Position&, Move)> shown_by;
    /// Only moves up to this one count.
    int last_move = 40;
};

PieceType mover_of(const Position& position, Move move) {
    return type_of(position.piece_on(move.from()));
}

int rank_reached(const Position& position, Move move) {
    return relative_rank(position.side_to_move(), move.destination());
}

Trait trait_of(Temperament temperament) {
    using P = const Position&;
    static const std::map<Temperament, Trait> traits{
        {Temperament::Even, {"captures", [](P at, Move move) { return at.is_capture(move); }}},
        {Temperament::PushesPawns,
         {"pawn moves", [](P at, Move move) { return mover_of(at, move) == Pawn; }}},
        {Temperament::HopsKnights,
         {"knight moves", [](P at, Move move) { return mover_of(at, move) == Knight; }}},
        {Temperament::Retreats,
         {"moves backward",
          [](P at, Move move) {
              return rank_reached(at, move) < relative_rank(at.side_to_move(), move.from());
          }}},
        {Temperament::BringsQueenOut,
         {"queen moves", [](P at, Move move) { return mover_of(at, move) == Queen; }, 10}},
        {Temperament::GivesChecks,
         {"checks", [](P at, Move move) { return at.after(move).in_check(); }}},
        {Temperament::SitsTight,
         {"moves in the enemy's half", [](P at, Move move) { return rank_reached(at, move) >= 4; },
          25}},
        {Temperament::GrabsPawns,
         {"pawns won",
          [](P at, Move move) {
              return at.captured_by(move) == Pawn && exchange_value(at, move) > 0;
          },
          25}},
        {Temperament::PlaysGambits,
         {"moves that leave it a pawn down",
          [](P at, Move move) {
              return settled_material_lead(at.after(move)) == exchange_values[Pawn];
          },
          12}},
        {Temperament::AttacksKing,
         {"moves to within three squares of the king",
          [](P at, Move move) {
              return square_distance(move.to(), at.king_square(~at.side_to_move())) <= 3;
          },
          30}},
        {Temperament::Trades,
         {"even trades of pieces begun",
          [](P at, Move move) {
              return at.is_capture(move) && mover_of(at, move) != Pawn &&
                     at.captured_by(move) != Pawn && exchange_value(at, move) == 0;
          },
          30}},
        {Temperament::Cramps,
         {"pawn pushes in the enemy's half",
          [](P at, Move move) {
              return mover_of(at, move) == Pawn && !at.is_capture(move) &&
                     rank_reached(at, move) >= 4;
          },
          30}},
    };
    return traits.at(temperament);
}

/// The share of one player's moves that show a trait, with each game as one independent draw.
class TraitTally {
public:
    void start_game() { games_.emplace_back(); }

    Mover watching(const Mover& mover, const Trait& trait) {
        return [this, mover, trait](const GameSoFar& game, std::uint64_t seed) {
            const Move move = mover(game, seed);
            if (move && game.position().fullmove_number() <= trait.last_move) {
                games_.back().shown += trait.shown_by(game.position(), move) ? 1 : 0;
                games_.back().moves += 1;
            }
            return move;
        };
    }

    std::string describe() const {
        Counts all;
        for (const Counts& game : games_) {
            all = {all.shown + game.shown, all.moves + game.moves};
        }
        const double share = all.shown / all.moves;
        double squares = 0;
        for (const Counts& game : games_) {
            squares += std::pow(game.shown - share * game.moves, 2);
        }
        return fmt::format("{:.1f}% ± {:.1f}", 100 * share, 100 * std::sqrt(squares) / all.moves);
    }

private:
    struct Counts {
        double shown = 0;
        double moves = 0;
    };

    std::vector<Counts> games_;
};

}  // namespace

void print_trait(const Character& character, int games) {
    const Trait trait = trait_of(character.temperament);
    const auto opponent = std::make_shared<Opponent>();
    TraitTally own;
    TraitTally plain;
    const Mover player = own.watching(level_mover(character.rating, character, opponent), trait);
    const Mover rival = plain.watching(level_mover(character.rating, {}, opponent), trait);
    ResultTally score;
    for (int game = 0; game < games; ++game) {
        own.start_game();
        plain.start_game();
        score.add(play_match_game(player, rival, character.rating, game));
    }
    fmt::print("{}: {}; {} up to move {}: {} against {}\n", character.id, describe_score(score),
               trait.name, trait.last_move, own.describe(), plain.describe());
}

}  // namespace ferz
