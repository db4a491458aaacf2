#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "StandAlone/system/system.h"

/// Reading and writing with the fewest system calls, since a whole compile takes only a few milliseconds.
namespace glslx::command {

using os::FileIdentity;
using os::Stream;

struct FileContents {
  std::string text;
  FileIdentity identity;
  int error = 0;           ///< An `errno` value.
  bool is_stream = false;  ///< A pipe or a terminal, which gives its text only once.
};

FileContents read_file(const std::string& path);
FileContents read_standard_input();
/// Reads an open file to its end.
FileContents read_handle(os::Handle file);

/// Whether the folders of two paths are one.
bool in_same_folder(std::string_view first, std::string_view second);

/// A nameless file that holds `text`, to be read from its start. Returns 0 or an `errno` value.
int open_copy(std::string_view text, os::Handle& file);

/// An input that was read to its end.
struct UsedStream {
  std::string path;
  std::string text;
};

/// Lets the program that replaces this one read the same text by the same path. Returns 0 or an `errno` value.
int replay_stream(const UsedStream& stream);

/// Returns 0 or an `errno` value.
int print(Stream stream, std::string_view text);

/// Prints to standard error, with control characters spelled out.
void print_message(std::string_view text);

/// Whether standard error is a terminal whose user has not turned colour off.
bool wants_colour();

struct OutputFile {
  std::string path;  ///< `kStandardStream` for standard output.
  std::string contents;
};

/// Writes the files, or returns a message. A regular file, also behind a link, is replaced only once all have been
/// written whole; pipes and devices are written through. Refuses to write over any of `sources`.
std::optional<std::string> write_files(std::span<const OutputFile> files, std::span<const FileIdentity> sources);

}  // namespace glslx::command
