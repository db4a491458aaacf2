add_subdirectory(runner)

add_executable(gemm gemm.cpp)
target_link_libraries(gemm PRIVATE vulkan-runner)

add_custom_target(
  run-example
  COMMAND glslangValidator -V --target-env vulkan1.3 --no-fallback examples/gemm.comp -o
          "${CMAKE_CURRENT_BINARY_DIR}/gemm.spv"
  COMMAND gemm "${CMAKE_CURRENT_BINARY_DIR}/gemm.spv" "${GLSLANG_EXT_LAVAPIPE_ICD}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Compiling and running examples/gemm.comp"
  USES_TERMINAL VERBATIM)
