// Under wine, a copy of this program named NAME.exe runs the Linux program NAME beside it, with the same arguments,
// streams and exit status. It stands for the Windows builds of SPIRV-Tools and upstream, which are not packaged.

#include <windows.h>

#include <algorithm>
#include <vector>

#include "StandAlone/files.h"
#include "StandAlone/text.h"

int GLSLX_MAIN(int argc, wchar_t** argv) {
  using namespace glslx::command;
  // Wine's drive Z: is the root.
  std::string program(without_extension(os::own_path().substr(2)));
  std::ranges::replace(program, '\\', '/');
  const std::string stem = program + "." + std::to_string(GetCurrentProcessId());
  const OutputFile input{"Z:" + stem + ".in", read_standard_input().text};
  if (write_files({&input, 1}, {})) return 125;

  std::vector<const char*> command{"/bin/sh", "-c", R"("$@" <"$0.in" >"$0.out" 2>"$0.err")", stem.c_str(),
                                   program.c_str()};
  for (const char* word : os::start(argc, argv).subspan(1)) command.push_back(word);
  command.push_back(nullptr);
  using Spawn = LONG WINAPI(const char* const* argv, int waits);
  const auto spawn = reinterpret_cast<Spawn*>(os::find_library_function("ntdll.dll", "__wine_unix_spawnvp"));
  const int status = spawn(command.data(), 1);

  print(Stream::Output, read_file("Z:" + stem + ".out").text);
  print(Stream::Error, read_file("Z:" + stem + ".err").text);
  const char* const cleaning[] = {"/bin/sh", "-c", R"(rm "$0.in" "$0.out" "$0.err")", stem.c_str(), nullptr};
  spawn(cleaning, 1);
  return status;
}
