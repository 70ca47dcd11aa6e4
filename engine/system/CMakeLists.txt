ferz_library(system LINKS tl::expected Threads::Threads)
