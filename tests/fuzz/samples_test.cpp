#include <filesystem>

#include "support/catch.hpp"
#include "system/disk.hpp"
#include "targets.hpp"

using namespace ferz;

TEST_CASE("Each parser keeps its promises on the fuzzer's seeds and past findings") {
    using Target = std::pair<const char*, void (*)(const std::string&)>;
    for (const auto& [name, run] :
         {Target{"fen", fuzz::fen}, Target{"san", fuzz::san}, Target{"pgn", fuzz::pgn},
          Target{"study", fuzz::study}, Target{"question", fuzz::question},
          Target{"referee", fuzz::referee}, Target{"cache", fuzz::cache}, Target{"uci", fuzz::uci},
          Target{"settings", fuzz::settings}, Target{"lesson", fuzz::lesson},
          Target{"stored", fuzz::stored}, Target{"backup", fuzz::backup},
          Target{"puzzles", fuzz::puzzles}}) {
        for (const auto& sample :
             std::filesystem::directory_iterator(std::filesystem::path(FERZ_SAMPLES) / name)) {
            INFO(sample.path());
            CHECK_NOTHROW(run(local_disk().read(sample.path()).value().value()));
        }
    }
}
