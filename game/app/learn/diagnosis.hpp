#pragma once

#include <vector>

#include "app/games/report_keeper.hpp"
#include "app/play/rater.hpp"

namespace ferz {

/// What the library's report says of the player's mistakes, for Today and Your mistakes to say the
/// same. It also gives a player with no rated games the rating of their imported ones.
class Diagnosis {
public:
    Diagnosis(const Services& services, LibraryStore& library, Rater& rater)
        : services_(services), library_(library), rater_(rater), keeper_(services, library) {}

    /// Null until the library has been read.
    const LibraryReport* report() const { return keeper_.report().get(); }
    /// For games that give no rating.
    int rating() const { return rater_.strength(); }
    /// The themes that have come up more than once, the one to work on first.
    std::vector<Theme> weaknesses() const;

    void update();

private:
    void take_first_rating();

    const Services& services_;
    LibraryStore& library_;
    Rater& rater_;
    ReportKeeper keeper_;
    bool was_on_learn_tab_ = false;
};

}  // namespace ferz
