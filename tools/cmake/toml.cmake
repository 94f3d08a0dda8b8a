# toml++, compiled from its headers. Its shared library uses the system's libstdc++, and streams and exceptions must
# not pass between that and the static one.
find_package(tomlplusplus REQUIRED)
add_library(emberwave_toml STATIC ${CMAKE_CURRENT_LIST_DIR}/toml.cpp)
target_include_directories(emberwave_toml SYSTEM PUBLIC
    $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(emberwave_toml PUBLIC TOML_HEADER_ONLY=0)
