#define CATCH_CONFIG_RUNNER
#include <optional>

#include "support/catch.hpp"
#include "support/executor.hpp"

namespace {

std::optional<ferz::Executor> shared_executor;

}  // namespace

ferz::Executor& ferz::test::executor() {
    return shared_executor.value();
}

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int argc, char** argv) {
    shared_executor.emplace();
    const int status = Catch::Session().run(argc, argv);
    // Dropped work must end before the static tables that it reads.
    shared_executor.reset();
    return status;
}
