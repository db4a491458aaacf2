#include "StandAlone/arguments.h"
#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using command::Option;
using command::OptionTable;
using command::Takes;

/// Calls `check(row, name)` for each spelling of each row.
template <class Check>
void for_each_name(const OptionTable& table, Check check) {
  for (const std::span<const Option> rows : {table.rows, table.shared_rows}) {
    for (const Option& row : rows) {
      for (std::string_view names = row.names; !names.empty();) check(row, std::string(command::take_word(names)));
    }
  }
}

TEST(OptionTables, NoRowHidesAnother) {
  for (const OptionTable& table : {command::glslang_options(), command::glslc_options()}) {
    for_each_name(table, [&](const Option& row, std::string word) {
      if (row.takes == Takes::Joined) word += "value";
      char* words[] = {word.data()};
      EXPECT_EQ(command::match_options(table, words).at(0).option, &row) << word;
    });
  }
}

using Help = CommandTest;

TEST_F(Help, ShowsTheFormOfEachValueAndLeavesOutUpstreamsOptions) {
  EXPECT_THAT(glslc("--help").out,
              testing::AllOf(testing::ContainsRegex("\nSource\n.*\n  -DNAME.=VALUE. +Define a macro\n  -I FOLDER "),
                             testing::HasSubstr("\n  -M, -MM "), testing::HasSubstr("\n  --no-fallback "),
                             testing::Not(testing::HasSubstr("-fhlsl-16bit-types"))));
}

TEST_F(Help, NamesEveryStage) {
  std::string endings = "\n ";
  std::string names = "\n ";
#define STAGE(enumerator, name, glslc_name, file_ending, ...) \
  endings += " ." file_ending;                                \
  names += " " glslc_name;
#include "glslang-ext/base/stages.def"
#undef STAGE
  EXPECT_THAT(glslang("--help").out, testing::HasSubstr(endings + "\n"));
  EXPECT_THAT(glslc("--help").out, testing::HasSubstr(names + "\n"));
}

}  // namespace
}  // namespace glslx::test
