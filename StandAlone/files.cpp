#include "StandAlone/files.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <list>

#include "StandAlone/command.h"
#include "StandAlone/text.h"
#include "api/printable.h"
#include "glslang-ext/base/limits.h"

namespace glslx::command {
namespace {

constexpr size_t kFirstReadOfStream = size_t{16} << 10;

/// `known_size` saves the read that would only find the end of the file.
int read_all(os::Handle file, uint64_t known_size, std::string& text) {
  if (known_size > limits::kFileBytes) return EFBIG;
  text.resize(known_size > 0 ? static_cast<size_t>(known_size) : kFirstReadOfStream);
  size_t filled = 0;
  while (known_size == 0 || filled < known_size) {
    if (filled > limits::kFileBytes) return EFBIG;
    if (filled == text.size()) text.resize(std::min<size_t>(2 * filled, limits::kFileBytes + 1));
    size_t count = 0;
    if (const int error = os::read_some(file, std::span(text).subspan(filled), count); error != 0) return error;
    if (count == 0) break;
    filled += count;
  }
  text.resize(filled);
  return 0;
}

/// One output on its way to its path.
class PendingFile {
 public:
  explicit PendingFile(const OutputFile& file) : file_(&file), target_{file.path} {}

  const std::string& path() const { return file_->path; }

  bool is_among(std::span<const FileIdentity> sources) const {
    return target_.identity && std::ranges::find(sources, *target_.identity) != sources.end();
  }

  bool collides_with(const PendingFile& other) const {
    return target_.is_replaceable && other.target_.is_replaceable &&
           comparable_name_of(target_.path) == comparable_name_of(other.target_.path) &&
           in_same_folder(target_.path, other.target_.path);
  }

  int inspect() {
    if (path() != kStandardStream) return os::find_destination(target_);
    target_.stream = os::handle_of(Stream::Output);
    return 0;
  }

  int write_temporary() {
    // The name is beside the output, as renaming cannot cross file systems.
    return target_.is_replaceable ? temporary_.write(folder_of(target_.path), target_.mode, file_->contents) : 0;
  }

  int write_through() {
    if (target_.is_replaceable) return 0;
    const std::string& contents = file_->contents;
    os::Handle file = target_.stream;
    if (file != os::Handle::None)
      return os::is_terminal(file) ? os::write_all(file, glslang_ext::printable_lines(contents))
                                   : os::write_all(file, contents);
    const int error = os::open_to_write(target_.path, file);
    return error != 0 ? error : os::write_and_close(file, contents);
  }

  int replace() { return target_.is_replaceable ? temporary_.rename(target_.path) : 0; }

 private:
  const OutputFile* file_;
  os::Destination target_;
  os::TemporaryFile temporary_;
};

std::string cannot_write(const PendingFile& file, std::string_view reason) {
  return std::string("cannot write output file: ").append(quote(file.path())).append(": ").append(reason);
}

}  // namespace

FileContents read_handle(os::Handle file) {
  os::FileStatus status;
  if (const int error = os::status_of(file, status); error != 0) return {{}, {}, error};
  FileContents contents{{}, status.identity, 0, !status.size};
  contents.error = read_all(file, status.size.value_or(0), contents.text);
  return contents;
}

FileContents read_file(const std::string& path) {
  os::Handle file = os::Handle::None;
  if (const int error = os::open_to_read(path, file); error != 0) return {{}, {}, error};
  FileContents contents = read_handle(file);
  os::close(file);
  return contents;
}

FileContents read_standard_input() { return read_handle(os::handle_of(Stream::Input)); }

bool in_same_folder(std::string_view first, std::string_view second) {
  if (folder_of(first) == folder_of(second)) return true;
  const std::optional<FileIdentity> folder = os::identify(std::string(folder_of(first)) + ".");
  return folder && folder == os::identify(std::string(folder_of(second)) + ".");
}

int open_copy(std::string_view text, os::Handle& file) {
  if (const int error = os::open_scratch(file); error != 0) return error;
  const int error = os::write_all(file, text);
  return error != 0 ? error : os::rewind(file);
}

int replay_stream(const UsedStream& stream) {
  os::Handle copy = os::Handle::None;
  const int error = open_copy(stream.text, copy);
  return error != 0 ? error : os::redirect_input(stream.path, copy);
}

int print(Stream stream, std::string_view text) { return os::write_all(os::handle_of(stream), text); }

void print_message(std::string_view text) { print(Stream::Error, glslang_ext::printable_lines(text)); }

bool wants_colour() { return os::environment("NO_COLOR").empty() && os::understands_escapes(); }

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
