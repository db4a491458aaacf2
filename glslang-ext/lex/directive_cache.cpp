#include "glslang-ext/lex/directive_cache.h"

#include "glslang-ext/lex/lexer.h"

namespace glslx {
namespace {

std::optional<DirectiveOffsets> scan_directives(std::string_view text) {
  Names names;
  Diagnostics diagnostics;
  const SourceLoc start{1};
  Lexer lexer({text, start}, names, diagnostics);
  DirectiveOffsets offsets;
  while (lexer.skip_to_directive()) {
    offsets.push_back(lexer.loc().offset - start.offset);
    lexer.begin_directive();
    const bool includes = spelling_of(lexer.next(), names) == "include";
    // Where an #include is active its path is read by other rules, which may hide or show the start of a comment.
    if (includes && Lexer(lexer).end_directive().text.find('*') != std::string_view::npos) return std::nullopt;
  }
  if (diagnostics.has_errors()) return std::nullopt;
  return offsets;
}

}  // namespace

const DirectiveOffsets* DirectiveCache::find(std::string_view name, std::string_view text) {
  std::unique_lock lock(mutex_);
  auto known = files_.find(name);
  if (known == files_.end()) {
    // Nothing allocates under the lock. This code has no exceptions, so one for want of memory would not unlock it.
    lock.unlock();
    decltype(files_) scanned;
    auto node = scanned.extract(scanned.emplace(name, File{std::string(text), scan_directives(text)}).first);
    lock.lock();
    known = files_.insert(std::move(node)).position;
  }
  lock.unlock();
  const File& file = known->second;
  // Another text under the same name is not worth keeping.
  return file.offsets && file.text == text ? &*file.offsets : nullptr;
}

}  // namespace glslx
