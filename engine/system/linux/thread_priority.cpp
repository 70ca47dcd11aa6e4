#include "system/thread_priority.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace ferz {

void lower_priority_of_this_thread() {
    constexpr int niceness = 10;
    // On Linux each thread has a niceness of its own. One that is nicer already stays so.
    ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), niceness);
}

}  // namespace ferz
