# Some packages name their shared library and their static one differently, and may have only one.
function(ledgehound_either result shared static)
    if(TARGET ${shared})
        set(${result} ${shared} PARENT_SCOPE)
    else()
        set(${result} ${static} PARENT_SCOPE)
    endif()
endfunction()

# ledgehound_layer(NAME [USES layer...] [PUBLIC library...] [PRIVATE library...] [PRECOMPILE header...] [EXCEPT regex])
# Makes the folder src/ledgehound/NAME into the static library Ledgehound::NAME, or an interface if it has only headers.
function(ledgehound_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "EXCEPT" "USES;PUBLIC;PRIVATE;PRECOMPILE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/ledgehound/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(layer_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "${layer_EXCEPT}")
    endif()
    list(TRANSFORM layer_USES PREPEND Ledgehound::)

    if(NOT sources)
        add_library(ledgehound_${name} INTERFACE)
        add_library(Ledgehound::${name} ALIAS ledgehound_${name})
        target_link_libraries(ledgehound_${name} INTERFACE ${layer_USES} ${layer_PUBLIC})
        return()
    endif()

    add_library(ledgehound_${name} STATIC ${sources})
    add_library(Ledgehound::${name} ALIAS ledgehound_${name})
    # Files are compiled in batches, so a private name must be unique within its layer.
    set_target_properties(ledgehound_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
    target_compile_features(ledgehound_${name} PUBLIC cxx_std_20)
    target_include_directories(ledgehound_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
                                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(ledgehound_${name} PUBLIC ${layer_USES} ${layer_PUBLIC} PRIVATE fmt::fmt ${layer_PRIVATE})
    target_precompile_headers(ledgehound_${name} PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory>
                              <optional> <span> <string> <variant> <vector> <fmt/format.h> ${layer_PRECOMPILE})
endfunction()
