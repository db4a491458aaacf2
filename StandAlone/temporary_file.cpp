#include "StandAlone/temporary_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

namespace glslx::command {
namespace {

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

void handle_fatal_signals(void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  for (const int signal : kFatalSignals) {
    // One that is ignored, as under nohup, must stay so.
    struct sigaction before {};
    if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL) sigaction(signal, &action, nullptr);
  }
}

}  // namespace

/// Puts a signal off while a file and the list change together. Blocking it would not do, as any thread may get it.
class TemporaryFile::Uninterrupted {
 public:
  Uninterrupted() {
    int state = kIdle;
    if (temporaries.state.compare_exchange_strong(state, kChanging)) return;
    // Another thread is ending the process.
    for (;;) pause();
  }
  ~Uninterrupted() {
    int state = kChanging;
    if (!temporaries.state.compare_exchange_strong(state, kIdle)) remove_all_and_die(state);
  }
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
};

void TemporaryFile::on_signal(int signal) {
  if (temporaries.state.exchange(signal) == kIdle) remove_all_and_die(signal);
}

void TemporaryFile::remove_all_and_die(int signal) {
  for (const TemporaryFile* file = temporaries.first; file != nullptr; file = file->next_) unlink(file->path_.c_str());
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

TemporaryFile::~TemporaryFile() {
  if (path_.empty()) return;
  const Uninterrupted scope;
  unlink(path_.c_str());
  forget();
}

int TemporaryFile::create(std::string_view folder, unsigned mode) {
  if (!std::exchange(temporaries.has_handlers, true)) handle_fatal_signals(on_signal);
  for (auto number = static_cast<unsigned>(getpid());; ++number) {
    std::string path = std::string(folder).append(".glslang-ext-").append(std::to_string(number));
    const Uninterrupted scope;
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor >= 0) {
      path_ = std::move(path);
      next_ = std::exchange(temporaries.first, this);
    }
    if (descriptor >= 0 || errno != EEXIST) return descriptor;
  }
}

int TemporaryFile::rename(const std::string& path) {
  const Uninterrupted scope;
  if (std::rename(path_.c_str(), path.c_str()) != 0) return errno;
  forget();
  return 0;
}

void TemporaryFile::forget() {
  TemporaryFile** link = &temporaries.first;
  while (*link != this) link = &(*link)->next_;
  *link = next_;
  path_.clear();
}

}  // namespace glslx::command
