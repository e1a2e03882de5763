find_package(benchmark REQUIRED)
# Only to measure the air mesh against.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT LEDGEHOUND_GAME)
    list(FILTER sources EXCLUDE REGEX "/frame_benchmark\\.cpp$")
endif()
add_executable(ledgehound_benchmarks EXCLUDE_FROM_ALL ${sources})
target_include_directories(ledgehound_benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(ledgehound_benchmarks SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(ledgehound_benchmarks PRIVATE Ledgehound::app benchmark::benchmark_main ${RECAST_LIBRARY})
