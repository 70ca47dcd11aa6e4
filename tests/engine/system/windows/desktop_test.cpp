#include "system/desktop.hpp"

#include "support/catch.hpp"
#include "support/scoped_variable.hpp"

using namespace ferz;

TEST_CASE("A player's home keeps its Russian name, and its place on a network share") {
    const test::ScopedVariable home("USERPROFILE", R"(\\nas\дом\Иван)");
    CHECK(home_folder() == "//nas/дом/Иван");
}
