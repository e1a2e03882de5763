cmake_minimum_required(VERSION 3.25)
project(Chase LANGUAGES CXX)

set(LEDGEHOUND_GIT "" CACHE STRING "Where to fetch Ledgehound from, if it is not installed")
if(LEDGEHOUND_GIT)
    include(FetchContent)
    FetchContent_Declare(Ledgehound GIT_REPOSITORY ${LEDGEHOUND_GIT} GIT_TAG main)
    FetchContent_MakeAvailable(Ledgehound)
else()
    find_package(Ledgehound REQUIRED)
endif()

add_executable(chase chase.cpp)
target_link_libraries(chase PRIVATE Ledgehound::sim)
