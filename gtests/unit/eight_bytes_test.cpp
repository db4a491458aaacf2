#include "glslang-ext/base/eight_bytes.h"

#include <gtest/gtest.h>

#include <string>

#include "glslang-ext/base/names.h"
#include "glslang-ext/lex/characters.h"

namespace glslx {
namespace {

TEST(EightBytes, CountsAsALoopDoesForEachByteInEachPlace) {
  for (size_t place = 0; place < EightBytes::kSize; ++place) {
    for (int code = 0; code < 256; ++code) {
      const auto byte = static_cast<char>(code);
      std::string word = "aZ09_zA_";
      std::string spaces(EightBytes::kSize, ' ');
      word[place] = spaces[place] = byte;
      EXPECT_EQ(EightBytes::at(word.data()).leading_word_characters(), is_word_character(byte) ? 8 : place) << code;
      EXPECT_EQ(EightBytes::at(spaces.data()).leading(' '), byte == ' ' ? 8 : place) << code;
    }
  }
}

TEST(EightBytes, GiveTheSameNameAsTheSpelling) {
  const std::string text = "abcdefgh";
  Names names;
  for (size_t size = 1; size < EightBytes::kSize; ++size) {
    const std::string spelling = text.substr(0, size);
    const NameId first = names.intern_short(spelling, EightBytes::at(text.data()).first(size));
    EXPECT_EQ(names[first], spelling);
    EXPECT_EQ(names.intern(spelling), first);
  }
}

}  // namespace
}  // namespace glslx
