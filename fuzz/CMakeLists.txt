find_package(TBB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(LEDGEHOUND_FUZZ)
    add_executable(ledgehound_fuzz EXCLUDE_FROM_ALL ${sources})
    target_link_options(ledgehound_fuzz PRIVATE -fsanitize=fuzzer)
else()
    # This gives editors and the lint their flags.
    add_library(ledgehound_fuzz OBJECT EXCLUDE_FROM_ALL ${sources})
endif()
target_include_directories(ledgehound_fuzz PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(ledgehound_fuzz PRIVATE Ledgehound::scenario Ledgehound::shared TBB::tbb ledgehound_c_library ledgehound_source_tree)
