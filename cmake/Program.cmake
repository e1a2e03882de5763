# The top layer and the `ledgehound` program. Without LEDGEHOUND_GAME it has every command but `play`.
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

if(LEDGEHOUND_GAME)
    ledgehound_layer(app USES io overlay PRIVATE CLI11::CLI11 spdlog::spdlog TBB::tbb ${SDL2_image}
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
if(MSVC)
    # It makes arguments, the environment and narrow paths UTF-8, as they are on other systems.
    target_sources(ledgehound PRIVATE ${PROJECT_SOURCE_DIR}/packaging/ledgehound.manifest)
endif()
