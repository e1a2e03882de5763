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

function(ledgehound_program name)
    add_executable(${name} ledgehound/app/main.cpp)
    target_link_libraries(${name} PRIVATE Ledgehound::app ledgehound_c_library ledgehound_source_tree
                                          $<TARGET_NAME_IF_EXISTS:ledgehound_resources>)
endfunction()

ledgehound_program(ledgehound)
# They are installed together.
add_dependencies(ledgehound ledgehound_shared)
if(WIN32)
    # A program either opens no console or is waited for by one. A terminal prefers the .com file, and Explorer shows
    # the .exe as the application.
    ledgehound_program(ledgehound_console)
    set_target_properties(ledgehound_console PROPERTIES OUTPUT_NAME ledgehound SUFFIX .com)
    set_target_properties(ledgehound PROPERTIES WIN32_EXECUTABLE ${LEDGEHOUND_GAME})
    target_link_options(ledgehound PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/ENTRY:mainCRTStartup>)
    add_dependencies(ledgehound ledgehound_console)
endif()
