#include "gtests/fuzz/input.h"

#include <algorithm>

#include "glslang-ext/base/stage.h"

namespace glslx::test {
namespace {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace

Choices::Choices(std::string_view& input) {
  if (input.starts_with(kChoicesMark)) rest_ = take_line(input).substr(kChoicesMark.size());
}

size_t Choices::below(size_t count) {
  if (rest_.empty()) return 0;
  const auto number = static_cast<unsigned char>(rest_.front() - '0');
  rest_.remove_prefix(1);
  return number % count;
}

std::string with_choices(std::string_view choices, std::string_view body) {
  return std::string(kChoicesMark).append(choices).append("\n").append(body);
}

Shaders::Shaders(std::string_view text) {
  // glslang gives this name to a string that has none.
  constexpr std::string_view kName = "0";
  for (size_t start = 0, end = 0; end != std::string_view::npos; start = end + kUnitSeparator.size()) {
    end = text.find(kUnitSeparator, start);
    const std::string_view part = text.substr(start, end - start);
    std::string_view body = part;
    const std::string_view title = take_line(body);
    if (const std::optional<Stage> stage = stage_of_ending(title)) {
      units_.push_back({static_cast<glslang_ext::Stage>(*stage), {{kName, body}}});
    } else if (title.ends_with(".inc") && !units_.empty()) {
      files_[title] = body;
    } else {
      units_.push_back({glslang_ext::Stage::Compute, {{kName, part}}});
    }
  }
}

std::optional<std::string_view> Shaders::find_file(std::string_view path) const {
  if (const auto found = files_.find(path); found != files_.end()) return found->second;
  if (path.size() % 3 == 0) return std::nullopt;
  const std::string_view first = units_[0].sources[0].text;
  return first.substr(path.size() % 3 == 1 ? 0 : first.size() / 2);
}

glslang_ext::IncludeCallback Shaders::includer() const {
  return [this](const glslang_ext::IncludeRequest& request) -> std::optional<glslang_ext::IncludedFile> {
    // The includers of the replacement libraries get a C string, and must give the same answers.
    const std::string_view path = request.path.substr(0, request.path.find('\0'));
    const std::optional<std::string_view> text = find_file(path);
    if (!text) return std::nullopt;
    return glslang_ext::IncludedFile{std::string(path), std::string(*text)};
  };
}

}  // namespace glslx::test
