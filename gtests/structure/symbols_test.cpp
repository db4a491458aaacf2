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

TEST(Library, HasNoStaticConstructors) {
  // GoogleTest registers tests from static constructors, so this program shows that the search finds them.
  ASSERT_THAT(objects_with_constructors(std::filesystem::read_symlink("/proc/self/exe")), testing::SizeIs(1));
  EXPECT_THAT(objects_with_constructors(kLibrary), testing::IsEmpty());
}

/// The names in an archive's or program's symbol table that are in a section.
std::vector<std::string> symbols_in(const std::string& file, const std::string& section) {
  const Pattern symbol(R"(^[0-9a-f]+ .{7} )" + section + R"(\s+[0-9a-f]+\s+(?:\.hidden )?(\S+))");
  std::vector<std::string> names;
  for (const std::string& line : split_lines(run_process({kObjdump, "--syms", file}).out)) {
    if (const auto name = symbol.capture(line)) names.push_back(*name);
  }
  return names;
}

TEST(Library, HasNoVariables) {
  if (!kSanitizers.empty()) GTEST_SKIP() << "sanitizers add variables";
  const std::string writable = R"(\.t?(?:bss|data)(?!\.rel\.ro|\S*DW\.ref)\S*)";
  ASSERT_THAT(symbols_in(std::filesystem::read_symlink("/proc/self/exe"), writable), testing::Not(testing::IsEmpty()));
  EXPECT_THAT(symbols_in(kLibrary, writable), testing::IsEmpty());
}

TEST(Library, CallsNothingThatReadsALocaleOrAFile) {
  const std::vector<std::string> imports = symbols_in(kLibrary, R"(\*UND\*)");
  ASSERT_THAT(imports, testing::Contains(testing::EndsWith("memcpy")));
  const Pattern forbidden(
      "locale|ctype|ios_base|filesystem|printf|scanf|^(__isoc\\d+_)?(strto|ato[fil])|"
      "^(is(al|digit|space|upper|lower|print)|to(upper|lower)|strcoll|strerror|f?open|getenv|getcwd|time$|rand)");
  for (const std::string& name : imports) EXPECT_FALSE(forbidden.found_in(name)) << name;
}

}  // namespace
}  // namespace glslx::test
