#include "store/lasting_case.hpp"

#include "support/catch.hpp"

namespace ferz {

TEST_CASE("A Polish or Ukrainian name has small letters, yet keeps its stored identity") {
    CHECK(lower_case("ŁUKASZ ІВАНЧУК Ёж É×") == "łukasz іванчук ёж é×");
    CHECK(upper_case(U'ž') == U'Ž');
    CHECK(lasting_lower_case("ŁUKASZ ІВАНЧУК Ёж É×") == "Łukasz Іванчук ёж é×");
}

}  // namespace ferz
