#include "StandAlone/system/system.h"

#include <windows.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <mutex>
#include <vector>

namespace glslx::command::os {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
/// A console refuses much more in one call.
constexpr size_t kConsoleChunk = 8192;
constexpr size_t kFileChunk = size_t{1} << 24;
constexpr std::wstring_view kDevicePrefix = LR"(\\.\)";

// NOLINTNEXTLINE(performance-no-int-to-ptr)
HANDLE native(Handle file) { return reinterpret_cast<HANDLE>(static_cast<intptr_t>(file)); }

Handle from_native(HANDLE file) { return Handle{reinterpret_cast<intptr_t>(file)}; }

Error last_error() {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_BAD_PATHNAME: return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_WRITE_PROTECT: return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return EPIPE;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    case ERROR_BAD_FORMAT:
    case ERROR_BAD_EXE_FORMAT: return ENOEXEC;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    case ERROR_INVALID_HANDLE: return EBADF;
    case ERROR_DIRECTORY: return ENOTDIR;
    default: return EIO;
  }
}

Error error_unless(BOOL has_worked) { return has_worked != FALSE ? 0 : last_error(); }

std::wstring widen(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string narrow(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size = static_cast<int>(wide.size());
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr));
  return text;
}

/// Calls `fill(buffer, size)`, which gives the text's length, or at least `size` if the buffer is too small.
template <class Fill>
std::wstring filled_text(Fill fill) {
  std::wstring text;
  for (DWORD size = MAX_PATH;; size *= 4) {
    text.resize(size);
    if (const DWORD length = fill(text.data(), size); length < size) return text.substr(0, length);
  }
}

/// An absolute path, which may be longer than MAX_PATH. A device such as NUL gets `kDevicePrefix`.
std::wstring native_path(const std::string& path) {
  const std::wstring given = widen(path);
  std::wstring full =
      filled_text([&](wchar_t* text, DWORD size) { return GetFullPathNameW(given.c_str(), size, text, nullptr); });
  if (full.size() < MAX_PATH || full.starts_with(LR"(\\?\)") || full.starts_with(kDevicePrefix)) return full;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

bool has_attribute(DWORD attributes, DWORD wanted) {
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & wanted) != 0;
}

Error open(const std::string& path, DWORD access, DWORD creation, DWORD flags, Handle& file) {
  const std::wstring full = native_path(path);
  file = from_native(CreateFileW(full.c_str(), access, kShareAll, nullptr, creation, flags, nullptr));
  if (file != Handle::None) return 0;
  const Error error = last_error();
  return has_attribute(GetFileAttributesW(full.c_str()), FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : error;
}

/// Opens a file or a folder only to ask about it.
Error open_to_inspect(const std::string& path, Handle& file) {
  return open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, file);
}

Error create_in(std::string_view folder, DWORD flags, std::string& path, Handle& file) {
  // The name of a file that is marked for deletion gives no EEXIST, so none is tried twice.
  static std::atomic<unsigned> count = 0;
  const std::string stem = std::string(folder) + ".glslang-ext-" + std::to_string(GetCurrentProcessId()) + "-";
  for (;;) {
    path = stem + std::to_string(count++);
    const Error error = open(path, GENERIC_READ | GENERIC_WRITE | DELETE, CREATE_NEW, flags, file);
    if (error != EEXIST) return error;
  }
}

/// Windows removes a marked file when its last handle closes, however the process ends.
Error mark_for_deletion(Handle file, bool is_marked) {
  FILE_DISPOSITION_INFO disposition{is_marked};
  return error_unless(SetFileInformationByHandle(native(file), FileDispositionInfo, &disposition, sizeof disposition));
}

Error write_to_console(Handle console, std::string_view bytes) {
  const std::wstring text = widen(bytes);
  for (std::wstring_view rest = text; !rest.empty();) {
    auto count = static_cast<DWORD>(std::min(rest.size(), kConsoleChunk));
    if (count > 1 && IS_HIGH_SURROGATE(rest[count - 1])) --count;
    if (WriteConsoleW(native(console), rest.data(), count, &count, nullptr) == FALSE) return last_error();
    rest.remove_prefix(count);
  }
  return 0;
}

/// Quotes an argument so that the C runtime reads it back: backslashes are doubled only before a quote.
void append_argument(std::string& line, std::string_view argument) {
  line += line.empty() ? "\"" : " \"";
  size_t backslashes = 0;
  for (const char letter : argument) {
    if (letter == '"') line.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    line += letter;
  }
  line.append(backslashes, '\\') += '"';
}

Error start_process(const std::string& path, const char* const* argv, std::span<const Handle> streams,
                    PROCESS_INFORMATION& process) {
  std::string line;
  for (; *argv != nullptr; ++argv) append_argument(line, *argv);
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  HANDLE* const inherited[] = {&startup.hStdInput, &startup.hStdOutput, &startup.hStdError};

  // A child inherits every handle that allows it, so another thread must not start one while these copies exist.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  for (size_t index = 0; index < std::size(inherited); ++index) {
    const Handle file = streams.empty() ? handle_of(static_cast<Stream>(index)) : streams[index];
    if (file == Handle::None) continue;
    DuplicateHandle(GetCurrentProcess(), native(file), GetCurrentProcess(), inherited[index], 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
  }
  const Error error = error_unless(CreateProcessW(native_path(path).c_str(), widen(line).data(), nullptr, nullptr, TRUE,
                                                  CREATE_SUSPENDED, nullptr, nullptr, &startup, &process));
  for (const HANDLE* copy : inherited) {
    if (*copy != nullptr) CloseHandle(*copy);
  }
  return error;
}

/// Gives a job that ends `process` when it closes, so that a build tool which ends this process ends both.
HANDLE tie_to_this_process(HANDLE process) {
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, process);
  return job;
}

}  // namespace

TemporaryFile::~TemporaryFile() {
  if (file_ == Handle::None) return;
  if (!path_.empty()) mark_for_deletion(file_, true);
  close(file_);
}

Error TemporaryFile::write(std::string_view folder, unsigned /*mode*/, std::string_view bytes) {
  if (const Error error = create_in(folder, FILE_ATTRIBUTE_NORMAL, path_, file_); error != 0) return error;
  // A network drive may refuse to write a file that is marked.
  const Error error = write_all(file_, bytes);
  return error != 0 ? error : mark_for_deletion(file_, true);
}

Error TemporaryFile::rename(const std::string& path) {
  if (const Error error = mark_for_deletion(file_, false); error != 0) return error;
  // A virus scanner or an indexer may hold the old file for a moment.
  for (DWORD milliseconds = 1;; milliseconds *= 2) {
    const Error error =
        error_unless(MoveFileExW(native_path(path_).c_str(), native_path(path).c_str(), MOVEFILE_REPLACE_EXISTING));
    if (error == 0) path_.clear();
    if (error != EACCES || milliseconds > 500) return error;
    Sleep(milliseconds);
  }
}

std::span<char* const> start(int argc, wchar_t** argv) {
  static std::vector<std::string> words;
  static std::vector<char*> pointers;
  for (const wchar_t* word : std::span(argv, argc)) words.push_back(narrow(word));
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return {pointers.data(), words.size()};
}

std::string environment(const char* name) {
  const std::wstring wide = widen(name);
  return narrow(
      filled_text([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(wide.c_str(), text, size); }));
}

void set_environment(const char* name, const std::string& value) {
  SetEnvironmentVariableW(widen(name).c_str(), widen(value).c_str());
}

Handle handle_of(Stream stream) {
  constexpr DWORD kNumbers[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  return from_native(GetStdHandle(kNumbers[static_cast<size_t>(stream)]));
}

bool is_terminal(Handle file) {
  DWORD mode = 0;
  return GetConsoleMode(native(file), &mode) != FALSE;
}

bool understands_escapes() {
  HANDLE console = native(handle_of(Stream::Error));
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != FALSE &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

Error open_to_read(const std::string& path, Handle& file) { return open(path, GENERIC_READ, OPEN_EXISTING, 0, file); }

Error open_to_write(const std::string& path, Handle& file) { return open(path, GENERIC_WRITE, OPEN_EXISTING, 0, file); }

Error open_scratch(Handle& file) {
  const std::wstring folder = filled_text([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); });
  std::string path;
  return create_in(narrow(folder), FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, path, file);
}

Error close(Handle file) { return error_unless(CloseHandle(native(file))); }

Error status_of(Handle file, FileStatus& status) {
  // A file that tells nothing about itself can still be read as a stream.
  BY_HANDLE_FILE_INFORMATION found{};
  if (GetFileType(native(file)) != FILE_TYPE_DISK || GetFileInformationByHandle(native(file), &found) == FALSE)
    return 0;
  status.identity = {found.dwVolumeSerialNumber, uint64_t{found.nFileIndexHigh} << 32 | found.nFileIndexLow};
  status.size = uint64_t{found.nFileSizeHigh} << 32 | found.nFileSizeLow;
  return 0;
}

Error read_some(Handle file, std::span<char> buffer, size_t& count) {
  auto size = static_cast<DWORD>(std::min(buffer.size(), kFileChunk));
  const Error error = error_unless(ReadFile(native(file), buffer.data(), size, &size, nullptr));
  count = error == 0 ? size : 0;
  // That is how a pipe ends.
  return error == EPIPE ? 0 : error;
}

Error write_all(Handle file, std::string_view bytes) {
  if (is_terminal(file)) return write_to_console(file, bytes);
  while (!bytes.empty()) {
    auto count = static_cast<DWORD>(std::min(bytes.size(), kFileChunk));
    if (WriteFile(native(file), bytes.data(), count, &count, nullptr) == FALSE) return last_error();
    bytes.remove_prefix(count);
  }
  return 0;
}

Error rewind(Handle file) { return error_unless(SetFilePointerEx(native(file), {}, nullptr, FILE_BEGIN)); }

std::optional<FileIdentity> identify(const std::string& path) {
  Handle file = Handle::None;
  if (open_to_inspect(path, file) != 0) return std::nullopt;
  FileStatus status;
  const Error error = status_of(file, status);
  close(file);
  return error == 0 && status.identity.is_known() ? std::optional(status.identity) : std::nullopt;
}

Error find_destination(Destination& destination) {
  const std::wstring full = native_path(destination.path);
  // Merely opening a named pipe would use up its connection.
  if (full.starts_with(kDevicePrefix)) return 0;
  const DWORD attributes = GetFileAttributesW(full.c_str());
  if (has_attribute(attributes, FILE_ATTRIBUTE_DIRECTORY)) return EISDIR;
  destination.is_replaceable = true;
  Handle file = Handle::None;
  if (const Error error = open_to_inspect(destination.path, file); error != 0) return error == ENOENT ? 0 : error;
  FileStatus status;
  const Error error = status_of(file, status);
  if (status.identity.is_known()) destination.identity = status.identity;
  if (has_attribute(attributes, FILE_ATTRIBUTE_REPARSE_POINT)) {
    destination.path = narrow(
        filled_text([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(native(file), text, size, 0); }));
  }
  close(file);
  return error;
}

std::string absolute_path(const std::string& path) { return narrow(native_path(path)); }

std::string own_path() {
  return narrow(filled_text([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); }));
}

bool is_program(const std::string& path) {
  const DWORD attributes = GetFileAttributesW(native_path(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && !has_attribute(attributes, FILE_ATTRIBUTE_DIRECTORY);
}

Error redirect_input(std::string_view path, Handle file) {
  return path == "-" ? error_unless(SetStdHandle(STD_INPUT_HANDLE, native(file))) : ESPIPE;
}

Error run_and_wait(const std::string& path, const char* const* argv, std::span<const Handle> streams, int& status) {
  PROCESS_INFORMATION process{};
  if (const Error error = start_process(path, argv, streams, process); error != 0) return error;
  HANDLE job = tie_to_this_process(process.hProcess);
  ResumeThread(process.hThread);
  WaitForSingleObject(process.hProcess, INFINITE);
  DWORD code = 0;
  const Error error = error_unless(GetExitCodeProcess(process.hProcess, &code));
  status = static_cast<int>(code);
  for (HANDLE handle : {process.hThread, process.hProcess, job}) CloseHandle(handle);
  return error;
}

Error run_in_place(const std::string& path, const char* const* argv) {
  int status = 0;
  if (const Error error = run_and_wait(path, argv, {}, status); error != 0) return error;
  ExitProcess(static_cast<UINT>(status));
}

void* find_library_function(const char* library, const char* function) {
  HMODULE loaded = LoadLibraryExW(widen(library).c_str(), nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  return loaded != nullptr ? reinterpret_cast<void*>(GetProcAddress(loaded, function)) : nullptr;
}

}  // namespace glslx::command::os
