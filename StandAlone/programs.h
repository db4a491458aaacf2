#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Finding the other programs that the commands run.
namespace glslx::command {

/// The entries of a list such as PATH, without empty ones.
std::vector<std::string> split_list(std::string_view list);

/// The first program with one of the names, in the first of the folders that has one. Empty if there is none.
/// The files at the `excluded` paths are passed over, by whatever path they are found.
std::string find_program(std::span<const std::string_view> names, std::span<const std::string> folders,
                         std::span<const std::string> excluded = {});

}  // namespace glslx::command
