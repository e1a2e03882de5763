# The top layer and the `ledgehound` program. Without LEDGEHOUND_GAME it has every command but `play`.
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

if(LEDGEHOUND_GAME)
    ledgehound_layer(app HEADERS simulation LIGHTLY_OPTIMISED USES io overlay
                     PRIVATE CLI11::CLI11 spdlog::spdlog TBB::tbb ${SDL2_image} EXCEPT "/no_window\\.cpp$")
else()
    ledgehound_layer(app HEADERS simulation LIGHTLY_OPTIMISED USES lab
                     PRIVATE CLI11::CLI11 spdlog::spdlog TBB::tbb EXCEPT "/app/play/")
endif()

add_executable(ledgehound ledgehound/app/main.cpp)
target_link_libraries(ledgehound PRIVATE Ledgehound::app)
if(MSVC)
    # It makes arguments, the environment and narrow paths UTF-8, as they are on other systems.
    target_sources(ledgehound PRIVATE ${PROJECT_SOURCE_DIR}/packaging/ledgehound.manifest)
endif()
