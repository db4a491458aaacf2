#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "glslang-ext/base/small_vector.h"
#include "glslang-ext/base/source_loc.h"

namespace glslx {

enum class Diag : uint16_t {
#define ERROR(name, text) name,
#define WARNING ERROR
#define LINT ERROR
#define NOTE ERROR
#include "glslang-ext/base/diagnostics.def"
#undef ERROR
#undef WARNING
#undef LINT
#undef NOTE
};

enum class Severity : uint8_t { Note, Lint, Warning, Error };

Severity severity_of(Diag id);
/// The name as written in the table, such as "TooManyErrors".
std::string_view name_of(Diag id);

struct Note {
  SourceRange range;  ///< Empty for advice that points at nothing.
  std::string message;
};

struct Diagnostic {
  Diag id;
  Severity severity;
  SourceRange range;
  std::string message;
  std::vector<Note> notes;
};

/// Collects the messages of one compile.
class Diagnostics {
 public:
  void report(Diag id, SourceRange range, List<std::string_view> arguments = {}) {
    report_as(severity_of(id), id, range, arguments);
  }
  void report_as(Severity severity, Diag id, SourceRange range, List<std::string_view> arguments);
  /// For the errors that upstream's `-r` lets pass. True if it was only a warning.
  bool report_or_relax(Diag id, SourceRange range, List<std::string_view> arguments = {}) {
    report_as(is_relaxed_ ? Severity::Warning : Severity::Error, id, range, arguments);
    return is_relaxed_;
  }
  void relax(bool is_relaxed) { is_relaxed_ = is_relaxed; }
  bool is_relaxed() const { return is_relaxed_; }
  /// Adds to the latest report.
  void note(Diag id, SourceRange range, List<std::string_view> arguments = {});

  /// For a fault that was known only later: puts the latest report after the first `count`.
  void move_latest(size_t count);

  /// Counts errors and unsupported things.
  uint32_t error_count() const { return error_count_; }
  bool has_errors() const { return error_count_ != 0; }
  /// True once going on is pointless: after too many errors, something unsupported, or `stop()`.
  /// Later reports are dropped.
  bool is_stopped() const { return is_stopped_; }
  void stop() { is_stopped_ = true; }
  /// For a fault after which more messages would only mislead.
  void fail(Diag id, SourceRange range, List<std::string_view> arguments = {}) {
    report(id, range, arguments);
    stop();
  }

  const std::vector<Diagnostic>& all() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
  uint32_t error_count_ = 0;
  uint32_t warning_count_ = 0;
  uint32_t lint_count_ = 0;
  bool is_stopped_ = false;
  bool is_relaxed_ = false;
  bool dropped_latest_ = false;
};

}  // namespace glslx
