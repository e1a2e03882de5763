# What the windowless layers link. The installed package reads this too, as they are static libraries.
find_package(box2d REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)

# Clipper has no CMake package.
find_path(CLIPPER_INCLUDE_DIR clipper.hpp PATH_SUFFIXES polyclipping REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
if(NOT TARGET Ledgehound::clipper)
    add_library(Ledgehound::clipper UNKNOWN IMPORTED)
    set_target_properties(Ledgehound::clipper PROPERTIES IMPORTED_LOCATION ${CLIPPER_LIBRARY}
                                                         INTERFACE_INCLUDE_DIRECTORIES ${CLIPPER_INCLUDE_DIR})
endif()

# Only the layers that read files need these. A program that uses none of those can do without.
set(LEDGEHOUND_MISSING_IO_PACKAGES)
foreach(package nlohmann_json pugixml tomlplusplus ZLIB zstd)
    find_package(${package} QUIET)
    if(NOT ${package}_FOUND)
        list(APPEND LEDGEHOUND_MISSING_IO_PACKAGES ${package})
    endif()
endforeach()
