# Builds with Clang and libc++, the standard library of macOS, against what `tools/build-dependencies libcxx` installs.
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
cmake_path(SET CMAKE_PREFIX_PATH NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build-libcxx/dependencies)
