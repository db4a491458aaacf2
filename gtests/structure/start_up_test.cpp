#include <gmock/gmock.h>

#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/process.h"

namespace glslx::test {
namespace {

/// The objects in an archive or program that hold code to run before `main`.
std::vector<std::string> objects_with_constructors(const std::string& file) {
  const ProcessResult listing = run_process({kObjdump, "--section-headers", file}, {.environment = {{"LC_ALL", "C"}}});
  EXPECT_THAT(listing.out, testing::HasSubstr(".text")) << listing.err;

  const Pattern object_line(R"(^(.+):\s+file format)");
  // A sanitizer's own constructors have a priority after the name.
  const Pattern constructor_section(R"( \.(init_array|ctors) )");
  std::vector<std::string> objects;
  std::string object;
  for (const std::string& line : split_lines(listing.out)) {
    object = object_line.capture(line).value_or(object);
    if (constructor_section.found_in(line)) objects.push_back(object);
  }
  return objects;
}

TEST(StartUp, LibraryHasNoStaticConstructors) {
  // GoogleTest registers tests from static constructors, so this program shows that the search finds them.
  ASSERT_THAT(objects_with_constructors(std::filesystem::read_symlink("/proc/self/exe")), testing::SizeIs(1));
  EXPECT_THAT(objects_with_constructors(kLibrary), testing::IsEmpty());
}

}  // namespace
}  // namespace glslx::test
