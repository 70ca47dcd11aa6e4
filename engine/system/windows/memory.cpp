#include "system/memory.hpp"

#include <windows.h>

namespace ferz {

void* allocate_megabytes(std::size_t megabytes) {
    MEMORYSTATUSEX machine{.dwLength = sizeof machine};
    GlobalMemoryStatusEx(&machine);
    if (megabytes == 0 || megabytes > machine.ullTotalPhys / megabyte * 3 / 4) {
        return nullptr;
    }
    return VirtualAlloc(nullptr, megabytes * megabyte, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void release_megabytes(void* memory) {
    VirtualFree(memory, 0, MEM_RELEASE);
}

}  // namespace ferz
