# The tests of a build for another platform, which lacks SPIRV-Tools, Vulkan and upstream. Those that need none of them
# run there. The others run in the native build, on what this build made. docs/platforms.md has the rest.

if(NOT EXISTS "${GLSLANG_EXT_NATIVE_BUILD}/gtests/CTestTestfile.cmake")
  message(FATAL_ERROR "${GLSLANG_EXT_NATIVE_BUILD} holds no build with tests. Run: cmake --preset test")
endif()
find_path(GLSLANG_EXT_GOOGLETEST_SOURCE googlemock/src/gmock-all.cc PATHS /usr/src/googletest REQUIRED
          NO_CMAKE_FIND_ROOT_PATH DOC "The sources of GoogleTest, from Debian's package googletest")

set(gtests "${PROJECT_SOURCE_DIR}/gtests")
set(native_tests "${GLSLANG_EXT_NATIVE_BUILD}/gtests")
configure_file("${gtests}/support/paths.h.in" paths.h.configured @ONLY)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/generated/gtests/support/paths.h"
     INPUT "${CMAKE_CURRENT_BINARY_DIR}/paths.h.configured")

add_compile_options(-O0)
include_directories("${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/generated")
if(MINGW)
  # A unit of many tests has more sections than the usual format holds.
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(-static)
elseif(EMSCRIPTEN)
  add_link_options(-sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB -sSTACK_OVERFLOW_CHECK=2)
endif()

set(google "${GLSLANG_EXT_GOOGLETEST_SOURCE}")
add_library(googletest STATIC "${google}/googletest/src/gtest-all.cc" "${google}/googlemock/src/gmock-all.cc"
                              "${google}/googletest/src/gtest_main.cc")
target_include_directories(googletest SYSTEM PUBLIC "${google}/googletest/include" "${google}/googlemock/include"
                           PRIVATE "${google}/googletest" "${google}/googlemock")
target_compile_options(googletest PRIVATE -w)
set_target_properties(googletest PROPERTIES UNITY_BUILD ON)

# Adds a program of tests that runs on the platform, from patterns of files under gtests/.
function(add_foreign_tests name library)
  list(TRANSFORM ARGN PREPEND "${gtests}/")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name}_tests ${sources} "${gtests}/support/compile.cpp" absent_packages.cpp)
  target_link_libraries(${name}_tests PRIVATE ${library} googletest)
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

# Adds a run of some tests of the native build.
function(add_native_tests name folder filter)
  add_test(NAME ${name} COMMAND "${native_tests}/${folder}_tests" --gtest_brief=1 "--gtest_filter=${filter}")
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED native FAIL_REGULAR_EXPRESSION "PASSED  . 0 tests")
endfunction()

set(unit analysis builtin_tables folded_bits format_diagnostics module names nesting_limits number preprocessor_* source_map
         target tree units)
list(TRANSFORM unit REPLACE ".+" "unit/\\0_test.cpp")
add_foreign_tests(unit glslang-ext::internal ${unit})
set(library c_interface library link resource_limits)
list(TRANSFORM library REPLACE ".+" "library/\\0_test.cpp")
add_foreign_tests(library glslang-ext ${library})

add_executable(write-record write_record.cpp ../record.cpp "${gtests}/support/files.cpp"
                            $<TARGET_OBJECTS:glslang-ext-without-tools>)
target_link_libraries(write-record PRIVATE glslang-ext-command-line)
set_target_properties(write-record PROPERTIES UNITY_BUILD ON)
add_custom_target(foreign-tests)
add_dependencies(foreign-tests unit_tests library_tests write-record)

set(record "${CMAKE_CURRENT_BINARY_DIR}/record.txt")
add_test(NAME record COMMAND write-record "${record}")
set_tests_properties(record PROPERTIES FIXTURES_SETUP record)
add_native_tests(same-words platforms OtherPlatform.*)
set_tests_properties(same-words PROPERTIES FIXTURES_REQUIRED "native;record" ENVIRONMENT "GLSLANG_EXT_TEST_RECORD=${record}")

set(native_targets platforms_tests)
if(WIN32)
  include(Wine.cmake)
endif()
# Both sides of a comparison must be built from the same sources.
add_test(NAME native-build COMMAND "${CMAKE_COMMAND}" --build "${GLSLANG_EXT_NATIVE_BUILD}" -j2 --target ${native_targets})
set_tests_properties(native-build PROPERTIES FIXTURES_SETUP native TIMEOUT 3600)
