#pragma once

#include <string>
#include <vector>

namespace glslx::test {

/// One line of what a client prints.
struct Observation {
  std::string scenario;
  std::string kind;
  std::string value;
};

using Transcript = std::vector<Observation>;

/// Runs a client with the libraries of one folder. It must succeed. An .exe runs under $WINE.
Transcript run_client(const std::string& client, const std::string& libraries, const std::string& mode = "");

/// Each difference has its scenario and kind, and a value that describes it.
Transcript compare(const Transcript& ours, const Transcript& upstream);

std::string as_text(const Transcript& transcript);

/// The values of one kind in a scenario, joined.
std::string values_of(const Transcript& transcript, const std::string& scenario, const std::string& kind);

}  // namespace glslx::test
