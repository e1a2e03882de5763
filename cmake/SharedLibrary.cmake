# The C interface, as libledgehound.so or ledgehound.dll. It exports nothing but the functions of ledgehound.h.
add_library(ledgehound_shared SHARED ledgehound/host/c_interface.cpp)
add_library(Ledgehound::shared ALIAS ledgehound_shared)
target_include_directories(ledgehound_shared PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_compile_definitions(ledgehound_shared PRIVATE LH_BUILDING)
target_link_libraries(ledgehound_shared PRIVATE Ledgehound::host fmt::fmt ledgehound_c_library)

# Only a Box2D inside the library gets the simulation's own trigonometry. tools/build makes one from Debian's source.
get_target_property(box2d_type box2d::box2d TYPE)
file(GLOB static_box2d CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/build-portable/dependencies/lib/libbox2d.a)
set(uses_system_box2d false)
if(box2d_type STREQUAL SHARED_LIBRARY AND static_box2d)
    target_link_libraries(ledgehound_shared PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,${static_box2d}>)
elseif(box2d_type STREQUAL SHARED_LIBRARY)
    set(uses_system_box2d true)
endif()
set_source_files_properties(ledgehound/host/host_session.cpp PROPERTIES
                            COMPILE_DEFINITIONS LEDGEHOUND_USES_SYSTEM_BOX2D=${uses_system_box2d})

file(STRINGS ${PROJECT_SOURCE_DIR}/src/ledgehound.h interface_version REGEX "^#define LH_INTERFACE_VERSION")
string(REGEX MATCH "[0-9]+" interface_version ${interface_version})
set_target_properties(ledgehound_shared PROPERTIES OUTPUT_NAME ledgehound SOVERSION ${interface_version}
                                                   LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
    # The program's linker writes an import library of the same name.
    set_target_properties(ledgehound_shared PROPERTIES PREFIX "" ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/import)
elseif(APPLE)
    target_link_options(ledgehound_shared PRIVATE "LINKER:-exported_symbol,_lh_*")
else()
    # It is never unloaded, as oneTBB's threads may outlive the last world.
    set(symbols ${PROJECT_SOURCE_DIR}/src/ledgehound/host/exported_symbols.map)
    target_link_options(ledgehound_shared PRIVATE LINKER:--version-script=${symbols} LINKER:-z,nodelete)
    set_target_properties(ledgehound_shared PROPERTIES LINK_DEPENDS ${symbols})
endif()
