ferz_library(system LINKS tl::expected Threads::Threads)
target_link_libraries(ferz_system PRIVATE PkgConfig::uchardet ${CMAKE_DL_LIBS})
# Only its headers: internal/unpacker.cpp loads the library when it is needed.
target_include_directories(ferz_system SYSTEM PRIVATE ${libarchive_INCLUDE_DIRS})
