# The top layer and the `ledgehound` program. Without LEDGEHOUND_GAME it has every command but `play`.
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

if(LEDGEHOUND_GAME)
    ledgehound_layer(app LIGHTLY_OPTIMISED USES campaign overlay
                     PRIVATE CLI11::CLI11 spdlog::spdlog ${SDL2_image} EXCEPT "/no_window\\.cpp$")
else()
    ledgehound_layer(app LIGHTLY_OPTIMISED USES campaign scenario lab
                     PRIVATE CLI11::CLI11 spdlog::spdlog EXCEPT "/app/(game|input|menus)/")
endif()

add_executable(ledgehound ledgehound/app/main.cpp)
target_link_libraries(ledgehound PRIVATE Ledgehound::app)
if(MSVC)
    # It makes arguments, the environment and narrow paths UTF-8, as they are on other systems.
    target_sources(ledgehound PRIVATE ${PROJECT_SOURCE_DIR}/packaging/ledgehound.manifest)
endif()
