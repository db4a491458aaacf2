#include <optional>

#include "StandAlone/arrays/npy.h"
#include "gtests/fuzz/targets.h"

namespace glslx::test {
namespace {

std::string check_array(std::string_view input) {
  command::Array array;
  if (const std::optional<std::string> fault = read_npy(input, array))
    return fault->empty() ? "a refusal gives no reason" : "";
  if (command::count_of(array.shape) != array.count() || array.bytes.size() % command::bytes_of(array.type) != 0)
    return "the bytes do not fit the shape";
  for (const command::Array::Field& field : array.fields) {
    if (field.offset + field.count * command::bytes_of(field.type) > array.shape.back())
      return "a field lies outside its record";
  }
  command::Array again;
  if (const std::optional<std::string> fault = read_npy(write_npy(array), again))
    return "the written file is refused: " + *fault;
  convert(array, again.type);
  return again.shape == array.shape && again.bytes == array.bytes ? "" : "writing gives another array";
}

}  // namespace

void fuzz_npy(std::string_view input, Report& report) { report.expect_none(check_array(input)); }

}  // namespace glslx::test
