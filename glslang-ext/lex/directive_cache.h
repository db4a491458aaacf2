#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glslx {

/// The offset just after the `#` of each directive in a text, in order.
using DirectiveOffsets = std::vector<uint32_t>;

/// Remembers where the directives of files are, so that compiles which share it jump over inactive groups without
/// scanning them again. Any number of threads may use it at once.
class DirectiveCache {
 public:
  /// The text is as a `Lexer` takes it. The result lives as long as the cache. Null if the text has to be scanned in
  /// place.
  const DirectiveOffsets* find(std::string_view name, std::string_view text);

 private:
  struct File {
    std::string text;
    std::optional<DirectiveOffsets> offsets;
  };

  std::mutex mutex_;
  std::map<std::string, File, std::less<>> files_;
};

}  // namespace glslx
