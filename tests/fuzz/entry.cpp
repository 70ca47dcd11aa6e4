#include <cstdint>

#include "targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    ferz::fuzz::FERZ_FUZZ_TARGET(std::string(bytes, bytes + size));
    return 0;
}
