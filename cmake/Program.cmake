# The top layer and the `ledgehound` program. Without LEDGEHOUND_GAME it has every command but `play`.
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

if(LEDGEHOUND_GAME)
    pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET SDL2_image)
    ledgehound_layer(app USES io overlay PRIVATE CLI11::CLI11 spdlog::spdlog TBB::tbb PkgConfig::SDL2_image
                     PRECOMPILE <filesystem> <ledgehound/sim/history.hpp>
                     EXCEPT "/no_window\\.cpp$")
else()
    ledgehound_layer(app USES lab PRIVATE CLI11::CLI11 spdlog::spdlog TBB::tbb EXCEPT "/app/play/")
endif()

# Options are parsed once, and optimising CLI11 would double the time that these files take to compile.
set_source_files_properties(ledgehound/app/command_line.cpp ledgehound/app/options.cpp ledgehound/app/lab_options.cpp
    PROPERTIES
    COMPILE_DEFINITIONS LEDGEHOUND_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>
    SKIP_PRECOMPILE_HEADERS ON)

add_executable(ledgehound ledgehound/app/main.cpp)
target_link_libraries(ledgehound PRIVATE Ledgehound::app)
