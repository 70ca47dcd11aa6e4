#include "match/statistics.hpp"

#include "support/catch.hpp"

using namespace ferz;

namespace {

MatchScore three_quarters(int rounds) {
    MatchScore score;
    for (int round = 0; round < rounds; ++round) {
        score.add_pair(2, 2);
        score.add_pair(2, 0);
    }
    return score;
}

}  // namespace

TEST_CASE("Three quarters of the points is 191 Elo") {
    CHECK(three_quarters(5).games() == 20);
    CHECK(three_quarters(5).elo() == Approx(190.85).margin(0.01));
}

TEST_CASE("Four times the games halve the error") {
    CHECK(three_quarters(400).elo_margin() ==
          Approx(three_quarters(100).elo_margin() / 2).epsilon(0.02));
}

TEST_CASE("The sequential test decides only on enough evidence") {
    CHECK(three_quarters(1).log_likelihood_ratio(0, 10) < sprt_bound);
    CHECK(three_quarters(100).log_likelihood_ratio(0, 10) > sprt_bound);
    CHECK(three_quarters(100).log_likelihood_ratio(300, 350) < -sprt_bound);
}
