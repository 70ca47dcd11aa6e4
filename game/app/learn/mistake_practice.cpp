#include "app/learn/mistake_practice.hpp"

#include <algorithm>

#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"

namespace ferz {

std::optional<long> MistakePractice::days_until_next() const {
    const std::optional<WallTime> next = book().next_due();
    return next ? std::optional(days_until(*next, services_.pulse.wall())) : std::nullopt;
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

std::vector<Exercise> MistakePractice::least_known(std::size_t count) const {
    std::vector<MistakeCard> cards(book().cards.rbegin(), book().cards.rend());
    std::ranges::stable_sort(cards, {}, &MistakeCard::streak);
    std::vector<Exercise> exercises;
    for (const MistakeCard& card : std::span(cards).first(std::min(count, cards.size()))) {
        exercises.push_back(exercise_for(card));
    }
    return exercises;
}

void MistakePractice::practise(const std::vector<MistakeCard>& cards) {
    std::vector<Exercise> mistakes(cards.size());
    std::ranges::transform(cards, mistakes.begin(),
                           [this](const MistakeCard& card) { return exercise_for(card); });
    practise(std::move(mistakes));
}

void MistakePractice::practise(const GameReview& review, Color side) {
    std::vector<Exercise> mistakes;
    for (const MistakeCard& card : cards_from(review, side, {})) {
        const auto last = std::ranges::find_if(review.moves, [&](const Judgement& move) {
            return move.position.after(move.move()) == card.position;
        });
        mistakes.push_back(last == review.moves.end()
                               ? exercise_for(card)
                               : exercise_of(last->position, last->move(), std::array{card.best}));
        mistakes.back().mistake = card.played;
    }
    practise(std::move(mistakes));
}

void MistakePractice::practise(std::vector<Exercise> mistakes) {
    const auto settle = [this](const Exercise& asked, bool was_right) {
        days_.note(Chore::Mistakes, 1, services_.pulse.wall());
        record_answer(asked.position(), was_right);
    };
    exercises_.open({.title = services_.language().tr("Try again"),
                     .exercises = std::move(mistakes),
                     .on_solved = settle,
                     .on_skipped = [settle](const Exercise& skipped) { settle(skipped, false); }});
}

void MistakePractice::solve(std::string title, std::vector<Exercise> exercises, std::size_t first) {
    const auto on_solved = [this](const Exercise& solved, bool flawless) {
        record_answer(solved.position(), flawless);
    };
    if (!exercises_.open({std::move(title), std::move(exercises), on_solved,
                          [this](const Exercise& missed) { schedule(missed); }},
                         first)) {
        services_.notices.post({services_.language().tr("There is no legal move here.")});
    }
}

Exercise MistakePractice::exercise_for(const MistakeCard& card) const {
    if (const PgnResult game = read_first_game(card.exercise); !card.exercise.empty() && game) {
        return exercise_from(*game);
    }
    Exercise exercise = exercise_of(card.position, Move{}, std::array{card.best});
    if (const LibraryReport* report = diagnosis_.report()) {
        if (const auto found = report->mistakes.find(card.position.key());
            found != report->mistakes.end() && found->second.retry->played == card.played) {
            exercise = exercise_of(found->second, services_.language());
        }
    }
    exercise.mistake = card.played;
    return exercise;
}

void MistakePractice::schedule(const Exercise& missed) {
    const MistakeCard card{.position = missed.position(),
                           .played = missed.mistake,
                           .best = missed.tree.move(answers_at(missed.tree, missed.start).at(0)),
                           .due = next_asking(0, services_.pulse.wall()),
                           .exercise = to_pgn(game_of(missed))};
    store_.edit([card](PracticeBook& book) { book.add(card); });
}

}  // namespace ferz
