# Some packages name their shared library and their static one differently, and may have only one.
function(ledgehound_either result shared static)
    if(TARGET ${shared})
        set(${result} ${shared} PARENT_SCOPE)
    else()
        set(${result} ${static} PARENT_SCOPE)
    endif()
endfunction()

# ledgehound_precompile(NAME header...)
# Precompiles headers once, for every layer that names them.
function(ledgehound_precompile name)
    file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "")
    add_library(ledgehound_${name}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
    target_include_directories(ledgehound_${name}_headers PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(ledgehound_${name}_headers PRIVATE fmt::fmt)
    target_precompile_headers(ledgehound_${name}_headers PRIVATE ${ARGN})
endfunction()

# ledgehound_layer(NAME [LIGHTLY_OPTIMISED] [USES layer...] [PUBLIC library...]
#                  [PRIVATE library...] [EXCEPT regex])
# Makes the folder src/ledgehound/NAME into the static library Ledgehound::NAME.
function(ledgehound_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer LIGHTLY_OPTIMISED EXCEPT "USES;PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/ledgehound/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(layer_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "${layer_EXCEPT}")
    endif()
    list(TRANSFORM layer_USES PREPEND Ledgehound::)

    add_library(ledgehound_${name} STATIC ${sources})
    add_library(Ledgehound::${name} ALIAS ledgehound_${name})
    # Files are compiled in batches, so a private name must be unique within its layer.
    set_target_properties(ledgehound_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8 EXPORT_NAME ${name})
    target_compile_features(ledgehound_${name} PUBLIC cxx_std_20)
    target_include_directories(ledgehound_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
                                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(ledgehound_${name} PUBLIC ${layer_USES} ${layer_PUBLIC} PRIVATE fmt::fmt ${layer_PRIVATE})
    if(layer_LIGHTLY_OPTIMISED)
        target_compile_options(ledgehound_${name} PRIVATE ${LEDGEHOUND_LIGHT_OPTIMISATION})
        target_precompile_headers(ledgehound_${name} REUSE_FROM ledgehound_light_headers)
    else()
        target_precompile_headers(ledgehound_${name} REUSE_FROM ledgehound_optimised_headers)
    endif()
endfunction()
