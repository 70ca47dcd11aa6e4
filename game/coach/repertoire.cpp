#include "coach/repertoire.hpp"

#include <algorithm>

#include "notation/fen.hpp"
#include "notation/uci_move.hpp"

namespace ferz {

void Repertoire::add(const std::vector<SharedChapter>& chapters) {
    for (const SharedChapter& chapter : chapters) {
        if (find(*chapter) != chapters_.end()) {
            continue;
        }
        const auto home = std::ranges::find_if(
            chapters_, [&](const SharedChapter& known) { return known->is_home_of(*chapter); });
        if (home == chapters_.end()) {
            chapters_.push_back(chapter);
        } else {
            put(*home, std::make_shared<const Chapter>((*home)->joined_with(*chapter)));
        }
    }
    rebuild();
}

void Repertoire::append(const std::vector<SharedChapter>& chapters) {
    chapters_.insert(chapters_.end(), chapters.begin(), chapters.end());
    rebuild();
}

void Repertoire::replace(const Chapter& chapter, const SharedChapter& next) {
    if (const auto place = find(chapter); place != chapters_.end()) {
        put(*place, next);
        rebuild();
    }
}

void Repertoire::cut(Color side, Key position, Move move) {
    for (SharedChapter& chapter : chapters_) {
        if (chapter->side() == side &&
            std::ranges::any_of(chapter->prepared(), [&](const ChapterStep& step) {
                return step.move == move && step.before == position;
            })) {
            auto rest = std::make_shared<const Chapter>(chapter->without(position, move));
            const bool is_empty = rest->tree().children(GameTree::root).empty();
            put(chapter, is_empty ? nullptr : std::move(rest));
        }
    }
    rebuild();
}

bool Repertoire::is_paused(const Chapter& chapter) const {
    return paused_.contains(&chapter);
}

void Repertoire::pause(const Chapter& chapter, bool pauses) {
    if (const auto place = find(chapter); place != chapters_.end()) {
        paused_.erase(place->get());
        if (pauses) {
            paused_.insert(place->get());
        }
        ++revision_;
    }
}

const MoveMemory* Repertoire::memory_of(Key position, Move move) const {
    const auto found = memories_.find(card_id(position, move));
    return found == memories_.end() ? nullptr : &found->second;
}

void Repertoire::remember(const Position& position, Move move, int streak, WallTime due) {
    memories_[card_id(position.key(), move)] = {to_fen(position), to_uci(move, position.variant()),
                                                streak, due};
    ++revision_;
}

void Repertoire::record_answer(const Position& position, Move move, bool was_right, WallTime now) {
    const MoveMemory* memory = memory_of(position.key(), move);
    if (!was_right || memory == nullptr || has_come(memory->due, now)) {
        const int streak = was_right ? (memory == nullptr ? 0 : memory->streak) + 1 : 0;
        remember(position, move, streak, next_asking(streak, now));
    }
}

std::vector<SharedChapter>::iterator Repertoire::find(const Chapter& chapter) {
    return std::ranges::find_if(
        chapters_, [&](const SharedChapter& known) { return known->pgn() == chapter.pgn(); });
}

void Repertoire::put(SharedChapter& place, SharedChapter next) {
    if (paused_.erase(place.get()) > 0 && next) {
        paused_.insert(next.get());
    }
    place = std::move(next);
}

void Repertoire::rebuild() {
    std::erase(chapters_, nullptr);
    for (const Color side : {White, Black}) {
        std::vector<SharedChapter> own = chapters_;
        std::erase_if(own,
                      [side](const SharedChapter& chapter) { return chapter->side() != side; });
        if (!by_side_[side] || by_side_[side]->chapters() != own) {
            by_side_[side] = std::make_shared<const Preparation>(side, own);
        }
    }
    ++revision_;
}

}  // namespace ferz
