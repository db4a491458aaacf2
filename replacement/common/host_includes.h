#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "glslang_ext/compile.h"

namespace glslang_ext::replacement {

/// What a program's includer answers. Without a name it has failed, and the text says why.
struct HostInclude {
  std::string_view name;
  std::string_view text;
  std::function<void()> release;
};

using HostIncluder = std::function<std::optional<HostInclude>(const IncludeRequest&)>;

/// Serves the includes of one compile from an includer of glslang's or shaderc's, and calls it as they do.
class HostIncludes {
 public:
  explicit HostIncludes(HostIncluder includer) : includer_(std::move(includer)) {}
  ~HostIncludes() { release_from(0); }
  HostIncludes(const HostIncludes&) = delete;
  HostIncludes& operator=(const HostIncludes&) = delete;

  /// After a miss on `"path"`, it asks for `<path>` too.
  std::optional<IncludedFile> find(IncludeRequest request);

  /// Adds the includer's own words to the error about a missing file.
  void explain(std::vector<Diagnostic>& diagnostics) const;

 private:
  struct Held {
    uint32_t depth;
    std::function<void()> release;
  };

  std::optional<IncludedFile> ask(const IncludeRequest& request);
  void release_from(uint32_t depth);

  HostIncluder includer_;
  /// The files that are being read. An includer may keep a stack of folders by when each is released.
  std::vector<Held> held_;
  std::string reason_;
};

}  // namespace glslang_ext::replacement
