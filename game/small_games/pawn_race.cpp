#include "small_games/pawn_race.hpp"

#include <vector>

#include "small_games/kingless.hpp"

namespace ferz {

PawnRace::PawnRace(std::string_view ranks, RaceSkill host, std::uint64_t seed)
    : board_(placement_of(ranks)), host_(host), seed_(seed) {}

BoardScene PawnRace::scene() const {
    const MoveList moves = is_hosts_turn() || board_.is_over() ? MoveList() : board_.moves();
    return kingless_scene(board_.placement(), {moves.begin(), moves.end()}, last_move_);
}

std::string PawnRace::standing(const Language& language) const {
    if (!board_.is_over()) {
        return is_hosts_turn() ? language.tr("Wait for the reply.")
                               : language.tr("It is your move.");
    }
    if (board_.has_broken_through()) {
        return is_hosts_turn() ? language.tr("Your pawn has got through!")
                               : language.tr("A black pawn has got through.");
    }
    if (board_.pieces(board_.to_move) == 0) {
        return is_hosts_turn() ? language.tr("Black has nothing left!")
                               : language.tr("You have nothing left to play with.");
    }
    return is_hosts_turn() ? language.tr("Black has no move left!")
                           : language.tr("You have no move left.");
}

std::optional<int> PawnRace::stars() const {
    return board_.is_over() ? std::optional(is_hosts_turn() ? most_stars : 0) : std::nullopt;
}

Bout::Tried PawnRace::play(MoveAttempt attempt, const Language& language) {
    const Move move(attempt.from, attempt.to);
    if (!board_.moves().contains(move)) {
        return tl::unexpected(misstep_text(language, board_.placement(), attempt));
    }
    answer(move);
    return {};
}

Bout::Thought PawnRace::thought() const {
    constexpr RaceSkill adviser{.sight = 6, .whim = 0};
    return [board = board_, skill = is_hosts_turn() ? host_ : adviser,
            dice = Dice(seed_, board_.pieces(White) | board_.pieces(Black))](
               const std::stop_token& stop) { return race_move(board, skill, dice, stop); };
}

void PawnRace::answer(Move move) {
    board_ = board_.after(move);
    last_move_ = move;
}

}  // namespace ferz
