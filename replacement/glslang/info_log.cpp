#include "replacement/glslang/info_log.h"

#include <filesystem>

namespace {

void make_absolute(glslang_ext::Location& location) {
  std::error_code error;
  const std::u8string path =
      std::filesystem::absolute(std::u8string(location.file.begin(), location.file.end()), error).u8string();
  // A number stands for a string that has no name.
  if (!error && location.file.find_first_not_of("0123456789") != std::string::npos)
    location.file.assign(path.begin(), path.end());
}

}  // namespace

void TInfoSink::add(std::vector<glslang_ext::Diagnostic> diagnostics, EShMessages messages, std::string_view context) {
  for (glslang_ext::Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity == glslang_ext::Severity::Warning && (messages & EShMsgSuppressWarnings) != 0) continue;
    glslang_ext::Location& location = diagnostic.location;
    if ((messages & EShMsgAbsolutePath) != 0) {
      make_absolute(location);
      for (glslang_ext::Note& note : diagnostic.notes) make_absolute(note.location);
    }
    (location.file.empty() ? diagnostic.message : location.file).insert(0, context);
    info += glslang_ext::format_diagnostics({diagnostic}, (messages & EShMsgDisplayErrorColumn) != 0
                                                              ? glslang_ext::MessageStyle::GlslangWithColumn
                                                              : glslang_ext::MessageStyle::Glslang);
  }
}
