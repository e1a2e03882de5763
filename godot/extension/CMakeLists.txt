# The add-on's native part. It is built only on request, as its header comes from Godot itself.
set(header ${CMAKE_CURRENT_BINARY_DIR}/gdextension_interface.h)
add_custom_command(OUTPUT ${header} COMMAND ${PROJECT_SOURCE_DIR}/tools/godot --headless --quiet --dump-gdextension-interface)
add_custom_target(godot_header DEPENDS ${header})

add_library(ledgehound_godot SHARED EXCLUDE_FROM_ALL conversions.cpp native_class.cpp variant.cpp)
add_dependencies(ledgehound_godot godot_header)
target_include_directories(ledgehound_godot SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ledgehound_godot PRIVATE Ledgehound::shared)
set_target_properties(ledgehound_godot PROPERTIES CXX_VISIBILITY_PRESET hidden BUILD_WITH_INSTALL_RPATH ON
                                                  INSTALL_RPATH $ORIGIN LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
    set_target_properties(ledgehound_godot PROPERTIES PREFIX "")
endif()
