add_subdirectory("${PROJECT_SOURCE_DIR}/gtests/support" support)

add_executable(measure-process measure_process.cpp)

add_executable(empty-program empty.cpp)
if(GLSLANG_EXT_CAN_LINK_STATIC AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(empty-program PRIVATE -static -no-pie)
endif()

add_library(shaderc-timer MODULE shaderc_timer.cpp)
target_include_directories(shaderc-timer SYSTEM PRIVATE "${shaderc_prefix}/include")
target_link_libraries(shaderc-timer PRIVATE ${CMAKE_DL_LIBS})

add_library(job-list STATIC job_list.cpp)
target_link_libraries(job-list PUBLIC test-jobs)

add_executable(benchmark benchmark.cpp growth.cpp kernels.cpp measure.cpp)
add_subdirectory(record)
target_link_libraries(benchmark PRIVATE job-list recorder test-upstream glslang-ext::spirv-tools vulkan-runner)
target_compile_options(benchmark PRIVATE -O1)
glslang_ext_unite_folders(benchmark)
target_compile_definitions(benchmark PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  LAVAPIPE_MANIFEST="${GLSLANG_EXT_LAVAPIPE_ICD}"
  EMPTY_PROGRAM="$<TARGET_FILE:empty-program>"
  MEASURE_PROCESS="$<TARGET_FILE:measure-process>"
  OUR_GLSLC="$<TARGET_FILE:glslang-ext::glslc>"
  OUR_GLSLANG="$<TARGET_FILE:glslang-ext::glslangValidator>"
  UPSTREAM_GLSLC="${GLSLANG_EXT_UPSTREAM_GLSLC}"
  UPSTREAM_GLSLANG="${GLSLANG_EXT_UPSTREAM_GLSLANG}")
add_dependencies(benchmark empty-program measure-process glslang-ext-command-glslc glslang-ext-command-glslangValidator)

if(GLSLANG_EXT_TESTS)
  # These check what the program reports, never how long anything takes.
  add_test(NAME benchmark.MeasuresBothCommands COMMAND benchmark benchmarks/example_jobs.txt
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(benchmark.MeasuresBothCommands PROPERTIES
                       PASS_REGULAR_EXPRESSION "Cold, 3 of 3 jobs.*First, 3 of 3 jobs.*Warm, 3 of 3 jobs.*Threads, 3 of 3 jobs")

  file(CONFIGURE OUTPUT failing_job.txt CONTENT "-V --target-env vulkan1.3 -Dmain=other examples/gemm.comp\n")
  add_test(NAME benchmark.ReportsAFailingJob COMMAND benchmark "${CMAKE_CURRENT_BINARY_DIR}/failing_job.txt"
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(benchmark.ReportsAFailingJob PROPERTIES
                       PASS_REGULAR_EXPRESSION "line 1 fails.*Cold, 0 of 1 jobs.*First, 0 of 1 jobs.*Warm, 0 of 1 jobs")
endif()
