# Compiler settings shared by every target.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    find_program(CCACHE ccache)
    if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
            CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    endif()
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Fused multiply-adds round differently, which would make a run's hash depend on the processor.
    add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                        -fno-math-errno -pthread)
endif()
# The layers go into plug-ins. The second flag lets the compiler optimise as it would in a program.
if(UNIX)
    add_compile_options(-fPIC -fno-semantic-interposition)
endif()
# For code that runs seldom. GCC compiles it in little more than half the time, and more quickly than at -O0.
set(LEDGEHOUND_LIGHT_OPTIMISATION $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-Og>)
# GCC would otherwise stop often to collect its garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
# More compilers than cores only slow each other down.
if(PROJECT_IS_TOP_LEVEL)
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    set_property(GLOBAL PROPERTY JOB_POOLS compilers=${cores})
    set(CMAKE_JOB_POOL_COMPILE compilers)
endif()
# Clang would stamp each precompiled header with the time, and then ccache finds nothing.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${LEDGEHOUND_WERROR})

# From 3.30, CMake warns unless Boost is found by its own package file.
set(CMAKE_POLICY_DEFAULT_CMP0167 NEW)
