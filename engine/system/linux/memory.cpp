#include "system/memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

namespace ferz {

void* allocate_megabytes(std::size_t megabytes) {
    // The system promises more memory than it has, and kills the process that then touches it.
    const auto installed =
        static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    constexpr std::size_t huge_page = 2 * megabyte;
    void* memory = nullptr;
    if (megabytes == 0 || megabytes > installed / megabyte * 3 / 4 ||
        posix_memalign(&memory, huge_page, megabytes * megabyte) != 0) {
        return nullptr;
    }
    madvise(memory, megabytes * megabyte, MADV_HUGEPAGE);
    return memory;
}

void release_megabytes(void* memory) {
    std::free(memory);
}

}  // namespace ferz
