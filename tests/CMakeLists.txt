find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(valijson REQUIRED)
include(GoogleTest)

# Test code runs once, so compiling it quickly matters more than running it quickly.
set(test_optimisation $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
ledgehound_precompile(test <gmock/gmock.h> <fmt/format.h> <filesystem> <fstream> <random> <span> <variant>
                      <ledgehound/sim/history.hpp>)
target_link_libraries(ledgehound_test_headers PRIVATE GTest::gmock)
target_compile_options(ledgehound_test_headers PRIVATE ${test_optimisation})

# ledgehound_suite(NAME SOURCES file... LIBRARIES library...)
function(ledgehound_suite name)
    cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${suite_SOURCES})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE ${suite_LIBRARIES} fmt::fmt GTest::gmock_main
                                          ledgehound_c_library ledgehound_source_tree
                                          $<TARGET_NAME_IF_EXISTS:ledgehound_resources>)
    target_precompile_headers(${name} REUSE_FROM ledgehound_test_headers)
    target_compile_options(${name} PRIVATE ${test_optimisation})
    # Each file has a namespace of its own, so that files can be compiled in batches.
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endfunction()

set_source_files_properties(support/paths.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
    "LEDGEHOUND_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";LEDGEHOUND_PROGRAM=\"${PROJECT_BINARY_DIR}/ledgehound$<$<PLATFORM_ID:Windows>:.com>\"")

# The windowless layers have a suite of their own, so that work on them never waits for the window to build.
file(GLOB_RECURSE library_tests CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE program_tests CONFIGURE_DEPENDS campaign/*.cpp editor/*.cpp audio/*.cpp view/*.cpp overlay/*.cpp
     app/*.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(REMOVE_ITEM library_tests ${program_tests})
if(WIN32)
    # They need signals, limits on a process's resources, or X11.
    set(unix_tests "/(system_failures_test|limits_test|level_limits_test|window_test|background_process)\\.cpp$")
    list(FILTER library_tests EXCLUDE REGEX ${unix_tests})
    list(FILTER program_tests EXCLUDE REGEX ${unix_tests})
endif()
set(top_layer Ledgehound::lab Ledgehound::scenario)
if(LEDGEHOUND_THREAD_SANITIZER)
    list(FILTER library_tests INCLUDE REGEX "/(environment|regex_matcher|paths|test_world|blocks|threads_test|cheese_test|duel_test|fair_test|worlds_test)\\.cpp$")
    list(APPEND library_tests editor/background_job_test.cpp editor/debug/reachability_query_test.cpp audio/sound_test.cpp)
    set(top_layer Ledgehound::editor Ledgehound::audio)
    set_source_files_properties(sim/threads_test.cpp PROPERTIES COMPILE_DEFINITIONS LEDGEHOUND_THREAD_SANITIZER)
endif()
ledgehound_suite(ledgehound_tests SOURCES ${library_tests}
                 LIBRARIES ${top_layer} Ledgehound::shared nlohmann_json::nlohmann_json TBB::tbb tomlplusplus::tomlplusplus valijson)

if(TARGET ledgehound)
    if(NOT LEDGEHOUND_GAME)
        set(program_tests app/cli/commands_test.cpp app/cli/no_effect_warnings_test.cpp)
    endif()
    ledgehound_suite(ledgehound_program_tests SOURCES ${program_tests} ${support}
                     LIBRARIES Ledgehound::app nlohmann_json::nlohmann_json)
    add_dependencies(ledgehound_program_tests ledgehound)
    if(NOT CMAKE_CROSSCOMPILING)
        set(follow ${PROJECT_SOURCE_DIR}/tools/follow-links $<TARGET_FILE:ledgehound> test_room workshop run_2 run_6)
        add_test(NAME ExportedLinks.LandInAnotherController COMMAND ${follow} --enemy hunter --enemy guard)
        add_test(NAME ExportedLinks.MissWithoutTheMargin COMMAND ${follow} --margin 0)
        set_tests_properties(ExportedLinks.MissWithoutTheMargin PROPERTIES PASS_REGULAR_EXPRESSION "landed: [1-8][0-9][.]")
    endif()
endif()
# This one searches millions of states.
set_source_files_properties(nav/ground/completeness_test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)
if(LEDGEHOUND_GAME)
    set_source_files_properties(overlay/backend/software_rasterizer_test.cpp app/stored_files_test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                                COMPILE_OPTIONS "-isystem$<JOIN:$<TARGET_PROPERTY:imgui_sdlrenderer,INTERFACE_INCLUDE_DIRECTORIES>,;-isystem>")
endif()

# tools/try-package builds the example as its users do. This gives editors and the lint its flags.
add_executable(example_chase EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/chase/chase.cpp)
target_link_libraries(example_chase PRIVATE Ledgehound::sim)
