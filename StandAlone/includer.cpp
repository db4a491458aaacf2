#include "StandAlone/includer.h"

#include <cerrno>
#include <utility>

#include "StandAlone/text.h"
#include "glslang-ext/base/limits.h"

namespace glslx::command {

std::optional<glslang_ext::IncludedFile> Includer::operator()(const glslang_ext::IncludeRequest& request) {
  // Whatever was included after the file that is asking has ended.
  while (!open_files_.empty() && open_files_.back() != request.includer) open_files_.pop_back();
  if (open_files_.empty()) open_files_.emplace_back(request.includer);

  std::optional<glslang_ext::IncludedFile> file = search(request);
  if (file) open_files_.push_back(file->name);
  return file;
}

void Includer::append_identities(std::vector<FileIdentity>& identities) const {
  for (const KnownFile& file : known_files_) identities.push_back(file.identity);
}

std::optional<glslang_ext::IncludedFile> Includer::search(const glslang_ext::IncludeRequest& request) {
  if (is_rooted(request.path)) return try_folder("", request.path);

  if (!request.is_system) {
    // glslc looks beside the includer only; glslangValidator also beside the files that included it.
    const size_t outermost = command_.name == CommandName::Glslc ? open_files_.size() - 1 : 0;
    for (size_t depth = open_files_.size(); depth > outermost; --depth) {
      if (auto file = try_folder(folder_of(open_files_[depth - 1]), request.path)) return file;
    }
  }
  for (const std::string& folder : command_.include_folders) {
    if (auto file = try_folder(folder, request.path)) return file;
  }
  return std::nullopt;
}

std::optional<glslang_ext::IncludedFile> Includer::try_folder(std::string_view folder, std::string_view path) {
  std::string name = path_in(folder, path);
  FileContents contents = shared_ != nullptr ? shared_->read(name) : read_file(name);
  if (contents.error != 0 && contents.error != EFBIG) return std::nullopt;
  // Any text of this size makes the library name its limit.
  if (contents.error == EFBIG) contents.text.resize(size_t{limits::kSourceBytes} + 1);
  return glslang_ext::IncludedFile{first_name_of(std::move(name), contents.identity), std::move(contents.text)};
}

/// `#pragma once` goes by name, so `a/../b.h` must be called `b.h` if it was that before. A link from another folder
/// keeps its own name, because its includes are found from there.
std::string Includer::first_name_of(std::string name, FileIdentity identity) {
  if (!identity.is_known()) return name;
  for (const KnownFile& known : known_files_) {
    if (known.identity == identity && (known.name == name || in_same_folder(known.name, name))) return known.name;
  }
  known_files_.push_back({name, identity});
  return name;
}

}  // namespace glslx::command
