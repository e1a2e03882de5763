# What a program needs on Windows: an icon, a manifest, and fonts beside it.
enable_language(RC)
# The package file of a static oneTBB uses this without asking for it.
find_package(Threads REQUIRED)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED)
if(MSVC)
    add_compile_options(/bigobj)
    add_link_options(/MANIFEST:NO /STACK:8388608)
else()
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # As large as on Linux, which the limits on nesting assume.
    add_link_options(LINKER:--stack,8388608)
endif()

# LLVM's linker takes a second where GNU's takes minutes, but Debian's MinGW cannot be made to call it.
find_program(LEDGEHOUND_CLANG clang++-16)
if(MINGW AND CMAKE_CROSSCOMPILING AND LEDGEHOUND_CLANG)
    list(JOIN CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES " -L" library_folders)
    foreach(rule CMAKE_CXX_LINK_EXECUTABLE CMAKE_CXX_CREATE_SHARED_LIBRARY)
        string(REPLACE <CMAKE_CXX_COMPILER> "${LEDGEHOUND_CLANG} --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread -L${library_folders}"
               ${rule} "${${rule}}")
    endforeach()
endif()

add_library(ledgehound_resources OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/ledgehound.rc)
set_target_properties(ledgehound_resources PROPERTIES COMPILE_OPTIONS "")

set(LEDGEHOUND_FONT_FOLDER /usr/share/fonts CACHE PATH "A folder that holds the fonts for Windows, at any depth")
if(LEDGEHOUND_GAME)
    foreach(name Inter-Regular.otf Inter-SemiBold.otf DejaVuSans.ttf wqy-microhei.ttc)
        file(GLOB_RECURSE font ${LEDGEHOUND_FONT_FOLDER}/${name})
        if(NOT font)
            message(FATAL_ERROR "${name} is not in LEDGEHOUND_FONT_FOLDER, which is ${LEDGEHOUND_FONT_FOLDER}")
        endif()
        file(COPY ${font} DESTINATION ${PROJECT_BINARY_DIR}/fonts)
    endforeach()
endif()
