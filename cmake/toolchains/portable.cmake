# Builds libraries for a game to ship on Linux, against what `tools/build-dependencies portable` installs. They need only
# the C library and zlib, and Box2D gets the simulation's own trigonometry.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--exclude-libs,libstdc++.a -s")
cmake_path(SET CMAKE_PREFIX_PATH NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build-portable/dependencies)
