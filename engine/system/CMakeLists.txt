ferz_library(system LINKS tl::expected Threads::Threads)
target_link_libraries(ferz_system PRIVATE fmt::fmt PkgConfig::uchardet ${CMAKE_DL_LIBS})
if(WIN32)
    target_link_libraries(ferz_system PRIVATE PkgConfig::libarchive ole32 shell32 uuid)
else()
    # Only its headers: unpacker.cpp loads the library when it is needed.
    target_include_directories(ferz_system SYSTEM PRIVATE ${libarchive_INCLUDE_DIRS})
endif()
