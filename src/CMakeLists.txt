# The layers, lowest first. Each uses only those before it.
include(${PROJECT_SOURCE_DIR}/cmake/Dependencies.cmake)

set(standard_headers <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <set> <span> <string> <variant>
    <vector> <fmt/format.h>)
ledgehound_precompile(optimised ${standard_headers})
ledgehound_precompile(light ${standard_headers} <filesystem> <fstream> <ledgehound/sim/history.hpp>)
target_compile_options(ledgehound_light_headers PRIVATE ${LEDGEHOUND_LIGHT_OPTIMISATION})

ledgehound_layer(core PRIVATE TBB::tbb EXCEPT "/c_library/")
# It includes windows.h, whose macros must not reach other files.
set_source_files_properties(ledgehound/core/parallel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# These replace functions of the C library for a whole program, so the installed library does not have them.
add_library(ledgehound_c_library OBJECT ledgehound/core/c_library/float_trigonometry.cpp
                                        ledgehound/core/c_library/mingw_utf8.cpp)
target_link_libraries(ledgehound_c_library PRIVATE Ledgehound::core)
if(MINGW)
    target_link_options(ledgehound_c_library INTERFACE LINKER:--wrap=mbrtowc)
endif()
ledgehound_layer(defs USES core)
ledgehound_layer(events USES defs)
ledgehound_layer(physics USES defs PRIVATE box2d::box2d Ledgehound::clipper)
ledgehound_layer(nav USES physics)
ledgehound_layer(combat USES events physics)
ledgehound_layer(ai USES nav combat)
ledgehound_layer(sim USES ai)
# This and utfcpp are header-only. They are not linked as targets, so that users of the installed library do not need them.
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
target_include_directories(ledgehound_core SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})

# GCC compares the landmarks four at a time only at this level, which saves a fifth of a route's search.
set_source_files_properties(ledgehound/nav/ground/route_field.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-O3>)

if(LEDGEHOUND_THREAD_SANITIZER)
    set_source_files_properties(ledgehound/core/parallel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                                COMPILE_DEFINITIONS LEDGEHOUND_THREAD_SANITIZER COMPILE_OPTIONS -fno-sanitize=thread)
endif()

if(LEDGEHOUND_MISSING_IO_PACKAGES AND (PROJECT_IS_TOP_LEVEL OR LEDGEHOUND_GAME))
    message(FATAL_ERROR "These packages are missing: ${LEDGEHOUND_MISSING_IO_PACKAGES}")
elseif(LEDGEHOUND_MISSING_IO_PACKAGES)
    message(STATUS "Ledgehound::io and above are left out, as these are missing: ${LEDGEHOUND_MISSING_IO_PACKAGES}")
    return()
endif()

ledgehound_either(zstd zstd::libzstd_shared zstd::libzstd_static)
ledgehound_layer(io LIGHTLY_OPTIMISED USES sim
                 PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
                 pugixml::pugixml ZLIB::ZLIB ${zstd} ${CMAKE_DL_LIBS} EXCEPT "/source_tree\\.cpp$")
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(ledgehound_io SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
set(data ${PROJECT_SOURCE_DIR}/data)
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${data} ${data}/*.toml)
list(FILTER data_files EXCLUDE REGEX "^scenarios/")
list(TRANSFORM data_files PREPEND ${data}/ OUTPUT_VARIABLE data_paths)
add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${data_paths} ${PROJECT_SOURCE_DIR}/cmake/EmbedData.cmake VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DFOLDER=${data} "-DFILES=${data_files}" -DOUTPUT=embedded_files.cpp
                           -P ${PROJECT_SOURCE_DIR}/cmake/EmbedData.cmake)
target_sources(ledgehound_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(ledgehound_source_tree OBJECT ledgehound/io/fs/source_tree.cpp)
target_link_libraries(ledgehound_source_tree PRIVATE Ledgehound::io)
target_compile_definitions(ledgehound_source_tree PRIVATE LEDGEHOUND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

ledgehound_layer(host USES io EXCEPT "/c_interface\\.cpp$")
include(${PROJECT_SOURCE_DIR}/cmake/SharedLibrary.cmake)
ledgehound_layer(campaign LIGHTLY_OPTIMISED USES io)
ledgehound_layer(scenario LIGHTLY_OPTIMISED USES io PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
ledgehound_layer(lab LIGHTLY_OPTIMISED USES io PRIVATE nlohmann_json::nlohmann_json)

if(LEDGEHOUND_FUZZ)
    # What -fsanitize=fuzzer-no-link adds. That flag itself would need precompiled headers of its own.
    foreach(layer core defs physics nav combat ai sim io host scenario)
        target_compile_options(ledgehound_${layer} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endforeach()
    # Tracing comparisons finds a reader's keywords. Below the readers it would only slow the tick.
    foreach(layer io scenario)
        target_compile_options(ledgehound_${layer} PRIVATE -fsanitize-coverage=trace-cmp,indirect-calls)
    endforeach()
endif()

# Where the program looks for data/ and assets/: from its installed folder.
cmake_path(ABSOLUTE_PATH LEDGEHOUND_HOME BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE full_home)
file(RELATIVE_PATH installed_home ${CMAKE_INSTALL_FULL_BINDIR} ${full_home})
set_source_files_properties(ledgehound/io/fs/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    LEDGEHOUND_INSTALLED_HOME="${installed_home}")
set_source_files_properties(ledgehound/io/replay/write_replay.cpp PROPERTIES COMPILE_DEFINITIONS
    LEDGEHOUND_VERSION="${PROJECT_VERSION}")

if(LEDGEHOUND_GAME)
    include(${PROJECT_SOURCE_DIR}/cmake/ImGui.cmake)
    if(NOT WIN32)
        find_package(Fontconfig REQUIRED)
    endif()
    foreach(addon SDL2_image SDL2_mixer SDL2_ttf)
        find_package(${addon} REQUIRED)
        ledgehound_either(${addon} ${addon}::${addon} ${addon}::${addon}-static)
    endforeach()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET cairo)
    pkg_check_modules(Vorbis REQUIRED IMPORTED_TARGET vorbisfile)
    ledgehound_layer(editor LIGHTLY_OPTIMISED USES lab scenario)
    ledgehound_layer(audio LIGHTLY_OPTIMISED USES io PUBLIC SDL2::SDL2 PRIVATE PkgConfig::Vorbis ${SDL2_mixer})
    ledgehound_layer(view USES audio PUBLIC SDL2::SDL2
                     PRIVATE $<TARGET_NAME_IF_EXISTS:Fontconfig::Fontconfig> PkgConfig::Cairo ${SDL2_image} ${SDL2_ttf})
    ledgehound_layer(overlay LIGHTLY_OPTIMISED USES editor view PRIVATE ImGui::SDLRenderer)
    # Its loops over pixels are several times quicker when they are vectorised.
    set_source_files_properties(ledgehound/overlay/backend/software_rasterizer.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                                COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O3>)
endif()

if(LEDGEHOUND_GAME OR PROJECT_IS_TOP_LEVEL)
    include(${PROJECT_SOURCE_DIR}/cmake/Program.cmake)
endif()
