#include "StandAlone/files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <list>
#include <memory>

#include "StandAlone/command.h"
#include "StandAlone/temporary_file.h"
#include "StandAlone/text.h"
#include "api/printable.h"
#include "glslang-ext/base/limits.h"

namespace glslx::command {
namespace {

constexpr size_t kFirstReadOfStream = size_t{16} << 10;
constexpr mode_t kNewFileMode = 0666;

FileIdentity identity_of(const struct stat& status) { return {status.st_dev, status.st_ino}; }

/// One call for a large file's pages costs less than a fault for each. It is only a hint, and so may fail.
void map_pages([[maybe_unused]] std::string& text) {
#ifdef MADV_POPULATE_WRITE
  constexpr size_t kPageBytes = 4096;
  void* first = text.data();
  size_t size = text.capacity();
  if (std::align(kPageBytes, 2 * kPageBytes, first, size) != nullptr) madvise(first, size, MADV_POPULATE_WRITE);
#endif
}

/// `known_size` saves the read that would only find the end of the file.
int read_all(int descriptor, size_t known_size, std::string& text) {
  if (known_size > limits::kFileBytes) return EFBIG;
  text.reserve(known_size);
  map_pages(text);
  text.resize(known_size > 0 ? known_size : kFirstReadOfStream);
  size_t filled = 0;
  while (known_size == 0 || filled < known_size) {
    if (filled > limits::kFileBytes) return EFBIG;
    if (filled == text.size()) text.resize(std::min<size_t>(2 * filled, limits::kFileBytes + 1));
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

/// The open descriptor that a path such as /dev/fd/3 stands for, or -1.
int named_descriptor(std::string_view path) {
  int descriptor = path == "/dev/stdin" ? STDIN_FILENO : -1;
  if (is_one_of(folder_of(path), "/dev/fd/ /proc/self/fd/")) {
    std::from_chars(file_name_of(path).begin(), path.end(), descriptor);
  }
  return descriptor;
}

/// One output on its way to its path.
class PendingFile {
 public:
  explicit PendingFile(const OutputFile& file) : file_(&file), target_(file.path) {}

  const std::string& path() const { return file_->path; }

  bool is_among(std::span<const FileIdentity> sources) const {
    return identity_ && std::ranges::find(sources, *identity_) != sources.end();
  }

  bool collides_with(const PendingFile& other) const {
    return is_replaceable_ && other.is_replaceable_ && file_name_of(target_) == file_name_of(other.target_) &&
           identify(std::string(folder_of(target_)) + ".") == identify(std::string(folder_of(other.target_)) + ".");
  }

  /// Follows symbolic links, and looks at what is at their end.
  int inspect() {
    constexpr int kMostLinks = 40;
    struct stat status {};
    for (int links = 0; links < kMostLinks; ++links) {
      descriptor_ = path() == kStandardStream ? STDOUT_FILENO : named_descriptor(target_);
      if (descriptor_ >= 0) return 0;
      if (lstat(target_.c_str(), &status) != 0) {
        is_replaceable_ = true;
        return errno == ENOENT ? 0 : errno;
      }
      // The links in /proc need not name a path.
      if (S_ISLNK(status.st_mode) && !target_.starts_with("/proc/")) {
        if (const int error = follow_link(); error != 0) return error;
        continue;
      }
      is_replaceable_ = S_ISREG(status.st_mode);
      if (is_replaceable_) {
        mode_ = status.st_mode & kNewFileMode;
        identity_ = identity_of(status);
      }
      return 0;
    }
    return ELOOP;
  }

  int write_temporary() {
    if (!is_replaceable_) return 0;
    // The name is beside the output, as renaming cannot cross file systems.
    const int descriptor = temporary_.create(folder_of(target_), mode_);
    return descriptor < 0 ? errno : write_and_close(descriptor, file_->contents);
  }

  int write_through() {
    if (is_replaceable_) return 0;
    if (descriptor_ >= 0) {
      return write_all(descriptor_,
                       isatty(descriptor_) == 1 ? glslang_ext::printable_lines(file_->contents) : file_->contents);
    }
    const int descriptor = open(target_.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC);
    return descriptor < 0 ? errno : write_and_close(descriptor, file_->contents);
  }

  int replace() { return is_replaceable_ ? temporary_.rename(target_) : 0; }

 private:
  int follow_link() {
    std::array<char, PATH_MAX> text{};
    const ssize_t size = readlink(target_.c_str(), text.data(), text.size());
    if (size < 0) return errno;
    target_ = std::string(text[0] == '/' ? "" : folder_of(target_)).append(text.data(), static_cast<size_t>(size));
    return 0;
  }

  const OutputFile* file_;
  std::string target_;
  std::optional<FileIdentity> identity_;
  int descriptor_ = -1;
  TemporaryFile temporary_;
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
  const int descriptor = stream.path == kStandardStream ? STDIN_FILENO : named_descriptor(stream.path);
  if (descriptor < 0) return ESPIPE;
  const int copy = memfd_create("shader", MFD_CLOEXEC);
  if (copy < 0) return errno;
  if (const int error = write_all(copy, stream.text); error != 0) return error;
  return lseek(copy, 0, SEEK_SET) == 0 && dup2(copy, descriptor) >= 0 ? 0 : errno;
}

int print(Stream stream, std::string_view text) { return write_all(static_cast<int>(stream), text); }

void print_message(std::string_view text) { print(Stream::Error, glslang_ext::printable_lines(text)); }

bool wants_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  if (no_colour != nullptr && *no_colour != '\0') return false;
  return terminal != nullptr && std::string_view(terminal) != "dumb" && isatty(STDERR_FILENO) == 1;
}

std::optional<std::string> write_files(std::span<const OutputFile> files, std::span<const FileIdentity> sources) {
  std::list<PendingFile> pending(files.begin(), files.end());
  for (auto file = pending.begin(); file != pending.end(); ++file) {
    if (const int error = file->inspect(); error != 0) return cannot_write(*file, std::strerror(error));
    if (file->is_among(sources)) return cannot_write(*file, "it is also an input");
    if (std::any_of(pending.begin(), file, [&](const PendingFile& earlier) { return file->collides_with(earlier); })) {
      return cannot_write(*file, "two outputs have this path");
    }
  }
  // The steps that can be undone come first.
  for (const auto step : {&PendingFile::write_temporary, &PendingFile::write_through, &PendingFile::replace}) {
    for (PendingFile& file : pending) {
      if (const int error = (file.*step)(); error != 0) return cannot_write(file, std::strerror(error));
    }
  }
  return std::nullopt;
}

}  // namespace glslx::command
