#include "replacement/glslang/unit_source.h"

#include <algorithm>

#include "replacement/common/messages.h"

namespace glslang_ext::replacement {

void UnitSource::take(const char* const* strings, const int* lengths, const char* const* names, int count) {
  strings_.clear();
  for (int index = 0; strings != nullptr && index < count; ++index) {
    const bool has_length = lengths != nullptr && lengths[index] >= 0;
    const bool is_named = names != nullptr && names[index] != nullptr;
    const std::string_view text =
        has_length ? text_of(strings[index], static_cast<size_t>(lengths[index])) : text_of(strings[index]);
    strings_.push_back({is_named ? names[index] : std::to_string(index), std::string(text), is_named});
  }
}

std::vector<Source> UnitSource::sources() const {
  std::vector<Source> sources;
  sources.reserve(strings_.size());
  for (const String& each : strings_) sources.push_back({each.name, each.text});
  return sources;
}

bool UnitSource::is_unnamed(std::string_view name) const {
  return std::ranges::any_of(strings_, [&](const String& each) { return !each.is_named && each.name == name; });
}

bool UnitSource::holds(std::string_view text) const {
  return std::ranges::any_of(strings_, [&](const String& each) { return each.text == text; });
}

std::optional<IncludedFile> UnitSource::include(const IncludeRequest& request, const IncludeCallback& ask) {
  if (ask) {
    std::optional<IncludedFile> file = ask(request);
    if (file) answers_.push_back({std::string(request.path), std::string(request.includer), request.is_system, *file});
    next_answer_ = 0;
    return file;
  }
  // Each reading makes the same requests, and so ends where the next one starts.
  for (size_t tried = 0; tried < answers_.size(); ++tried) {
    const Answer& answer = answers_[next_answer_];
    next_answer_ = (next_answer_ + 1) % answers_.size();
    if (answer.path == request.path && answer.includer == request.includer && answer.is_system == request.is_system)
      return answer.file;
  }
  return std::nullopt;
}

}  // namespace glslang_ext::replacement
