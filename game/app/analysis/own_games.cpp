#include "app/analysis/own_games.hpp"

namespace ferz {

void OwnGames::follow() {
    if (std::optional<std::shared_ptr<const OwnMoves>> read = services_.pulse.await(reading_)) {
        moves_ = *std::move(read);
    }
    const std::shared_ptr<const LibraryListing>& listing = library_.listing();
    if (!listing) {
        services_.pulse.await_work();
    } else if (listing != followed_.lock() && !reading_.is_pending()) {
        followed_ = listing;
        reading_.start([listing, known = moves_ ? moves_ : std::make_shared<const OwnMoves>(),
                        library = library_.library()](const Watch& watch) {
            return std::make_shared<const OwnMoves>(known->updated(library, listing->games, watch));
        });
        services_.pulse.await_work();
    }
}

std::optional<float> OwnGames::progress() const {
    if (moves_) {
        return std::nullopt;
    }
    return (reading_.is_pending() ? 1 + reading_.progress() : library_.progress()) / 2;
}

}  // namespace ferz
