#pragma once

#include <memory>
#include <optional>

#include "app/services.hpp"
#include "store/library_store.hpp"
#include "store/own_moves.hpp"

namespace ferz {

/// The moves of the player's own games, kept up with the library by the screens that show them.
class OwnGames {
public:
    OwnGames(const Services& services, LibraryStore& library)
        : services_(services), library_(library) {}

    /// When such a screen is entered, and at each of its updates.
    void refresh() { library_.refresh(); }
    void follow();

    /// Null until they are read. A change of the games gives another.
    const std::shared_ptr<const OwnMoves>& moves() const { return moves_; }
    /// While they are read for the first time.
    std::optional<float> progress() const;

private:
    const Services& services_;
    LibraryStore& library_;
    std::shared_ptr<const OwnMoves> moves_;
    /// The listing that `moves_` is made from, or is being made from.
    std::weak_ptr<const LibraryListing> followed_;
    Job<std::shared_ptr<const OwnMoves>> reading_{services_.executor};
};

}  // namespace ferz
