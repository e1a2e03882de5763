find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(ledgehound_tests ${sources})
target_include_directories(ledgehound_tests PRIVATE .)
target_compile_definitions(ledgehound_tests PRIVATE LEDGEHOUND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ledgehound_tests PRIVATE Ledgehound::io fmt::fmt GTest::gmock_main)
target_precompile_headers(ledgehound_tests PRIVATE <gmock/gmock.h> <fmt/format.h> <filesystem> <span> <variant>)
# Test code runs once, so compiling it quickly matters more than running it quickly.
target_compile_options(ledgehound_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
gtest_discover_tests(ledgehound_tests DISCOVERY_MODE PRE_TEST)
