#pragma once

#include <set>
#include <string>
#include <vector>

#include "app/games/library_reviewer.hpp"
#include "app/services.hpp"
#include "store/library_choices.hpp"
#include "store/library_store.hpp"
#include "store/practice_store.hpp"

namespace ferz {

/// Makes exercises of the player's mistakes in the library's latest games, whether a game is
/// reviewed before the player says whose it is, or after.
class LibraryPractice {
public:
    LibraryPractice(const Services& services, const LibraryStore& library,
                    const LibraryChoicesFile& choices, PracticeStore& practice)
        : services_(services), library_(library), choices_(choices), practice_(practice) {}

    void take(const ReviewedGame& game);
    /// Has the reviewed games gone through again, as a new name of the player's does.
    void catch_up() { is_behind_ = true; }
    void update();

private:
    const Services& services_;
    const LibraryStore& library_;
    const LibraryChoicesFile& choices_;
    PracticeStore& practice_;
    /// The names whose reviewed games are exercises already.
    std::set<std::string> practised_names_ = choices_.value().names;
    bool is_behind_ = false;
    Job<std::vector<GameMistakes>> catching_up_{services_.executor};
};

}  // namespace ferz
