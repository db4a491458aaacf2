// Fills the current folder with a corpus for each fuzzer.

#include "gtests/fuzz/seeds.h"
#include "gtests/support/files.h"

int main() {  // NOLINT(bugprone-exception-escape)
  using namespace glslx::test;
  for (const auto& [folder, seeds] : {std::pair("preprocessor", source_seeds()),
                                      {"compile", source_seeds()},
                                      {"link", link_seeds()},
                                      {"emulate", emulation_seeds()},
                                      {"replacement", replacement_seeds()},
                                      {"module", module_seeds()},
                                      {"npy", npy_seeds()}}) {
    for (const auto& [name, bytes] : seeds) write_file(std::filesystem::path(folder) / name, bytes);
  }
}
