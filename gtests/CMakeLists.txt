# Each folder that holds *_test.cpp files becomes one executable, <folder>_tests.
include(GoogleTest)

if(NOT TARGET test-system)
  add_subdirectory(support)
endif()

# Test code runs briefly, so it is compiled for a short build.
add_compile_options(-O0)

# Shaders are found at run time, but CTest lists the tests again only after a link.
set(patterns comp vert tesc tese geom frag task mesh rgen rint rahit rchit rmiss rcall glsl)
list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/Test/*.")
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${patterns})
file(CONFIGURE OUTPUT shaders.txt CONTENT "${shaders}")

file(GLOB folders CONFIGURE_DEPENDS */*_test.cpp)
list(TRANSFORM folders REPLACE "^.*/([^/]+)/[^/]+$" "\\1")
list(REMOVE_DUPLICATES folders)
# The manual shows the benchmark too, which the presets with instrumented code do not build.
if(NOT GLSLANG_EXT_BENCHMARKS)
  list(REMOVE_ITEM folders manual)
endif()

foreach(folder IN LISTS folders)
  set(target ${folder}_tests)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE test-support GTest::gtest_main)
  glslang_ext_unite_folders(${target})
  set_target_properties(${target} PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/shaders.txt")
  if(NOT folder MATCHES "^(drawing|fuzz|random|threads|unit)$")
    add_dependencies(${target} glslang-ext-command-glslangValidator glslang-ext-command-glslc
                     glslang-ext-command-spirv-matrix)
  endif()
  if(folder MATCHES "^(builtins|differential|drawing|library|random)$")
    # libglslang takes far longer to start than to compile a test shader, so these tests share a process.
    target_link_libraries(${target} PRIVATE test-upstream)
    add_test(NAME ${folder} COMMAND ${target} --gtest_brief=1)
  elseif(folder STREQUAL threads)
    # ThreadSanitizer cannot start where addresses are randomised widely.
    add_test(NAME ${folder} COMMAND setarch --addr-no-randomize $<TARGET_FILE:${target}>)
  elseif(folder STREQUAL emulation)
    # The tests of the other names do not depend on the subgroup size.
    add_test(NAME ${folder}.workgroups COMMAND ${target} --gtest_brief=1 --gtest_filter=Workgroup*)
    add_test(NAME ${folder}.others COMMAND ${target} --gtest_brief=1 --gtest_filter=-Workgroup*:Subgroup*)
    set_tests_properties(${folder}.workgroups ${folder}.others PROPERTIES COST 500)
    foreach(size 4 8 16 32 64)
      add_test(NAME ${folder}.subgroups-of-${size} COMMAND ${target} --gtest_brief=1 --gtest_filter=Subgroup*)
      set_tests_properties(${folder}.subgroups-of-${size} PROPERTIES ENVIRONMENT GLSLANG_EXT_TEST_SUBGROUP_SIZE=${size} COST 500)
    endforeach()
  elseif(folder STREQUAL package)
    # These share one installed tree.
    add_test(NAME ${folder} COMMAND ${target})
    set_tests_properties(${folder} PROPERTIES COST 1000)
  elseif(folder STREQUAL platforms)
    # The presets of other platforms run the rest.
    add_test(NAME ${folder} COMMAND ${target} --gtest_filter=-OtherPlatform.*:Windows*)
  else()
    gtest_discover_tests(${target} TEST_PREFIX ${folder}. NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
                         TEST_FILTER -*/WindowsClient.* PROPERTIES TIMEOUT 300)
  endif()
endforeach()

# The fields of a Vulkan structure that are left out are meant to be zero.
target_compile_options(drawing_tests PRIVATE -Wno-missing-field-initializers)
target_compile_options(layer_tests PRIVATE -Wno-missing-field-initializers)
target_sources(layer_tests PRIVATE drawing/validated_device.cpp ../layer/stand_in.cpp)
add_dependencies(layer_tests glslang-ext-layer)

if(TARGET manual_tests)
  add_dependencies(manual_tests glslang-ext-layer benchmark)
  # A new page is a new test, like a new shader.
  file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
  file(CONFIGURE OUTPUT pages.txt CONTENT "${pages}")
  set_target_properties(manual_tests PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/pages.txt")
endif()

add_library(stand-in-loader MODULE run/loader/stand_in.cpp)
target_include_directories(stand-in-loader SYSTEM PRIVATE "${GLSLANG_EXT_VULKAN_DIR}")
set_target_properties(stand-in-loader PROPERTIES OUTPUT_NAME vulkan SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY stand-in-loader)
target_include_directories(run_tests SYSTEM PRIVATE "${GLSLANG_EXT_JSON_DIR}")
add_dependencies(run_tests stand-in-loader)

target_sources(platforms_tests PRIVATE commands/fixture.cpp)
# With this, a build by another compiler can be compared with the usual one.
add_executable(write-record platforms/foreign/write_record.cpp platforms/record.cpp)
target_link_libraries(write-record PRIVATE test-jobs)
glslang_ext_unite_folders(write-record)
add_library(absent-packages OBJECT platforms/foreign/absent_packages.cpp)
target_link_libraries(absent-packages PRIVATE test-support)

# No program of this build has it, but it must compile.
add_library(absent-vulkan OBJECT ../StandAlone/vulkan/absent.cpp)
glslang_ext_command_settings(absent-vulkan)

# glslc as a build without the library of SPIRV-Tools makes it.
add_executable(glslc-with-programs $<TARGET_OBJECTS:glslang-ext-command-main> $<TARGET_OBJECTS:glslang-ext-external-tools>)
target_link_libraries(glslc-with-programs PRIVATE glslang-ext-command-line)
add_dependencies(commands_tests glslc-with-programs)

# The classes of libglslang have no RTTI.
target_compile_options(fuzz_tests PRIVATE -fno-rtti)
target_link_libraries(fuzz_tests PRIVATE glslang-ext::shaderc glslang-ext::glslang)
add_subdirectory(fuzz/libfuzzer)
add_subdirectory(replacement/clients)

if(NOT GLSLANG_EXT_UNITY)
  include(structure/Headers.cmake)
endif()

add_custom_target(
  update-goldens
  COMMAND "${CMAKE_COMMAND}" -E env GLSLANG_EXT_UPDATE_GOLDENS=1 $<TARGET_FILE:golden_tests> --gtest_brief=1
  COMMAND "${CMAKE_COMMAND}" -E env GLSLANG_EXT_UPDATE_GOLDENS=1 $<TARGET_FILE:matrix_tests> --gtest_filter=Info.*
  COMMENT "Rewriting the golden files in Test/"
  USES_TERMINAL VERBATIM)
add_dependencies(update-goldens golden_tests matrix_tests)
