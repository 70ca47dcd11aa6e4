#define CATCH_CONFIG_RUNNER
#include <optional>

#include "endings/ending_tables.hpp"
#include "support/catch.hpp"
#include "support/executor.hpp"
#include "system/disk.hpp"

namespace {

std::optional<ferz::Executor> shared_executor;

}  // namespace

ferz::Executor& ferz::test::executor() {
    return shared_executor.value();
}

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int argc, char** argv) {
    // The suites share a cache in the build, for under a sanitizer a table takes seconds.
    ferz::ending_tables().keep_in(ferz::local_disk(), ferz::path_from(FERZ_TEST_CACHE));
    shared_executor.emplace();
    const int status = Catch::Session().run(argc, argv);
    // Dropped work must end before the static tables that it reads.
    shared_executor.reset();
    return status;
}
