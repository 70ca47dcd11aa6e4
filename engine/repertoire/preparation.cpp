#include "repertoire/preparation.hpp"

#include <algorithm>
#include <bit>

namespace ferz {

Preparation::Preparation(Color side, std::span<const SharedChapter> chapters) : side_(side) {
    std::size_t steps = 0;
    for (const SharedChapter& chapter : chapters) {
        if (chapter->side() == side) {
            chapters_.push_back(chapter);
            steps += chapter->prepared().size();
        }
    }
    places_.resize(std::bit_ceil(3 * (steps + chapters_.size()) / 2 + 2));
    for (const SharedChapter& chapter : chapters_) {
        for (const ChapterStep& step : chapter->prepared()) {
            ++claim(step.before).count;
            claim(step.after);
        }
    }
    std::uint32_t room = 0;
    for (Place& place : places_) {
        place.first = room;
        room += place.count;
        place.count = 0;
    }
    moves_.resize(room);
    for (const SharedChapter& chapter : chapters_) {
        for (const ChapterStep& step : chapter->prepared()) {
            const PreparedMove* known = find(step.before, step.move);
            if (known == nullptr || known->notes().comment.empty()) {
                Place& place = claim(step.before);
                moves_[known != nullptr ? number_of(*known) : place.first + place.count++] = {
                    step.move, step.after, chapter.get(), step.node};
            }
        }
    }
}

std::size_t Preparation::place_of(Key position) const {
    const std::size_t mask = places_.size() - 1;
    auto place = static_cast<std::size_t>(position & mask);
    while (places_[place].is_used != 0 && places_[place].position != position) {
        place = (place + 1) & mask;
    }
    return place;
}

Preparation::Place& Preparation::claim(Key position) {
    Place& place = places_[place_of(position)];
    place.position = position;
    place.is_used = 1;
    return place;
}

Position Preparation::start() const {
    return chapters_.empty() || has(Position::start().key())
               ? Position::start()
               : chapters_.front()->tree().position(GameTree::root);
}

std::span<const PreparedMove> Preparation::moves_in(Key position) const {
    const Place& place = places_[place_of(position)];
    return std::span(moves_).subspan(place.first, place.count);
}

const PreparedMove* Preparation::find(Key position, Move move) const {
    const std::span<const PreparedMove> moves = moves_in(position);
    const auto found = std::ranges::find(moves, move, &PreparedMove::move);
    return found == moves.end() ? nullptr : &*found;
}

bool Preparation::goes_on_from(Key position) const {
    return std::ranges::any_of(moves_in(position), [this](const PreparedMove& reply) {
        return !moves_in(reply.after).empty();
    });
}

std::size_t Preparation::lines_beyond(const Preparation& other) const {
    std::size_t count = 0;
    for (const SharedChapter& chapter : chapters_) {
        if (std::ranges::count(other.chapters_, chapter) > 0) {
            continue;
        }
        count += std::ranges::count_if(chapter->prepared(), [&](const ChapterStep& last) {
            if (!last.is_own || goes_on_from(last.after) ||
                other.find(last.before, last.move) != nullptr) {
                return false;
            }
            // A move that several lines end in counts once.
            const PreparedMove* kept = find(last.before, last.move);
            return kept->chapter == chapter.get() && kept->node == last.node;
        });
    }
    return count;
}

std::optional<RepertoireExit> Preparation::exit_of(const GameTree& game) const {
    // From the end, because a game may come back by another order of moves.
    NodeId last = game.line_end();
    while (last != GameTree::root && !has(game.position(last).key())) {
        last = game.parent(last);
    }
    const Position& position = game.position(last);
    if (!has(position.key()) || game.children(last).empty()) {
        return std::nullopt;
    }
    using enum RepertoireExit::Kind;
    const std::span<const PreparedMove> prepared = moves_in(position.key());
    if (prepared.empty()) {
        return RepertoireExit{LineEnded, last};
    }
    return RepertoireExit{position.side_to_move() == side_ ? PlayerLeft : OpponentLeft,
                          game.children(last).front(), prepared.front().move};
}

}  // namespace ferz
