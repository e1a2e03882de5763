cmake_minimum_required(VERSION 3.25)
project(Ledgehound VERSION 0.1.0 LANGUAGES CXX)

option(LEDGEHOUND_GAME "Build the window and the overlay, beside the windowless library" ${PROJECT_IS_TOP_LEVEL})
option(LEDGEHOUND_TESTS "Build the test suites" ${PROJECT_IS_TOP_LEVEL})
option(LEDGEHOUND_FUZZ "Build the layers so that they guide libFuzzer, which needs Clang" OFF)
option(LEDGEHOUND_THREAD_SANITIZER "The flags hold -fsanitize=thread: build only the tests that use threads" OFF)
option(LEDGEHOUND_WERROR "Treat warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Layer.cmake)

add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Package.cmake)
endif()

if(LEDGEHOUND_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmarks)
    add_subdirectory(fuzz)
endif()
