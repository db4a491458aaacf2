cmake_minimum_required(VERSION 3.25)
project(engine LANGUAGES CXX)

set(ENGINE_COMPILER_URL "" CACHE STRING "A git URL of glslang-ext. If it is empty, an installed package is used")
set(ENGINE_COMPILER_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(ENGINE_COMPILER_URL)
  include(FetchContent)
  FetchContent_Declare(glslang-ext GIT_REPOSITORY "${ENGINE_COMPILER_URL}" GIT_TAG "${ENGINE_COMPILER_TAG}")
  FetchContent_MakeAvailable(glslang-ext)
else()
  find_package(glslang-ext REQUIRED)
endif()
find_package(Threads REQUIRED)
find_package(Vulkan REQUIRED)

add_subdirectory(runner)
add_executable(engine engine.cpp)
target_link_libraries(engine PRIVATE glslang-ext::glslang-ext Threads::Threads vulkan-runner)
