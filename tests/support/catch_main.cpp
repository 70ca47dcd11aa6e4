#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}
