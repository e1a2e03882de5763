# Makes the target ImGui::SDLRenderer: Dear ImGui with its SDL input and SDL_Renderer back ends.
find_package(SDL2 REQUIRED)

find_package(imgui CONFIG QUIET)
if(TARGET imgui::imgui)
    set(imgui_library imgui::imgui)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(ImGui REQUIRED IMPORTED_TARGET imgui)
    find_path(IMGUI_BACKEND_HEADERS imgui_impl_opengl3.h HINTS ${ImGui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
    set(imgui_library PkgConfig::ImGui)
endif()

# vcpkg's and Debian 13's have both built in.
if(TARGET imgui::imgui OR ImGui_VERSION VERSION_GREATER_EQUAL 1.90)
    add_library(imgui_sdlrenderer INTERFACE)
    add_library(ImGui::SDLRenderer ALIAS imgui_sdlrenderer)
    target_include_directories(imgui_sdlrenderer SYSTEM INTERFACE ${IMGUI_BACKEND_HEADERS})
    target_link_libraries(imgui_sdlrenderer INTERFACE ${imgui_library} SDL2::SDL2)
    return()
endif()

# Debian 12's lacks the second. Its source is among the package's examples, which slim images strip with the rest of
# /usr/share/doc, so there the package is unpacked into the build folder.
set(IMGUI_BACKENDS_DIR /usr/share/doc/libimgui-dev/examples/backends
    CACHE PATH "The folder that holds Dear ImGui's imgui_impl_sdlrenderer.cpp")

function(ledgehound_unpack_imgui folder)
    file(REMOVE_RECURSE ${folder})
    file(MAKE_DIRECTORY ${folder})
    message(STATUS "Unpacking libimgui-dev for its SDL_Renderer back end")
    execute_process(COMMAND apt-get download libimgui-dev WORKING_DIRECTORY ${folder} OUTPUT_QUIET ERROR_VARIABLE why)
    file(GLOB package ${folder}/*.deb)
    if(NOT package)
        message(FATAL_ERROR "imgui_impl_sdlrenderer.cpp is not in ${IMGUI_BACKENDS_DIR}, and libimgui-dev could not be "
                            "downloaded. Run `apt-get update`, or set IMGUI_BACKENDS_DIR to the backends folder of "
                            "Dear ImGui ${ImGui_VERSION}.\n${why}")
    endif()
    execute_process(COMMAND dpkg-deb -x ${package} ${folder} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(imgui_backend ${IMGUI_BACKENDS_DIR}/imgui_impl_sdlrenderer.cpp)
if(NOT EXISTS ${imgui_backend})
    set(imgui_unpacked ${PROJECT_BINARY_DIR}/libimgui-dev)
    set(imgui_backend ${imgui_unpacked}/usr/share/doc/libimgui-dev/examples/backends/imgui_impl_sdlrenderer.cpp)
    if(NOT EXISTS ${imgui_backend})
        ledgehound_unpack_imgui(${imgui_unpacked})
    endif()
endif()

add_library(imgui_sdlrenderer STATIC ${imgui_backend})
add_library(ImGui::SDLRenderer ALIAS imgui_sdlrenderer)
target_include_directories(imgui_sdlrenderer SYSTEM PUBLIC ${IMGUI_BACKEND_HEADERS})
target_link_libraries(imgui_sdlrenderer PUBLIC PkgConfig::ImGui SDL2::SDL2)
# It is not our code, so it gets none of our warnings.
set_target_properties(imgui_sdlrenderer PROPERTIES COMPILE_OPTIONS "" COMPILE_WARNING_AS_ERROR OFF
                                                   EXPORT_COMPILE_COMMANDS OFF)
