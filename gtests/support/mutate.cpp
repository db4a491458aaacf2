#include "gtests/support/mutate.h"

#include <algorithm>
#include <cctype>

namespace glslx::test {
namespace {

constexpr std::string_view kOperatorSigns = "-+*/%&|^<>=!~";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Near enough to the real tokens: a run of operator signs counts as one.
std::vector<std::string_view> rough_tokens(std::string_view text) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    const auto is_in_word = [&](char c) {
      return std::isalnum(static_cast<unsigned char>(c)) || c == '_' || (c == '.' && is_digit(text[0]));
    };
    size_t size = std::ranges::find_if_not(text, is_in_word) - text.begin();
    if (size == 0) size = text.starts_with("//") ? text.find('\n') : text.find_first_not_of(kOperatorSigns);
    const std::string_view token = text.substr(0, std::max<size_t>(size, 1));
    if (!token.starts_with("//") && !std::isspace(static_cast<unsigned char>(token[0]))) tokens.push_back(token);
    text.remove_prefix(token.size());
  }
  return tokens;
}

bool is_type_name(std::string_view token) {
  return token == "bool" || token == "int" || token == "uint" || token == "float" || token.ends_with("_t") ||
         token.substr(0, token.size() - 1).ends_with("vec");
}

std::string replacement_for(std::string_view old, const std::vector<std::string_view>& tokens, Random& random) {
  if (is_type_name(old)) {
    return random.word({"bool", "int", "uint", "float", "double", "float16_t", "int8_t", "uint16_t", "int64_t", "vec2",
                        "ivec3", "uvec4", "bvec2", "mat2", "void"});
  }
  if (kOperatorSigns.find(old[0]) != std::string_view::npos) {
    return random.word({"+", "-", "*", "/", "%", "<<", "&", "<", "==", "&&", "=", "+=", "*=", "++", "!", "~", ","});
  }
  if (is_digit(old[0])) return random.word({"0", "1", "3", "-1", "2u", "1.5", "true", "64", "4294967295u"});
  // A name is best replaced by a name.
  std::string_view other = random.pick(tokens);
  for (int tries = 0; tries < 3 && !std::isalpha(static_cast<unsigned char>(other[0])); ++tries)
    other = random.pick(tokens);
  return std::string(other);
}

}  // namespace

std::string mutate_token(std::string_view shader, Random& random) {
  std::string text(shader);
  const std::vector<std::string_view> tokens = rough_tokens(shader);
  if (tokens.size() < 2) return text;
  const auto replace = [&](std::string_view token, std::string_view by) {
    text.replace(token.data() - shader.data(), token.size(), " " + std::string(by) + " ");
  };
  // Most changes to punctuation are syntax errors, which say little.
  size_t index = random.below(tokens.size() - 1);
  if (tokens[index].find_first_of("(){}[];,") == 0) index = random.below(tokens.size() - 1);

  if (random.one_in(6)) {
    replace(tokens[index + 1], tokens[index]);
    replace(tokens[index], tokens[index + 1]);
  } else {
    replace(tokens[index], random.one_in(5) ? "" : replacement_for(tokens[index], tokens, random));
  }
  return text;
}

}  // namespace glslx::test
