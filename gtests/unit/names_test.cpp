#include "glslang-ext/base/names.h"

#include <gtest/gtest.h>

#include <string>

namespace glslx {
namespace {

TEST(Names, KeepsEachSpellingOnce) {
  Names names;
  const NameId empty = names.intern("");
  const NameId name = names.intern("name");
  EXPECT_EQ(names.intern(std::string("name")), name);
  EXPECT_EQ(names.intern(""), empty);
  EXPECT_EQ(names.size(), 2U);
}

TEST(Names, TellsApartSpellingsThatDifferInOneByteOrInLength) {
  Names names;
  for (size_t size = 1; size <= 40; ++size) {
    for (size_t at = 0; at <= size; ++at) {
      std::string spelling(size, 'a');
      if (at < size) spelling[at] = 'b';
      const uint32_t next = names.size();
      EXPECT_EQ(names.intern(spelling), NameId(next)) << spelling;
    }
  }
}

TEST(Names, SpellingsStayInPlaceAsTheTableGrows) {
  Names names;
  const std::string_view first = names[names.intern("first")];
  const std::string large(20'000, 'x');
  const NameId large_name = names.intern(large);
  for (int index = 0; index < 20'000; ++index) names.intern(std::to_string(index));
  EXPECT_EQ(names[names.intern("first")].data(), first.data());
  EXPECT_EQ(names[large_name], large);
  EXPECT_EQ(names[names.intern("12345")], "12345");
  EXPECT_EQ(names.size(), 20'002U);
}

}  // namespace
}  // namespace glslx
