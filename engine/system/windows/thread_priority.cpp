#include "system/thread_priority.hpp"

#include <windows.h>

namespace ferz {

void lower_priority_of_this_thread() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

}  // namespace ferz
