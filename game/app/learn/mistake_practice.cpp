#include "app/learn/mistake_practice.hpp"

namespace ferz {

std::optional<long> MistakePractice::days_until_next() const {
    const std::optional<WallTime> next = book().next_due();
    if (!next) {
        return std::nullopt;
    }
    return std::chrono::ceil<std::chrono::days>(*next - services_.pulse.wall()).count();
}

void MistakePractice::remember(const GameReview& review, Color side, const std::string& played) {
    store_.edit([review, side, played, now = services_.pulse.wall()](PracticeBook& book) {
        book.add_game(review, side, now, played);
    });
}

void MistakePractice::record_answer(const Position& position, bool was_right) {
    store_.edit([position, was_right, now = services_.pulse.wall()](PracticeBook& book) {
        book.record_answer(position, was_right, now);
    });
}

void MistakePractice::practise(const std::vector<MistakeCard>& cards) {
    ExerciseSet set;
    for (const MistakeCard& card : cards) {
        set.problems.push_back(card.problem());
    }
    set.on_solved = [this, cards](std::size_t index, bool flawless) {
        days_.note(Chore::Mistakes, 1, services_.pulse.wall());
        record_answer(cards[index].position, flawless);
    };
    exercises_.open(std::move(set));
}

}  // namespace ferz
