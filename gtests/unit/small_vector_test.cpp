#include "glslang-ext/base/small_vector.h"

#include <gtest/gtest.h>

#include <numeric>
#include <utility>
#include <vector>

namespace glslx {
namespace {

TEST(SmallVector, AppendsAndMovesListsInsideAndBeyondItsBuffer) {
  for (size_t count = 0; count < 20; ++count) {
    std::vector<int> expected(count + 1);
    std::iota(expected.begin(), expected.end(), 1);
    SmallVector<int, 4> first{1};
    first.append(std::span<const int>(expected).subspan(1));

    SmallVector<int, 4> second(std::move(first));
    auto third = SmallVector<int, 4>::filled(9, 7);
    third = std::move(second);
    third.push_back(0);
    expected.push_back(0);
    EXPECT_EQ(std::vector<int>(third.begin(), third.end()), expected);
  }
}

}  // namespace
}  // namespace glslx
