// Runs under the names glslc, glslangValidator and glslang. It runs the real compiler, and while `benchmark --record`
// is running it also adds each successful compile to the job list.

#include <cstdio>
#include <cstdlib>
#include <exception>

#include "StandAlone/programs.h"
#include "StandAlone/text.h"
#include "benchmarks/record/call.h"
#include "benchmarks/record/child.h"

namespace glslx::benchmark {
namespace {

namespace os = command::os;

/// The next of its name on PATH, or else the pinned upstream one.
std::string find_real_compiler(std::string_view name, bool is_glslc) {
  std::vector<std::string_view> names = {name};
  if (!is_glslc) names.insert(names.end(), {"glslangValidator", "glslang"});
  const std::string excluded[] = {os::own_path()};
  const std::string found = command::find_program(names, command::split_list(os::environment("PATH")), excluded);
  return !found.empty() ? found : is_glslc ? UPSTREAM_GLSLC : UPSTREAM_GLSLANG;
}

/// The real compiler may look for another on PATH, as glslang-ext does to hand a shader to upstream.
void hide_stand_ins() {
  unsetenv(kJobListVariable);
  std::string path;
  for (const std::string& folder : command::split_list(os::environment("PATH"))) {
    if (os::identify(folder) != os::identify(STAND_IN_FOLDER)) path.append(path.empty() ? "" : ":").append(folder);
  }
  os::set_environment("PATH", path);
}

int stand_in(std::span<char* const> argv) {
  const std::string_view name = command::file_name_of(argv[0]);
  const bool is_glslc = name.find("glslc") != std::string_view::npos;
  const std::string list = os::environment(kJobListVariable);
  hide_stand_ins();
  std::vector<std::string> real(argv.begin(), argv.end());
  real[0] = find_real_compiler(name, is_glslc);
  if (list.empty()) return run_child(real);

  const Call call(is_glslc ? command::CommandName::Glslc : command::CommandName::Glslang, argv.subspan(1));
  const int status = run_child(real);
  if (status == 0 && call.compiles()) call.add_to(list);
  return status;
}

}  // namespace
}  // namespace glslx::benchmark

int main(int argc, char** argv) {
  try {
    return glslx::benchmark::stand_in({argv, static_cast<size_t>(argc)});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "the benchmark's stand-in: %s\n", error.what());
    return 1;
  }
}
