cmake_minimum_required(VERSION 3.25)
project(c-example LANGUAGES C)

find_package(glslang-ext REQUIRED)
add_executable(c-example example.c)
target_link_libraries(c-example PRIVATE glslang-ext::glslang-ext)
