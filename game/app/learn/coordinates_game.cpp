#include "app/learn/coordinates_game.hpp"

#include "notation/letters.hpp"
#include "text/spoken_move.hpp"

namespace ferz {
namespace {

// Among the lessons' counts, which also only ever grow.
constexpr const char* coordinates_record_key = "coordinates-record";

}  // namespace

void CoordinatesGame::start() {
    round_.emplace(services_.random(), services_.pulse.now());
    last_score_.reset();
    services_.voice.speak(spoken_square(services_.language(), round_->wanted()));
    services_.pulse.wake_in(Millis{0});
}

void CoordinatesGame::on_update() {
    if (round_ && round_->is_over(services_.pulse.now())) {
        finish();
    } else if (round_) {
        const Millis until_next_second = (time_left() - Millis{1}) % std::chrono::seconds(1);
        services_.pulse.wake_in(until_next_second + Millis{1});
    }
}

int CoordinatesGame::best_score() const {
    return static_cast<int>(progress_.attained().count(coordinates_record_key));
}

std::optional<BoardScene> CoordinatesGame::scene() const {
    BoardScene scene = scene_of(Position::start(), Handling::Locked, side);
    scene.shows_coordinates = shows_coordinates;
    if (round_ && round_->missed() != NoSquare) {
        scene.marks.push_back(square_mark(Mark::Shape::Cross, round_->missed(), MarkColor::Red));
    } else if (round_ && round_->found() != NoSquare) {
        scene.marks.push_back(square_mark(Mark::Shape::Circle, round_->found(), MarkColor::Green));
    }
    return scene;
}

void CoordinatesGame::on_square(Square square) {
    if (round_ && round_->click(square, services_.pulse.now())) {
        services_.voice.speak(spoken_square(services_.language(), round_->wanted()));
    }
}

void CoordinatesGame::finish() {
    const int score = round_->score();
    round_.reset();
    last_score_ = score;
    has_set_record_ = score > best_score();
    services_.voice.play(Cue::Success);
    if (has_set_record_) {
        progress_.raise({coordinates_record_key}, static_cast<std::size_t>(score));
    }
}

}  // namespace ferz
