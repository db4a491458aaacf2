#include "StandAlone/files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "StandAlone/command.h"
#include "StandAlone/text.h"

namespace glslx::command {
namespace {

constexpr size_t kFirstReadOfStream = size_t{16} << 10;
/// Source locations are 32 bits wide. This also ends the reading of a stream that has no end.
constexpr size_t kLargestFile = size_t{1} << 30;
constexpr mode_t kNewFileMode = 0666;

FileIdentity identity_of(const struct stat& status) { return {status.st_dev, status.st_ino}; }

/// `known_size` saves the read that would only find the end of the file.
int read_all(int descriptor, size_t known_size, std::string& text) {
  if (known_size >= kLargestFile) return EFBIG;
  text.resize(known_size > 0 ? known_size : kFirstReadOfStream);
  size_t filled = 0;
  while (known_size == 0 || filled < known_size) {
    if (filled >= kLargestFile) return EFBIG;
    if (filled == text.size()) text.resize(2 * filled);
    const ssize_t count = read(descriptor, text.data() + filled, text.size() - filled);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) filled += static_cast<size_t>(count);
  }
  text.resize(filled);
  return 0;
}

FileContents read_descriptor(int descriptor) {
  FileContents contents;
  struct stat status {};
  if (fstat(descriptor, &status) != 0) {
    contents.error = errno;
    return contents;
  }
  contents.identity = identity_of(status);
  contents.is_stream = !S_ISREG(status.st_mode);
  contents.error = read_all(descriptor, S_ISREG(status.st_mode) ? status.st_size : 0, contents.text);
  return contents;
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
  }
  return 0;
}

int write_and_close(int descriptor, std::string_view bytes) {
  const int error = write_all(descriptor, bytes);
  // A network file system may report a full disk only here.
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

/// One output on its way to its path.
class PendingFile {
 public:
  explicit PendingFile(const OutputFile& file) : file_(&file) {}

  const std::string& path() const { return file_->path; }

  /// Looks at what is at the path now, and says whether it is one of `sources`.
  bool inspect(std::span<const FileIdentity> sources) {
    if (path() == kStandardStream) return false;
    struct stat status {};
    if (lstat(path().c_str(), &status) != 0) {
      is_replaceable_ = true;
      return false;
    }
    is_replaceable_ = S_ISREG(status.st_mode);
    if (is_replaceable_) mode_ = status.st_mode & kNewFileMode;
    if (S_ISLNK(status.st_mode) && stat(path().c_str(), &status) != 0) return false;
    return S_ISREG(status.st_mode) && std::find(sources.begin(), sources.end(), identity_of(status)) != sources.end();
  }

  int write_temporary() {
    if (!is_replaceable_) return 0;
    // The name is beside the output, as renaming cannot cross file systems.
    for (auto number = static_cast<unsigned>(getpid());; ++number) {
      std::string name = std::string(folder_of(path())).append(".glslang-ext-").append(std::to_string(number));
      const int descriptor = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode_);
      if (descriptor >= 0) {
        temporary_ = std::move(name);
        return write_and_close(descriptor, file_->contents);
      }
      if (errno != EEXIST) return errno;
    }
  }

  int write_through() {
    if (is_replaceable_) return 0;
    if (path() == kStandardStream) return print(Stream::Output, file_->contents);
    const int descriptor = open(path().c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode_);
    return descriptor < 0 ? errno : write_and_close(descriptor, file_->contents);
  }

  int replace() {
    if (!is_replaceable_) return 0;
    if (std::rename(temporary_.c_str(), path().c_str()) != 0) return errno;
    temporary_.clear();
    return 0;
  }

  void discard() const {
    if (!temporary_.empty()) unlink(temporary_.c_str());
  }

 private:
  const OutputFile* file_;
  std::string temporary_;
  mode_t mode_ = kNewFileMode;
  bool is_replaceable_ = false;
};

std::string cannot_write(const PendingFile& file, std::string_view reason) {
  return std::string("cannot write output file: ").append(quote(file.path())).append(": ").append(reason);
}

}  // namespace

FileContents read_file(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return {{}, {}, errno};
  FileContents contents = read_descriptor(descriptor);
  close(descriptor);
  return contents;
}

FileContents read_standard_input() { return read_descriptor(STDIN_FILENO); }

std::optional<FileIdentity> identify(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return identity_of(status);
}

int replay_stream(const UsedStream& stream) {
  constexpr std::string_view kDescriptors = "/dev/fd/";
  int descriptor = stream.path == kStandardStream || stream.path == "/dev/stdin" ? STDIN_FILENO : -1;
  if (stream.path.starts_with(kDescriptors)) {
    std::from_chars(stream.path.data() + kDescriptors.size(), stream.path.data() + stream.path.size(), descriptor);
  }
  if (descriptor < 0) return ESPIPE;
  const int copy = memfd_create("shader", MFD_CLOEXEC);
  if (copy < 0) return errno;
  if (const int error = write_all(copy, stream.text); error != 0) return error;
  return lseek(copy, 0, SEEK_SET) == 0 && dup2(copy, descriptor) >= 0 ? 0 : errno;
}

int print(Stream stream, std::string_view text) { return write_all(static_cast<int>(stream), text); }

bool wants_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  if (no_colour != nullptr && *no_colour != '\0') return false;
  return terminal != nullptr && std::string_view(terminal) != "dumb" && isatty(STDERR_FILENO) == 1;
}

std::optional<std::string> write_files(std::span<const OutputFile> files, std::span<const FileIdentity> sources) {
  std::vector<PendingFile> pending(files.begin(), files.end());
  for (PendingFile& file : pending) {
    if (file.inspect(sources)) return cannot_write(file, "it is also an input");
  }
  // The steps that can be undone come first.
  for (const auto step : {&PendingFile::write_temporary, &PendingFile::write_through, &PendingFile::replace}) {
    for (PendingFile& file : pending) {
      const int error = (file.*step)();
      if (error == 0) continue;
      for (const PendingFile& abandoned : pending) abandoned.discard();
      return cannot_write(file, std::strerror(error));
    }
  }
  return std::nullopt;
}

}  // namespace glslx::command
