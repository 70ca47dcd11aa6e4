#include "cli/bench_command.hpp"
#include "support/catch.hpp"

using namespace ferz;

// A change that is meant to leave the search and the evaluation alone must leave this number too.
TEST_CASE("The bench has its signature") {
    CHECK(bench(8, {}).nodes == 66839);
}
