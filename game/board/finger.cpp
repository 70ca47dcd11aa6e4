#include "board/finger.hpp"

#include <chrono>
#include <cmath>
#include <utility>

namespace ferz {
namespace {

constexpr Millis long_press{500};
constexpr Millis speed_window{50};
/// In this many seconds a fling loses all but 1/e of its speed.
constexpr float coasting_time = 0.325F;
constexpr float slowest_fling = 60;

float seconds_between(Instant earlier, Instant later) {
    return std::chrono::duration<float>(later - earlier).count();
}

}  // namespace

void Finger::touch(Point at, Ground ground, float slop, Instant now) {
    is_braking_ = ground == Ground::Page && state_ == State::Coasting;
    state_ = State::Resting;
    ground_ = ground;
    slop_ = slop;
    start_ = at;
    long_press_at_ = now + (ground == Ground::Piece ? 2 : 1) * long_press;
    last_ = recent_ = older_ = {at.y, now};
}

Finger::Steps Finger::move(Point at, Instant now) {
    using enum PointerStep::Kind;
    const float across = std::abs(at.x - start_.x);
    const float along = std::abs(at.y - start_.y);
    if (state_ == State::Resting && std::hypot(across, along) > slop_) {
        state_ = ground_ == Ground::Page && along >= across ? State::Scrolling : State::Dragging;
        if (state_ == State::Dragging) {
            return {{Press, start_}, {Move, at}};
        }
    }
    if (state_ == State::Scrolling) {
        if (now - recent_.time >= speed_window) {
            older_ = std::exchange(recent_, {at.y, now});
        }
        return {{Scroll, start_, std::exchange(last_, {at.y, now}).y - at.y}};
    }
    return state_ == State::Dragging || state_ == State::Holding ? Steps{{Move, at}} : Steps{};
}

Finger::Steps Finger::lift(Point at, Instant now, bool may_coast) {
    using enum PointerStep::Kind;
    const State was = std::exchange(state_, State::Away);
    if (was == State::Resting && !is_braking_) {
        return {{Press, start_}, {Release, start_}, {Leave}};
    }
    if (was == State::Dragging || was == State::Holding) {
        return {{was == State::Dragging ? Release : ReleaseRight, at}, {Leave}};
    }
    if (was == State::Scrolling && may_coast && now - last_.time < 2 * speed_window &&
        now > older_.time) {
        speed_ = (older_.y - at.y) / seconds_between(older_.time, now);
        last_.time = now;
        state_ = State::Coasting;
    }
    return {};
}

Finger::Steps Finger::update(Instant now) {
    if (state_ == State::Resting && now >= long_press_at_) {
        state_ = State::Holding;
        return {{PointerStep::Kind::PressRight, start_}};
    }
    if (state_ != State::Coasting) {
        return {};
    }
    const float kept =
        std::exp(-seconds_between(std::exchange(last_.time, now), now) / coasting_time);
    const float distance = speed_ * coasting_time * (1 - kept);
    speed_ *= kept;
    state_ = std::abs(speed_) < slowest_fling ? State::Away : State::Coasting;
    return {{PointerStep::Kind::Scroll, start_, distance}};
}

std::optional<Instant> Finger::next_update() const {
    if (state_ == State::Resting) {
        return long_press_at_;
    }
    return state_ == State::Coasting ? std::optional(last_.time) : std::nullopt;
}

}  // namespace ferz
