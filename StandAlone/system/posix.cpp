#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>

#include "StandAlone/system/system.h"
#include "StandAlone/text.h"

namespace glslx::command::os {
namespace {

int descriptor_of(Handle file) { return static_cast<int>(file); }

Error error_of(ssize_t result) { return result < 0 ? errno : 0; }

Error take_descriptor(int descriptor, Handle& file) {
  file = Handle{descriptor};
  return error_of(descriptor);
}

FileIdentity identity_of(const struct stat& status) { return {static_cast<uint64_t>(status.st_dev), status.st_ino}; }

/// The open descriptor that a path such as /dev/fd/3 stands for, or -1.
int named_descriptor(std::string_view path) {
  int descriptor = path == "/dev/stdin" ? STDIN_FILENO : -1;
  if (is_one_of(folder_of(path), "/dev/fd/ /proc/self/fd/")) {
    std::from_chars(file_name_of(path).data(), path.data() + path.size(), descriptor);
  }
  return descriptor;
}

Error follow_link(std::string& path) {
  std::array<char, PATH_MAX> text{};
  const ssize_t size = readlink(path.c_str(), text.data(), text.size());
  if (size < 0) return errno;
  path = std::string(text[0] == '/' ? "" : folder_of(path)).append(text.data(), static_cast<size_t>(size));
  return 0;
}

#ifdef __GLIBC__
/// Even a small compile touches so much of the heap, and one call for its pages costs less than a fault for each. A
/// huge page would cost still less, but several milliseconds in a virtual machine whose host has taken it back.
void prefault_heap() {
#ifdef MADV_POPULATE_WRITE
  constexpr size_t kPageBytes = 4096;
  size_t size = size_t{384} << 10;
  void* const block = std::malloc(size);
  void* first = block;
  if (block != nullptr && std::align(kPageBytes, kPageBytes, first, size)) madvise(first, size, MADV_POPULATE_WRITE);
  std::free(block);
#endif
}
#endif

/// Those by which a user, a build tool, a closed pipe or a resource limit ends a process.
constexpr int kFatalSignals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGXFSZ};

constexpr int kIdle = 0;
constexpr int kChanging = -1;

/// A signal handler can reach nothing but a global.
constinit struct {
  std::atomic<int> state = kIdle;  ///< Or the signal that is ending the process.
  TemporaryFile* first = nullptr;
  bool has_handlers = false;
} temporaries;

}  // namespace

/// The list of files that a signal removes. An object puts signals off while a file and the list change together.
/// Blocking them would not do, as any thread may get one.
class TemporaryFiles {
 public:
  TemporaryFiles() {
    if (!std::exchange(temporaries.has_handlers, true)) handle_fatal_signals();
    int state = kIdle;
    if (temporaries.state.compare_exchange_strong(state, kChanging)) return;
    // Another thread is ending the process.
    for (;;) pause();
  }
  ~TemporaryFiles() {
    int state = kChanging;
    if (!temporaries.state.compare_exchange_strong(state, kIdle)) remove_all_and_die(state);
  }
  TemporaryFiles(const TemporaryFiles&) = delete;
  TemporaryFiles& operator=(const TemporaryFiles&) = delete;

  void add(TemporaryFile& file, std::string path) const {
    file.path_ = std::move(path);
    file.next_ = std::exchange(temporaries.first, &file);
  }

  void forget(TemporaryFile& file) const {
    TemporaryFile** link = &temporaries.first;
    while (*link != &file) link = &(*link)->next_;
    *link = file.next_;
    file.path_.clear();
  }

 private:
  static void handle_fatal_signals() {
    struct sigaction action {};
    action.sa_handler = [](int signal) {
      if (temporaries.state.exchange(signal) == kIdle) remove_all_and_die(signal);
    };
    action.sa_flags = SA_RESTART;
    for (const int signal : kFatalSignals) {
      // One that is ignored, as under nohup, must stay so.
      struct sigaction old {};
      if (sigaction(signal, nullptr, &old) == 0 && old.sa_handler == SIG_DFL) sigaction(signal, &action, nullptr);
    }
  }

  [[noreturn]] static void remove_all_and_die(int signal) {
    for (TemporaryFile* file = temporaries.first; file != nullptr; file = file->next_) unlink(file->path_.c_str());
    // Shells and build tools stop only if the signal itself ends the process.
    std::signal(signal, SIG_DFL);
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, signal);
    pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
    std::raise(signal);
    // The first process of a container survives that.
    _exit(128 + signal);
  }
};

TemporaryFile::~TemporaryFile() {
  if (path_.empty()) return;
  const TemporaryFiles list;
  unlink(path_.c_str());
  list.forget(*this);
}

Error TemporaryFile::write(std::string_view folder, unsigned mode, std::string_view bytes) {
  Handle file = Handle::None;
  for (auto number = static_cast<unsigned>(getpid()); file == Handle::None; ++number) {
    std::string path = std::string(folder).append(".glslang-ext-").append(std::to_string(number));
    const TemporaryFiles list;
    const Error error = take_descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), file);
    if (error != 0 && error != EEXIST) return error;
    if (error == 0) list.add(*this, std::move(path));
  }
  return write_and_close(file, bytes);
}

Error TemporaryFile::rename(const std::string& path) {
  const TemporaryFiles list;
  if (std::rename(path_.c_str(), path.c_str()) != 0) return errno;
  list.forget(*this);
  return 0;
}

std::span<char* const> start(int argc, char** argv) {
#ifdef __GLIBC__
  // By default the heap grows and shrinks several times in one compile, and its pages are faulted in again each time.
  mallopt(M_TOP_PAD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 8 << 20);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  prefault_heap();
#endif
  return {argv, static_cast<size_t>(argc)};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

void set_environment(const char* name, const std::string& value) { setenv(name, value.c_str(), 1); }

Handle handle_of(Stream stream) { return Handle{static_cast<int>(stream)}; }

bool is_terminal(Handle file) { return isatty(descriptor_of(file)) == 1; }

bool understands_escapes() {
  const char* terminal = std::getenv("TERM");
  return terminal != nullptr && std::string_view(terminal) != "dumb" && isatty(STDERR_FILENO) == 1;
}

Error open_to_read(const std::string& path, Handle& file) {
  return take_descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC), file);
}

Error open_to_write(const std::string& path, Handle& file) {
  return take_descriptor(open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC), file);
}

Error open_scratch(Handle& file) {
#if defined(__linux__) && defined(MFD_CLOEXEC) && !defined(__ANDROID__)
  // This needs no folder that can be written.
  return take_descriptor(memfd_create("glslang-ext", MFD_CLOEXEC), file);
#else
  const std::string folder = environment("TMPDIR");
  std::string path = (folder.empty() ? "/tmp" : folder) + "/glslang-ext-XXXXXX";
  if (const Error error = take_descriptor(mkstemp(path.data()), file); error != 0) return error;
  unlink(path.c_str());
  return error_of(fcntl(descriptor_of(file), F_SETFD, FD_CLOEXEC));
#endif
}

Error close(Handle file) { return error_of(::close(descriptor_of(file))); }

Error status_of(Handle file, FileStatus& status) {
  struct stat found {};
  if (fstat(descriptor_of(file), &found) != 0) return errno;
  status.identity = identity_of(found);
  if (S_ISREG(found.st_mode)) status.size = found.st_size;
  return 0;
}

Error read_some(Handle file, std::span<char> buffer, size_t& count) {
  for (;;) {
    const ssize_t result = read(descriptor_of(file), buffer.data(), buffer.size());
    count = result < 0 ? 0 : static_cast<size_t>(result);
    if (result >= 0 || errno != EINTR) return error_of(result);
  }
}

Error write_all(Handle file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor_of(file), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
  }
  return 0;
}

Error rewind(Handle file) { return lseek(descriptor_of(file), 0, SEEK_SET) < 0 ? errno : 0; }

std::optional<FileIdentity> identify(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return identity_of(status);
}

Error find_destination(Destination& destination) {
  constexpr int kMostLinks = 40;
  struct stat status {};
  for (int links = 0; links < kMostLinks; ++links) {
    destination.stream = Handle{named_descriptor(destination.path)};
    if (destination.stream != Handle::None) return 0;
    if (lstat(destination.path.c_str(), &status) != 0) {
      destination.is_replaceable = true;
      return errno == ENOENT ? 0 : errno;
    }
    // The links in /proc need not name a path.
    if (S_ISLNK(status.st_mode) && !destination.path.starts_with("/proc/")) {
      if (const Error error = follow_link(destination.path); error != 0) return error;
      continue;
    }
    destination.is_replaceable = S_ISREG(status.st_mode);
    if (destination.is_replaceable) {
      destination.mode = status.st_mode & kNewFileMode;
      destination.identity = identity_of(status);
    }
    return 0;
  }
  return ELOOP;
}

std::string absolute_path(const std::string& path) {
  std::array<char, PATH_MAX> folder{};
  return path.starts_with('/') || getcwd(folder.data(), folder.size()) == nullptr ? path : path_in(folder.data(), path);
}

std::string own_path() {
  std::array<char, PATH_MAX> path{};
#ifdef __APPLE__
  std::array<char, PATH_MAX> as_started{};
  auto size = static_cast<uint32_t>(as_started.size());
  const bool is_known = _NSGetExecutablePath(as_started.data(), &size) == 0 && realpath(as_started.data(), path.data());
#elif defined(__linux__)
  const bool is_known = readlink("/proc/self/exe", path.data(), path.size() - 1) > 0;
#else
  const bool is_known = false;
#endif
  return is_known ? path.data() : "";
}

bool is_program(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
}

Error redirect_input(std::string_view path, Handle file) {
  const int descriptor = path == "-" ? STDIN_FILENO : named_descriptor(path);
  return descriptor < 0 ? ESPIPE : error_of(dup2(descriptor_of(file), descriptor));
}

Error run_and_wait(const std::string& path, const char* const* argv, std::span<const Handle> streams, int& status) {
  // The child reports through this if it cannot become the program.
  int ends[2] = {};
  if (pipe(ends) != 0) return errno;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  // Unlike posix_spawn, this maps nothing, so it works when the limit on address space has been reached.
  const pid_t child = fork();
  Error error = error_of(child);
  if (child == 0) {
    for (size_t stream = 0; stream < streams.size(); ++stream)
      dup2(descriptor_of(streams[stream]), static_cast<int>(stream));
    error = run_in_place(path, argv);
    write_all(Handle{ends[1]}, {reinterpret_cast<const char*>(&error), sizeof error});
    _exit(EXIT_FAILURE);
  }
  ::close(ends[1]);
  int ending = 0;
  while (error == 0 && waitpid(child, &ending, 0) < 0) error = errno == EINTR ? 0 : errno;
  // A child of another thread may hold the pipe open.
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  size_t count = 0;
  read_some(Handle{ends[0]}, {reinterpret_cast<char*>(&error), sizeof error}, count);
  ::close(ends[0]);
  status = WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
  return error;
}

Error run_in_place(const std::string& path, const char* const* argv) {
  return error_of(execv(path.c_str(), const_cast<char* const*>(argv)));
}

}  // namespace glslx::command::os
