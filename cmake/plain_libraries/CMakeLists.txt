# The dependencies that tools/build-dependencies cannot make with their own build files.
cmake_minimum_required(VERSION 3.25)
project(PlainLibraries LANGUAGES CXX)

add_library(polyclipping STATIC ${SOURCES}/libpolyclipping/cpp/clipper.cpp)
install(TARGETS polyclipping)
install(FILES ${SOURCES}/libpolyclipping/cpp/clipper.hpp DESTINATION include/polyclipping)

# Debian's headers are enough for this one.
add_library(tomlplusplus INTERFACE)
target_compile_definitions(tomlplusplus INTERFACE TOML_ENABLE_WINDOWS_COMPAT=0)

set(exported tomlplusplus)

if(WIN32)
    find_package(SDL2 REQUIRED)
    set(backends imgui_impl_sdl imgui_impl_sdlrenderer)
    list(TRANSFORM backends PREPEND ${SOURCES}/imgui/backends/)
    list(TRANSFORM backends APPEND .cpp OUTPUT_VARIABLE backend_sources)
    list(TRANSFORM backends APPEND .h OUTPUT_VARIABLE backend_headers)
    file(GLOB imgui_sources ${SOURCES}/imgui/*.cpp ${SOURCES}/imgui/misc/cpp/*.cpp)
    file(GLOB imgui_headers ${SOURCES}/imgui/*.h ${SOURCES}/imgui/misc/cpp/*.h)
    add_library(imgui STATIC ${imgui_sources} ${backend_sources})
    target_include_directories(imgui PUBLIC $<BUILD_INTERFACE:${SOURCES}/imgui> $<INSTALL_INTERFACE:include/imgui>)
    target_link_libraries(imgui PRIVATE $<BUILD_INTERFACE:SDL2::SDL2-static>)
    install(FILES ${imgui_headers} ${backend_headers} DESTINATION include/imgui)
    list(APPEND exported imgui)
endif()

foreach(library ${exported})
    install(TARGETS ${library} EXPORT ${library})
    install(EXPORT ${library} NAMESPACE ${library}:: FILE ${library}Config.cmake DESTINATION lib/cmake/${library})
endforeach()
