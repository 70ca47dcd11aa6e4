ferz_library(search HOT USES eval LINKS Threads::Threads)
