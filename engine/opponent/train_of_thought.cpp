#include "opponent/train_of_thought.hpp"

#include <array>

#include "opponent/second_look.hpp"

namespace ferz {
namespace {

/// A hash of all that a glance depends on.
Key fingerprint_of(const GameSoFar& game, int rating) {
    Key fingerprint = Dice(rating, game.position().key()).next();
    for (const int counter : {game.position().ply(), game.position().halfmove_clock()}) {
        fingerprint = Dice(fingerprint, counter).next();
    }
    for (const Key key : game.earlier()) {
        fingerprint = Dice(fingerprint, key).next();
    }
    return fingerprint;
}

}  // namespace

std::vector<Idea> TrainOfThought::ideas(const GameSoFar& game, int rating, Speed speed) {
    std::array<std::shared_ptr<const Glance>, remembered_plies.size()> held;
    Recollection earlier{};
    for (std::size_t turn = 0; turn < held.size(); ++turn) {
        const std::optional<GameSoFar> then = game.rewound(remembered_plies[turn]);
        held[turn] = then ? glance_at(*then, rating) : std::make_shared<Glance>();
        earlier[turn] = held[turn].get();
    }
    return second_look({game, *glance_at(game, rating), earlier, speed});
}

std::shared_ptr<const Glance> TrainOfThought::glance_at(const GameSoFar& game, int rating) {
    constexpr std::size_t most_kept = 24;
    const Key fingerprint = fingerprint_of(game, rating);
    for (const auto& [known, glance] : recent_) {
        if (known == fingerprint) {
            return glance;
        }
    }
    if (recent_.size() == most_kept) {
        recent_.pop_front();
    }
    return recent_
        .emplace_back(fingerprint, std::make_shared<Glance>(built_in_policy(), game, rating))
        .second;
}

}  // namespace ferz
