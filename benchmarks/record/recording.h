#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace glslx::benchmark {

/// Holds the path of the job list while a build is recorded.
constexpr const char* kJobListVariable = "GLSLANG_EXT_RECORD";

/// One word of a job: an option, a path, or an option with a path joined to it.
struct Word {
  std::string text;
  std::string path = {};  ///< Absolute.
};

struct RecordedJob {
  std::vector<Word> words;
  /// The text of each file that the job read, by its absolute path.
  std::map<std::string, std::string> files;
};

/// A job list that is being written. It locks the list, so that processes take turns. Failures are thrown.
///
/// A build may delete or rewrite a source that it has compiled. So a job first names copies of its files, in a folder
/// beside the list, and `settle` goes back to the originals where they have lasted.
class Recording {
 public:
  explicit Recording(const std::filesystem::path& list);
  ~Recording();
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;

  void add(const RecordedJob& job);

  /// Adds a comment, for a compile that cannot be a job.
  void leave_out(const std::vector<Word>& words, const std::string& reason);

  void settle();

  struct Counts {
    size_t jobs = 0;
    size_t left_out = 0;
  };
  Counts count() const;

  /// It exists only while a job needs it.
  const std::filesystem::path& folder_of_copies() const { return copies_; }

 private:
  void append(const std::string& line) const;

  std::filesystem::path list_;
  std::filesystem::path copies_;
  int descriptor_;
};

}  // namespace glslx::benchmark
