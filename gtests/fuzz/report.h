#pragma once

#include <set>
#include <string>
#include <string_view>

namespace glslx::test {

/// What a fuzzer's target found out about one input.
struct Report {
  /// Keeps the first fault, and returns `holds`.
  bool expect(bool holds, std::string_view otherwise) {
    if (!holds && fault.empty()) fault = otherwise;
    return holds;
  }
  /// For a check that gives its complaint, or nothing.
  bool expect_none(std::string_view complaint) { return expect(complaint.empty(), complaint); }

  /// The promise that the library broke; empty if it kept them all.
  std::string fault;
  /// The subjects whose results were checked. The replay test requires that the seeds reach each one.
  std::set<std::string> reached;
};

}  // namespace glslx::test
