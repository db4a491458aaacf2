#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// The name of a program's entry point. Only the wide one gets every character of its arguments on Windows.
#ifdef _WIN32
#define GLSLX_MAIN wmain
#else
#define GLSLX_MAIN main
#endif

/// All that the commands ask of the operating system, which posix.cpp or windows.cpp provides. On Windows too, text is
/// UTF-8 and streams are binary. A result of type `Error` is 0 or an `errno` value.
namespace glslx::command::os {

#ifdef _WIN32
constexpr bool kIsWindows = true;
using NativeChar = wchar_t;
#else
constexpr bool kIsWindows = false;
using NativeChar = char;
#endif

constexpr char kListSeparator = kIsWindows ? ';' : ':';
constexpr std::string_view kProgramSuffix = kIsWindows ? ".exe" : "";
constexpr unsigned kNewFileMode = 0666;

using Error = int;

/// An open file: a descriptor, or a `HANDLE`.
enum class Handle : intptr_t { None = -1 };

enum class Stream : uint8_t { Input, Output, Error };

/// Tells files apart however their paths are spelled.
struct FileIdentity {
  uint64_t device = 0;
  uint64_t inode = 0;
  /// Some network drives of Windows give every file the number 0.
  bool is_known() const { return inode != 0; }
  friend bool operator==(FileIdentity, FileIdentity) = default;
};

struct FileStatus {
  FileIdentity identity;
  std::optional<uint64_t> size;  ///< Only a regular file has one.
};

/// What an output's path leads to, at the end of any symbolic links.
struct Destination {
  std::string path;
  Handle stream = Handle::None;  ///< Set for a path that stands for an open file, such as /dev/fd/3.
  bool is_replaceable = false;   ///< It is a regular file, or nothing is there yet.
  std::optional<FileIdentity> identity = {};
  unsigned mode = kNewFileMode;
};

/// Prepares the process, and gives its arguments. A null follows the last.
std::span<char* const> start(int argc, NativeChar** argv);

/// Empty if the variable is not set.
std::string environment(const char* name);
void set_environment(const char* name, const std::string& value);

Handle handle_of(Stream stream);
bool is_terminal(Handle file);
/// Whether standard error is a terminal that obeys escape sequences.
bool understands_escapes();

Error open_to_read(const std::string& path, Handle& file);
/// For a device or a pipe, which exists already.
Error open_to_write(const std::string& path, Handle& file);
/// A file for writing and reading that has no name, and goes away once no process has it open.
Error open_scratch(Handle& file);
Error close(Handle file);
Error status_of(Handle file, FileStatus& status);
/// `count` is 0 only at the end.
Error read_some(Handle file, std::span<char> buffer, size_t& count);
Error write_all(Handle file, std::string_view bytes);
inline Error write_and_close(Handle file, std::string_view bytes) {
  const Error error = write_all(file, bytes);
  // A network file system may report a full disk only here.
  const Error late_error = close(file);
  return error != 0 ? error : late_error;
}
Error rewind(Handle file);

std::optional<FileIdentity> identify(const std::string& path);
Error find_destination(Destination& destination);

/// A file that is removed unless it gets its final name, also when the user or a build tool ends the process. Only one
/// thread at a time may use these.
class TemporaryFile {
 public:
  TemporaryFile() = default;
  ~TemporaryFile();
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;

  /// Makes the file in `folder`, which is what `folder_of` gives.
  Error write(std::string_view folder, unsigned mode, std::string_view bytes);
  Error rename(const std::string& path);

 private:
  std::string path_;  ///< Empty unless the file exists.
#ifdef _WIN32
  Handle file_ = Handle::None;
#else
  friend class TemporaryFiles;
  TemporaryFile* next_ = nullptr;
#endif
};

/// The path as it is, if the working folder is not known.
std::string absolute_path(const std::string& path);
/// The path of this executable, or nothing if the system does not tell.
std::string own_path();
bool is_program(const std::string& path);

/// Makes the programs that this one runs read `file` where they read `path`, which is "-" for standard input.
Error redirect_input(std::string_view path, Handle file);

/// Runs a program to its end. `argv` ends in a null. `streams` is empty, or replaces the three standard streams.
Error run_and_wait(const std::string& path, const char* const* argv, std::span<const Handle> streams, int& status);

/// Runs a program, and ends this process as that one ends. It returns only if the program does not start.
Error run_in_place(const std::string& path, const char* const* argv);

/// The address of a function in a shared library, which stays loaded. Null if either is missing.
void* find_library_function(const char* library, const char* function);

}  // namespace glslx::command::os
