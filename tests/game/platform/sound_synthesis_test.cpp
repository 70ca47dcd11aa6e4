#include "platform/sound_synthesis.hpp"

#include <algorithm>
#include <set>

#include "support/catch.hpp"

namespace ferz {
namespace {

TEST_CASE("Each sound is short, audible, its own, and starts and ends without a click") {
    std::set<std::vector<std::int16_t>> heard;
    for (const Sound sound : all_sounds) {
        const std::vector<std::int16_t> samples = synthesize(sound);
        CAPTURE(sound);
        REQUIRE(samples.size() > sound_sample_rate / 20);
        CHECK(samples.size() < sound_sample_rate * 2);
        CHECK(*std::max_element(samples.begin(), samples.end()) > 8000);
        CHECK(samples.front() == 0);
        CHECK(std::abs(samples.back()) < 50);
        heard.insert(samples);
    }
    CHECK(heard.size() == all_sounds.size());
}

}  // namespace
}  // namespace ferz
