#include "gtests/manual/links.h"

#include <algorithm>
#include <string>

#include "gtests/support/files.h"
#include "gtests/support/pattern.h"

namespace glslx::test {

PageFaults broken_links(const std::filesystem::path& page) {
  const Pattern scheme("^[a-z]+:");
  PageFaults faults;
  for (const auto& [line, target] : read_page(read_file(page)).links) {
    if (scheme.found_in(target)) continue;
    const size_t hash = std::min(target.find('#'), target.size());
    const std::filesystem::path file = target.starts_with('#') ? page : page.parent_path() / target.substr(0, hash);
    if (target.empty() || !std::filesystem::exists(file)) {
      faults.push_back(fault_at(line, "the link '" + target + "' leads to no file"));
    } else if (hash != target.size() &&
               (file.extension() != ".md" || !read_page(read_file(file)).anchors.contains(target.substr(hash + 1)))) {
      faults.push_back(fault_at(line, "the link '" + target + "' leads to no heading"));
    }
  }
  return faults;
}

}  // namespace glslx::test
