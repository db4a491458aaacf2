#include "glslang-ext/base/diagnostic.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <iterator>
#include <numeric>

#include "glslang-ext/base/limits.h"

namespace glslx {
namespace {

constexpr Severity kSeverities[] = {
#define ERROR(name, text) Severity::Error,
#define WARNING(name, text) Severity::Warning,
#define LINT(name, text) Severity::Lint,
#define NOTE(name, text) Severity::Note,
#include "glslang-ext/base/diagnostics.def"
#undef ERROR
#undef WARNING
#undef LINT
#undef NOTE
};

// Each row's name and text, end to end. A table of pointers would have to be relocated at every start.
constexpr char kStrings[] =
#define ERROR(name, text) #name "\0" text "\0"
#define WARNING ERROR
#define LINT ERROR
#define NOTE ERROR
#include "glslang-ext/base/diagnostics.def"
#undef ERROR
#undef WARNING
#undef LINT
#undef NOTE
    ;

constexpr auto kStringStarts = [] {
  // Searching the text for the ends would take more steps than some compilers allow.
  std::array<uint32_t, 2 * std::size(kSeverities)> starts{
#define ERROR(name, text) sizeof(#name), sizeof(text),
#define WARNING ERROR
#define LINT ERROR
#define NOTE ERROR
#include "glslang-ext/base/diagnostics.def"
#undef ERROR
#undef WARNING
#undef LINT
#undef NOTE
  };
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
  return starts;
}();

std::string format(Diag id, List<std::string_view> arguments) {
  const std::string_view text = &kStrings[kStringStarts[2 * static_cast<size_t>(id) + 1]];
  std::string message;
  for (size_t at = 0; at < text.size(); ++at) {
    const bool is_placeholder =
        text[at] == '{' && at + 2 < text.size() && text[at + 1] >= '0' && text[at + 1] <= '9' && text[at + 2] == '}';
    if (!is_placeholder) {
      message += text[at];
      continue;
    }
    const auto index = static_cast<size_t>(text[at + 1] - '0');
    assert(index < arguments.size());
    if (index < arguments.size()) message += arguments[index];
    at += 2;
  }
  return message;
}

}  // namespace

Severity severity_of(Diag id) { return kSeverities[static_cast<size_t>(id)]; }

std::string_view name_of(Diag id) { return &kStrings[kStringStarts[2 * static_cast<size_t>(id)]]; }

void Diagnostics::report_as(Severity severity, Diag id, SourceRange range, List<std::string_view> arguments) {
  dropped_latest_ = true;
  if (is_stopped_) return;

  assert(severity != Severity::Note);
  if (severity == Severity::Error && error_count_ == limits::kErrors) {
    diagnostics_.push_back(
        {Diag::TooManyErrors, Severity::Error, {}, format(Diag::TooManyErrors, {std::to_string(error_count_)}), {}});
    is_stopped_ = true;
    return;
  }
  // Counted apart, so that lints that nobody asked for cannot crowd out warnings.
  if (severity == Severity::Lint && ++lint_count_ > limits::kWarnings) return;
  if (severity == Severity::Warning && ++warning_count_ > limits::kWarnings) return;

  diagnostics_.push_back({id, severity, range, format(id, arguments), {}});
  dropped_latest_ = false;
  if (severity == Severity::Error) ++error_count_;
}

void Diagnostics::move_latest(size_t count) {
  if (dropped_latest_ || count >= diagnostics_.size()) return;
  std::rotate(diagnostics_.begin() + static_cast<ptrdiff_t>(count), diagnostics_.end() - 1, diagnostics_.end());
}

void Diagnostics::note(Diag id, SourceRange range, List<std::string_view> arguments) {
  if (dropped_latest_ || diagnostics_.empty()) return;
  diagnostics_.back().notes.push_back({range, format(id, arguments)});
}

}  // namespace glslx
