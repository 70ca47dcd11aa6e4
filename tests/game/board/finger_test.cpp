#include "board/finger.hpp"

#include "support/catch.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

constexpr Instant touched{};

/// A stroke up the page of 1000 pixels a second.
Finger flung(bool may_coast) {
    Finger finger;
    finger.touch({100, 500}, Finger::Ground::Page, 10, touched);
    for (int time = 20; time <= 200; time += 20) {
        finger.move({100, static_cast<float>(500 - time)}, touched + Millis(time));
    }
    finger.lift({100, 300}, touched + 200ms, may_coast);
    return finger;
}

}  // namespace

TEST_CASE("A flung page coasts and comes to rest, unless motion is reduced") {
    Finger finger = flung(true);
    float distance = 0;
    for (Instant now = touched + 200ms; finger.next_update();) {
        now += 16ms;
        distance += finger.update(now).at(0).distance;
    }
    CHECK(distance == Approx(310).margin(15));
    CHECK_FALSE(flung(false).next_update());
}

TEST_CASE("A tap that stops a flung page presses nothing") {
    Finger finger = flung(true);
    finger.touch({100, 400}, Finger::Ground::Page, 10, touched + 300ms);
    CHECK(finger.lift({100, 400}, touched + 350ms, true).empty());
    CHECK_FALSE(finger.next_update());
}

TEST_CASE("A player who rests a trembling finger on a piece still moves it") {
    Finger finger;
    finger.touch({100, 100}, Finger::Ground::Piece, 10, touched);
    CHECK(finger.move({104, 95}, touched + 300ms).empty());
    CHECK(finger.update(touched + 900ms).empty());
    const Finger::Steps steps = finger.move({100, 40}, touched + 950ms);
    CHECK(steps.at(0).kind == PointerStep::Kind::Press);
    CHECK(steps.at(0).at == Point{100, 100});
}
