#pragma once

#include <string>
#include <string_view>

namespace glslx::command {

/// A file that is removed unless it gets its final name, also when a signal ends the process. Only one thread at a time
/// may use these.
class TemporaryFile {
 public:
  TemporaryFile() = default;
  ~TemporaryFile();
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;

  /// Makes the file in `folder`, which is empty or ends with a slash. Gives a descriptor for writing, or -1 and
  /// `errno`.
  int create(std::string_view folder, unsigned mode);
  /// Returns 0 or an `errno` value.
  int rename(const std::string& path);

 private:
  class Uninterrupted;
  static void on_signal(int signal);
  [[noreturn]] static void remove_all_and_die(int signal);
  void forget();

  std::string path_;  ///< Empty unless the file exists.
  TemporaryFile* next_ = nullptr;
};

}  // namespace glslx::command
