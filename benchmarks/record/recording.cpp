#include "benchmarks/record/recording.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <functional>
#include <system_error>

#include "StandAlone/job_list.h"
#include "gtests/support/files.h"

namespace glslx::benchmark {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLeftOut = "# left out, because ";

std::string replace_all(std::string text, std::string_view old, std::string_view by) {
  for (size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + by.size()))
    text.replace(at, old.size(), by);
  return text;
}

/// As it stands between single quotes.
std::string escaped(std::string text) { return replace_all(std::move(text), "'", R"('\'')"); }

/// Each path is taken from `root`.
std::string line_of(const std::vector<Word>& words, const std::string& root) {
  std::string line;
  for (const Word& word : words)
    line += (line.empty() ? "'" : " '") + escaped(word.path.empty() ? word.text : word.text + root + word.path) + "'";
  return line;
}

/// Jobs that read the same files share their copies.
std::string name_for_copies(const RecordedJob& job) {
  std::string all;
  for (const auto& [path, text] : job.files) all.append(path).append(1, '\0').append(text).append(1, '\0');
  return std::to_string(std::hash<std::string>()(all));
}

/// A path can do so through a link to a deeper folder, or because the root is its own parent.
bool climbs_past_root(const fs::path& path) { return *path.relative_path().lexically_normal().begin() == ".."; }

bool originals_have_lasted(const fs::path& root) {
  for (const fs::directory_entry& copy : fs::recursive_directory_iterator(root)) {
    const fs::path original = "/" / copy.path().lexically_relative(root);
    // A path with ".." in it needs its folders too.
    const bool has_lasted = copy.is_directory()
                                ? fs::is_directory(original)
                                : fs::is_regular_file(original) && test::read_file(original) == test::read_file(copy);
    if (!has_lasted) return false;
  }
  return true;
}

}  // namespace

Recording::Recording(const fs::path& list)
    : list_(fs::weakly_canonical(fs::absolute(list))),
      copies_(list_.string() + ".sources"),
      descriptor_(open(list_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666)) {
  if (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) == 0) return;
  const int error = errno;
  if (descriptor_ >= 0) close(descriptor_);
  throw std::system_error(error, std::generic_category(), "cannot write " + list_.string());
}

Recording::~Recording() { close(descriptor_); }

void Recording::append(const std::string& line) const {
  const std::string text = line + "\n";
  if (write(descriptor_, text.data(), text.size()) != std::ssize(text))
    throw std::system_error(errno, std::generic_category(), "cannot write " + list_.string());
}

void Recording::add(const RecordedJob& job) {
  const std::string root = copies_ / name_for_copies(job);
  const std::string line = line_of(job.words, root);
  if (line.find_first_of("\r\n") != std::string::npos) return leave_out(job.words, "an argument has a line break");
  if (std::ranges::any_of(job.files, [](const auto& file) { return climbs_past_root(file.first); }))
    return leave_out(job.words, "a path has more '..' than folders");
  for (const auto& [path, text] : job.files) {
    const fs::path copy = root + path;
    if (!fs::exists(copy) || fs::file_size(copy) != text.size()) test::write_file(copy, text);
  }
  append(line);
}

void Recording::leave_out(const std::vector<Word>& words, const std::string& reason) {
  append(replace_all(replace_all(std::string(kLeftOut) + reason + ": " + line_of(words, ""), "\n", " "), "\r", " "));
}

void Recording::settle() {
  std::string text = test::read_file(list_);
  // A list that was written by hand may lack this, and the next job must not continue its last line.
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  std::vector<fs::path> needless;
  for (const fs::path& root : fs::exists(copies_) ? fs::directory_iterator(copies_) : fs::directory_iterator()) {
    const std::string start = escaped(root.string() + "/");
    if (text.find(start) == std::string::npos || !originals_have_lasted(root)) continue;
    text = replace_all(std::move(text), start, "/");
    needless.push_back(root);
  }
  test::write_file(list_, text);
  for (const fs::path& root : needless) fs::remove_all(root);
  if (fs::exists(copies_) && fs::is_empty(copies_)) fs::remove(copies_);
}

Recording::Counts Recording::count() const {
  const std::string text = test::read_file(list_);
  const auto is_left_out = [](const std::string& line) { return line.starts_with(kLeftOut); };
  return {command::split_job_list(text).size(),
          static_cast<size_t>(std::ranges::count_if(test::split_lines(text), is_left_out))};
}

}  // namespace glslx::benchmark
