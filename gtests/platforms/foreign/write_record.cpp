#include "gtests/platforms/record.h"
#include "gtests/support/files.h"

int main(int argc, char** argv) {
  if (argc != 2) return 1;
  std::string text = glslx::test::platform_name() + "\n";
  for (const std::string& line : glslx::test::record_compiles()) text += line + "\n";
  glslx::test::write_file(argv[1], text);
}
