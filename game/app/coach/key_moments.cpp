#include "app/coach/key_moments.hpp"

#include <algorithm>

#include "app/coach/coach_marks.hpp"

namespace ferz {

void KeyMoments::open(std::vector<FoundFault> moments, bool are_own) {
    moments_ = std::move(moments);
    are_own_ = are_own;
    is_done_ = false;
    start(0);
    services.navigator.show(*this);
}

void KeyMoments::extend(const std::vector<FoundFault>& moments) {
    for (const FoundFault& moment : moments) {
        if (std::ranges::count(moments_, moment.index, &FoundFault::index) == 0) {
            moments_.push_back(moment);
        }
    }
}

std::string KeyMoments::introduction() const {
    const Position& position = judgement().position;
    return services.language().format("Move {}. {}", position.fullmove_number(),
                                      words().played(position, judgement().move()));
}

std::string KeyMoments::explanation() const {
    return words().comment(judgement());
}

void KeyMoments::give_up() {
    record(false);
    explain();
}

void KeyMoments::explain() {
    is_explained_ = true;
    services.voice.speak(explanation());
}

void KeyMoments::show_me() {
    show_me_.open(judgement(), viewer());
}

void KeyMoments::advance() {
    is_done_ = index_ + 1 == moments_.size();
    is_done_ ? services.navigator.back() : start(index_ + 1);
}

std::optional<BoardScene> KeyMoments::scene() const {
    if (!is_explained_) {
        return TaskBoard::scene();
    }
    BoardScene scene = scene_of(judgement().position, Handling::Locked, judgement().mover());
    scene.marks = {move_arrow(judgement().move(), MarkColor::Red, true),
                   move_arrow(judgement().best.moves.front(), MarkColor::Green)};
    return scene;
}

void KeyMoments::on_move(MoveAttempt attempt) {
    if (!is_explained_) {
        TaskBoard::on_move(attempt);
    }
}

void KeyMoments::start(std::size_t index) {
    index_ = index;
    is_explained_ = false;
    const Judgement& fault = judgement();
    begin(task_of({fault.position, {fault.best.moves.front()}, fault.previous.move, fault.move()}),
          fault.rating);
}

void KeyMoments::record(bool was_right) {
    if (are_own_) {
        mistakes_.record_answer(judgement().position, was_right);
    }
}

}  // namespace ferz
