#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace glslx::test {

/// What a page says that the two compilers make of a shader.
struct StatedVerdicts {
  std::string ours;
  std::string upstream;
  std::string stage = "comp";
  std::string arguments;
};

/// A fenced block, and what the comment before it asks for. docs/testing.md lists those comments.
struct FencedBlock {
  enum class Check : uint8_t { None, Succeeds, Fails, Output, Verdicts };

  size_t line = 0;  ///< Of the opening fence, from 1.
  std::string language;
  std::string text;  ///< Without the indentation of the fence.
  Check check = Check::None;
  std::string saved_as;  ///< Empty if the block is no file.
  StatedVerdicts verdicts;
};

struct PageLink {
  size_t line = 0;
  std::string target;
};

/// Each starts with "line N: ".
using PageFaults = std::vector<std::string>;

inline std::string fault_at(size_t line, const std::string& what) {
  return "line " + std::to_string(line) + ": " + what;
}

struct Page {
  std::vector<FencedBlock> blocks;
  std::vector<PageLink> links;
  std::set<std::string> anchors;  ///< Of the headings, as GitHub makes them.
  PageFaults faults;              ///< Unknown and misplaced comments, and a fence that is not closed.
};

Page read_page(std::string_view markdown);

}  // namespace glslx::test
