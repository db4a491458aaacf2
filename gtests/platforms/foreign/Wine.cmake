# Runs the native build's tests of the commands on the Windows commands, through scripts that start wine.

load_cache("${GLSLANG_EXT_NATIVE_BUILD}" READ_WITH_PREFIX native_ SPIRV-Tools_DIR)
find_program(spirv_val spirv-val HINTS "${native_SPIRV-Tools_DIR}/../../../bin" REQUIRED NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
cmake_path(GET spirv_val PARENT_PATH spirv_tools)

set(folder "${PROJECT_BINARY_DIR}/wine")
foreach(name glslangValidator glslc spirv-matrix)
  file(GENERATE OUTPUT "${folder}/commands/${name}"
       CONTENT "#!/bin/sh\nexec '${GLSLANG_EXT_WINE}' '$<TARGET_FILE:glslang-ext::${name}>' \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endforeach()

add_executable(bridge bridge/windows.cpp $<TARGET_OBJECTS:glslang-ext-without-tools>)
target_link_libraries(bridge PRIVATE glslang-ext-command-line)
target_link_options(bridge PRIVATE -municode)
file(MAKE_DIRECTORY "${folder}/tools")
foreach(name spirv-as spirv-dis spirv-opt spirv-val)
  file(CREATE_LINK "${spirv_tools}/${name}" "${folder}/tools/${name}" SYMBOLIC)
  add_custom_command(TARGET bridge POST_BUILD VERBATIM
                     COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:bridge> "${folder}/tools/${name}.exe")
endforeach()

# The rest of the library is always compiled so.
get_target_property(sources glslang-ext-api SOURCES)
add_library(api-without-exceptions OBJECT ${sources})
glslang_ext_product_settings(api-without-exceptions)
target_compile_definitions(api-without-exceptions PRIVATE GLSLANG_EXT_VERSION="${PROJECT_VERSION}")
add_dependencies(api-without-exceptions glslang-ext-grammar)

# Beside the DLLs, where a program has upstream's.
foreach(client shaderc glslang glslang_c)
  add_executable(${client}-client "${gtests}/replacement/clients/${client}_client.cpp")
  target_include_directories(${client}-client SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/package-headers")
  target_compile_definitions(${client}-client PRIVATE ENABLE_HLSL SHADERC_SHAREDLIB GLSLANG_IS_SHARED_LIBRARY)
  target_compile_options(${client}-client PRIVATE -fno-rtti)
  target_link_libraries(${client}-client PRIVATE glslang-ext-shared-shaderc glslang-ext-shared-glslang
                        glslang-ext-shared-glslang-default-resource-limits)
  set_target_properties(${client}-client PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endforeach()

list(APPEND native_targets commands_tests matrix_tests reflection_tests replacement_tests)
add_native_tests(commands commands *)
add_native_tests(matrix matrix *)
add_native_tests(reflection reflection *Command*)
add_native_tests(replacement replacement *WindowsClient*)
add_native_tests(windows platforms Windows*)

# One server and one start of Windows serve all the tests. Neither may hold on to CTest's pipes.
add_test(NAME wine-start COMMAND sh -c [[mkdir -p "$WINEPREFIX"; exec >/dev/null 2>&1; "$0server" -p600; "$0" wineboot]]
                                 "${GLSLANG_EXT_WINE}")
add_test(NAME wine-stop COMMAND "${GLSLANG_EXT_WINE}server" --kill)
set_tests_properties(wine-start PROPERTIES FIXTURES_SETUP wine)
set_tests_properties(wine-stop PROPERTIES FIXTURES_CLEANUP wine)
set(users unit library record commands matrix reflection replacement windows)
set_property(TEST ${users} APPEND PROPERTY FIXTURES_REQUIRED wine)
set_property(TEST ${users} wine-start wine-stop APPEND PROPERTY ENVIRONMENT
             "WINEPREFIX=${folder}/prefix" WINEDEBUG=-all "WINEDLLOVERRIDES=mscoree,mshtml=" LC_ALL=C.UTF-8 DISPLAY=
             "GLSLANG_EXT_TEST_WINDOWS=${PROJECT_BINARY_DIR}" "WINE=${GLSLANG_EXT_WINE}")
set_property(TEST commands matrix reflection windows APPEND PROPERTY ENVIRONMENT "WINEPATH=Z:${folder}/tools")
set_property(TEST library APPEND PROPERTY ENVIRONMENT "WINEPATH=Z:${PROJECT_BINARY_DIR}/api")
