# Links a hidden copy of libstdc++ into an installed target, so that it runs on a system with an older one.
# Call this after the target's other dependencies.
function(emberwave_link_static_runtime target)
    if(NOT EMBERWAVE_STATIC_RUNTIME)
        return()
    endif()
    target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "EXECUTABLE")
        target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
    else()
        # libgcc.a supplies the arithmetic that an older libgcc_s lacks. The unwinder stays shared with the host.
        target_link_libraries(${target} PRIVATE emberwave_runtime gcc)
    endif()
endfunction()

if(NOT EMBERWAVE_STATIC_RUNTIME)
    return()
endif()

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.a
    OUTPUT_VARIABLE compiler_archive OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT IS_ABSOLUTE "${compiler_archive}")
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER} has no libstdc++.a. Install it, or set EMBERWAVE_STATIC_RUNTIME=OFF.")
endif()

# A shared library passes containers and exceptions to its host, so the two must share operator new, operator delete
# and the per-thread exception state. Without these members the archive leaves them to the system's libstdc++.
execute_process(COMMAND ${CMAKE_AR} t ${compiler_archive} OUTPUT_VARIABLE members COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" members "${members}")
list(FILTER members INCLUDE REGEX "^(new_op|del_op|eh_alloc|eh_globals)")
set(emberwave_runtime_archive ${CMAKE_CURRENT_BINARY_DIR}/libemberwave_runtime.a)
add_custom_command(
    OUTPUT ${emberwave_runtime_archive}
    COMMAND ${CMAKE_COMMAND} -E copy ${compiler_archive} ${emberwave_runtime_archive}
    COMMAND ${CMAKE_AR} ds ${emberwave_runtime_archive} ${members}
    DEPENDS ${compiler_archive}
    VERBATIM)
add_custom_target(emberwave_runtime_archive DEPENDS ${emberwave_runtime_archive})
add_library(emberwave_runtime STATIC IMPORTED GLOBAL)
set_target_properties(emberwave_runtime PROPERTIES IMPORTED_LOCATION ${emberwave_runtime_archive})
add_dependencies(emberwave_runtime emberwave_runtime_archive)
