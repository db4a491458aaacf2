#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "StandAlone/command.h"
#include "StandAlone/shared_files.h"

namespace glslx::command {

/// Finds the included files of one shader, in the order that the command's namesake searches.
class Includer {
 public:
  explicit Includer(const Command& command, SharedFiles* shared = nullptr) : command_(command), shared_(shared) {}

  std::optional<glslang_ext::IncludedFile> operator()(const glslang_ext::IncludeRequest& request);

  void append_identities(std::vector<FileIdentity>& identities) const;

 private:
  struct KnownFile {
    std::string name;
    FileIdentity identity;
  };

  std::optional<glslang_ext::IncludedFile> search(const glslang_ext::IncludeRequest& request);
  std::optional<glslang_ext::IncludedFile> try_folder(std::string_view folder, std::string_view path);
  std::string first_name_of(std::string name, FileIdentity identity);

  const Command& command_;
  SharedFiles* shared_;
  std::vector<std::string> open_files_;  ///< From the shader itself to the file included last.
  std::vector<KnownFile> known_files_;
};

}  // namespace glslx::command
