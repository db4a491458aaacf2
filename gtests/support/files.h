#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// Failures of the system are thrown, and GoogleTest reports them.
namespace glslx::test {

std::string read_file(const std::filesystem::path& path);

/// Creates the folders above the file as well.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// The lines of a text, without their line ends and without a byte order mark.
std::vector<std::string> split_lines(std::string_view text);

/// The files of one folder that have the extension, such as ".comp", in order. A missing folder has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

/// A new, empty folder that goes away with the object.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

  /// Writes a file in the folder and returns its whole path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace glslx::test
