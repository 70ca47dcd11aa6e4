ferz_library(eval HOT USES rules assets LINKS PkgConfig::highway)
# Highway compiles this file once for each instruction set by including it again.
set_source_files_properties(vector_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
