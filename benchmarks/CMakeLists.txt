find_package(benchmark REQUIRED)
# The peers: Boost.Graph for routes, Box2D for ticks and rays, and Recast for the air mesh.
find_package(Boost REQUIRED)
find_package(box2d REQUIRED)
find_package(TBB REQUIRED)
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT LEDGEHOUND_GAME)
    list(FILTER sources EXCLUDE REGEX "/frame_benchmark\\.cpp$")
endif()
add_executable(ledgehound_benchmarks EXCLUDE_FROM_ALL ${sources})
target_include_directories(ledgehound_benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(ledgehound_benchmarks SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(ledgehound_benchmarks PRIVATE Ledgehound::app benchmark::benchmark_main Boost::headers box2d::box2d TBB::tbb
                                                    ${RECAST_LIBRARY} Ledgehound::shared ledgehound_c_library ledgehound_source_tree)
