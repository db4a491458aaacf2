#include "gtests/support/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <cstdint>
#include <stdexcept>

namespace glslx::test {
namespace {

PCRE2_SPTR units(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

[[noreturn]] void fail(const std::string& context, int error) {
  std::array<PCRE2_UCHAR, 256> message{};
  pcre2_get_error_message(error, message.data(), message.size());
  throw std::runtime_error(context + ": " + reinterpret_cast<const char*>(message.data()));
}

}  // namespace

Pattern::Pattern(const std::string& expression) {
  int error = 0;
  PCRE2_SIZE offset = 0;
  code_.reset(pcre2_compile(units(expression), expression.size(), PCRE2_MULTILINE, &error, &offset, nullptr),
              pcre2_code_free);
  if (!code_) fail("/" + expression + "/", error);
}

std::vector<std::string> Pattern::first_captures(std::string_view text, size_t most) const {
  const std::shared_ptr<pcre2_match_data> match(pcre2_match_data_create_from_pattern(code_.get(), nullptr),
                                                pcre2_match_data_free);
  std::vector<std::string> found;
  for (size_t start = 0; start <= text.size() && found.size() < most;) {
    const int groups = pcre2_match(code_.get(), units(text), text.size(), start, 0, match.get(), nullptr);
    if (groups == PCRE2_ERROR_NOMATCH) break;
    if (groups < 0) fail("cannot match", groups);

    const PCRE2_SIZE* range = pcre2_get_ovector_pointer(match.get());
    start = range[0] + 1;
    if (groups > 1 && range[2] != PCRE2_UNSET) range += 2;
    found.emplace_back(text.substr(range[0], range[1] - range[0]));
  }
  return found;
}

std::optional<std::string> Pattern::capture(std::string_view text) const {
  const std::vector<std::string> found = first_captures(text, 1);
  if (found.empty()) return std::nullopt;
  return found[0];
}

std::vector<std::string> Pattern::captures(std::string_view text) const { return first_captures(text, SIZE_MAX); }

std::string Pattern::erase_from(std::string_view text) const {
  std::string rest(text.size() + 1, '\0');
  PCRE2_SIZE size = rest.size();
  const int count = pcre2_substitute(code_.get(), units(text), text.size(), 0, PCRE2_SUBSTITUTE_GLOBAL, nullptr,
                                     nullptr, units(""), 0, reinterpret_cast<PCRE2_UCHAR*>(rest.data()), &size);
  if (count < 0) fail("cannot substitute", count);
  rest.resize(size);
  return rest;
}

}  // namespace glslx::test
