#include "replacement/common/host_includes.h"

#include "replacement/common/messages.h"

namespace glslang_ext::replacement {

std::optional<IncludedFile> HostIncludes::find(IncludeRequest request) {
  release_from(request.depth);
  reason_.clear();
  std::optional<IncludedFile> file = ask(request);
  if (file || request.is_system) return file;
  request.is_system = true;
  return ask(request);
}

std::optional<IncludedFile> HostIncludes::ask(const IncludeRequest& request) {
  std::optional<HostInclude> answer = includer_(request);
  if (!answer) return std::nullopt;
  held_.push_back({request.depth, std::move(answer->release)});
  if (!answer->name.empty()) return IncludedFile{std::string(answer->name), std::string(answer->text)};
  if (reason_.empty()) reason_ = answer->text;
  release_from(request.depth);
  return std::nullopt;
}

void HostIncludes::release_from(uint32_t depth) {
  while (!held_.empty() && held_.back().depth >= depth) {
    const Held last = std::move(held_.back());
    held_.pop_back();
    last.release();
  }
}

void HostIncludes::explain(std::vector<Diagnostic>& diagnostics) const {
  const std::string reason = reason_.substr(0, reason_.find_last_not_of("\r\n") + 1);
  for (Diagnostic& diagnostic : diagnostics) {
    if (is(diagnostic, glslx::Diag::IncludeNotFound) && !reason.empty()) diagnostic.message += ": " + reason;
  }
}

}  // namespace glslang_ext::replacement
