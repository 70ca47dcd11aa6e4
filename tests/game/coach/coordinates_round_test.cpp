#include "coach/coordinates_round.hpp"

#include "support/catch.hpp"

namespace ferz {
namespace {

TEST_CASE("The coordinates game counts the squares found at the first try, while time lasts") {
    const Instant start;
    CoordinatesRound round(7, start);
    const Square first = round.wanted();
    CHECK(round.click(first, start));
    CHECK(round.score() == 1);
    CHECK(file_of(round.wanted()) != file_of(first));

    const Square second = round.wanted();
    CHECK_FALSE(round.click(first, start));
    CHECK(round.missed() == first);
    CHECK(round.click(second, start));
    CHECK(round.score() == 1);

    const Instant end = start + CoordinatesRound::duration;
    CHECK(round.time_left(end - Millis{250}) == Millis{250});
    CHECK_FALSE(round.click(round.wanted(), end));
    CHECK(round.score() == 1);
}

}  // namespace
}  // namespace ferz
