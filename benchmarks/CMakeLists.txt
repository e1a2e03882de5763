find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ledgehound_benchmarks EXCLUDE_FROM_ALL ${sources})
target_include_directories(ledgehound_benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(ledgehound_benchmarks PRIVATE Ledgehound::io benchmark::benchmark_main)
