#include "small_games/errand.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "small_games/kingless.hpp"

namespace ferz {

Errand::Errand(std::string_view ranks, Bitboard stars)
    : pieces_(placement_of(ranks)),
      hunts_stars_(stars != 0),
      guards_(hunts_stars_ ? squares_of(pieces_, Black) : 0),
      place_(first_square(squares_of(pieces_, White))),
      left_(hunts_stars_ ? stars : squares_of(pieces_, Black)) {
    fewest_moves_ = static_cast<int>(shortest_way().size());
}

BoardScene Errand::scene() const {
    std::vector<Move> moves;
    for (const Square to : Squares(left_ == 0 ? 0 : steps_from({place_, left_}))) {
        moves.emplace_back(place_, to);
    }
    BoardScene scene = kingless_scene(pieces_, std::move(moves), last_move_);
    for (const Square star : Squares(hunts_stars_ ? left_ : 0)) {
        scene.marks.push_back(square_mark(Mark::Shape::Star, star, MarkColor::Yellow));
    }
    return scene;
}

std::string Errand::standing(const Language& language) const {
    if (hunts_stars_) {
        return left_ == 0 && moves_ == fewest_moves_
                   ? language.tr("There is no quicker way!")
                   : language.format("Your moves: {}. The shortest way: {}.", moves_,
                                     fewest_moves_);
    }
    if (left_ == 0) {
        return language.tr("You have taken them all!");
    }
    return stars() ? language.tr("Nothing can be taken from here. Try another order.")
                   : language.format("Left to take: {}", count(left_));
}

const char* Errand::third_star_rule(const Language& language) const {
    return language.tr("You have collected them all! The third star is for the shortest way.");
}

std::optional<int> Errand::stars() const {
    if (left_ == 0) {
        // A knight's detour takes two moves.
        return std::max(1, most_stars - (moves_ - fewest_moves_ + 1) / 2);
    }
    return steps_from({place_, left_}) == 0 ? std::optional(0) : std::nullopt;
}

Bout::Tried Errand::play(MoveAttempt attempt, const Language& language) {
    const Piece piece = pieces_[place_];
    if (attempt.from != place_ ||
        !contains(attacks(piece, place_, squares_of(pieces_, Black)), attempt.to)) {
        return tl::unexpected(misstep_text(language, pieces_, attempt));
    }
    if (!contains(steps_from({place_, left_}), attempt.to)) {
        return tl::unexpected<std::string>(
            hunts_stars_ ? language.tr("Keep off the pawns, and off the squares that they attack.")
                         : language.tr("In this game every move must take something."));
    }
    last_move_ = Move(place_, attempt.to);
    pieces_[place_] = NoPiece;
    place_ = attempt.to;
    pieces_[place_] = piece;
    left_ &= ~bit(place_);
    ++moves_;
    return {};
}

Bout::Thought Errand::thought() const {
    const std::vector<Square> way = shortest_way();
    const Move step = way.empty() ? Move{} : Move(place_, way.front());
    return [step](const std::stop_token& /*stop*/) { return step; };
}

Bitboard Errand::steps_from(Stage stage) const {
    const auto [from, left] = stage;
    return hunts_stars_ ? attacks(pieces_[place_], from, guards_) &
                              ~(guards_ | attacks_of_pawns(Black, guards_))
                        : attacks(pieces_[place_], from, left) & left;
}

std::vector<Square> Errand::shortest_way() const {
    const Stage start{place_, left_};
    std::map<Stage, Stage> came_from{{start, start}};
    std::deque<Stage> queue{start};
    for (; !queue.empty() && queue.front().second != 0; queue.pop_front()) {
        for (const Square to : Squares(steps_from(queue.front()))) {
            const Stage next{to, queue.front().second & ~bit(to)};
            if (came_from.emplace(next, queue.front()).second) {
                queue.push_back(next);
            }
        }
    }
    std::vector<Square> way;
    for (Stage at = queue.empty() ? start : queue.front(); at != start; at = came_from.at(at)) {
        way.insert(way.begin(), at.first);
    }
    return way;
}

}  // namespace ferz
