#include "gtests/replacement/transcript.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>
#include <stdexcept>

#include "gtests/support/difference.h"
#include "gtests/support/files.h"
#include "gtests/support/pattern.h"
#include "gtests/support/process.h"
#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

glslang_ext::Result module_of(const std::string& numbers) {
  glslang_ext::Result result;
  std::istringstream stream(numbers);
  for (uint32_t word = 0; stream >> word;) result.words.push_back(word);
  result.status = glslang_ext::Status::Success;
  return result;
}

/// What options change in a module, outside its interface.
std::string traits_of(const Words& words) {
  const std::string text = disassemble(words);
  std::string traits =
      "version " + std::to_string(words[1]) + " " + Pattern(R"(OpEntryPoint \S+ \S+ (\S+))").capture(text).value_or("");
  for (const char* trait :
       {"OpName", "OpLine", "#version", "NonSemantic.Shader", "OpString .a.(comp|glsl)", "OpFunctionCall", "NMin",
        "OpFNegate", "%spare_? = OpFunction", "by-engine", "OpName %Loose", "OpName %Counters_0"}) {
    if (Pattern(trait).found_in(text)) traits.append(", ").append(trait);
  }
  return traits;
}

std::string module_difference(const std::string& ours, const std::string& upstream) {
  if (ours.empty() || upstream.empty()) return ours == upstream ? "" : "only one has a module";
  const glslang_ext::Result own = module_of(ours);
  const glslang_ext::Result other = module_of(upstream);
  std::string text = validation_error(own.words);
  if (!text.empty()) return text;
  for (const Difference& difference : find_differences("", own, other)) text += describe(difference) + "\n";
  if (traits_of(own.words) != traits_of(other.words))
    text += traits_of(own.words) + "\nagainst " + traits_of(other.words);
  return text;
}

/// Ours may name a place where upstream's names none.
bool starts_alike(const std::string& ours, const std::string& upstream) {
  const std::string own = ours.substr(0, ours.find('\n'));
  const std::string other = upstream.substr(0, upstream.find('\n'));
  for (const char* start : {"^(ERROR: Linking |ERROR: |WARNING: )", "^[^ ]+ (error: |warning: )", R"(^([\w./]+):)",
                            R"(^(?:[A-Z]+: )?([\w./]+(?::\d+)+: ))"}) {
    const std::optional<std::string> wanted = Pattern(start).capture(other);
    if (wanted && Pattern(start).capture(own) != wanted) return false;
  }
  return ours.empty() == upstream.empty();
}

std::string code_of(const std::string& text) {
  std::string code;
  for (const std::string& line : split_lines(text)) {
    if (line.starts_with("#version")) code += "#version";
    if (!Pattern("^ *#").found_in(line)) code += line;
  }
  std::erase(code, ' ');
  return code;
}

/// Empty if the two agree.
std::string difference_of(const std::string& kind, const std::string& ours, const std::string& upstream) {
  if (kind == "module") return module_difference(ours, upstream);
  const bool agree = kind == "log"    ? starts_alike(ours, upstream)
                     : kind == "text" ? code_of(ours) == code_of(upstream)
                                      : ours == upstream;
  return agree ? "" : "'" + ours + "' against '" + upstream + "'";
}

std::map<std::string, Transcript> by_scenario(const Transcript& transcript) {
  std::map<std::string, Transcript> groups;
  for (const Observation& each : transcript) groups[each.scenario].push_back(each);
  return groups;
}

std::string kinds_of(const Transcript& transcript) {
  std::string kinds;
  for (const Observation& each : transcript)
    kinds += each.kind + (each.kind == "log" ? " '" + each.value + "', " : ", ");
  return kinds;
}

}  // namespace

Transcript run_client(const std::string& client, const std::string& libraries, const std::string& mode) {
  const TempDir folder;
  folder.write("folder/first.glsl", "#include \"beside.glsl\"\n#include \"above.glsl\"\n");
  folder.write("folder/beside.glsl", "#define BESIDE 2\n");
  folder.write("beside.glsl", "#define BESIDE 3\n");
  folder.write("above.glsl", "#define ABOVE 4\n");
  std::vector<std::string> command{client, mode};
  if (client.ends_with(".exe")) command.insert(command.begin(), std::getenv("WINE"));
  const ProcessResult result =
      run_process(command, {.directory = folder.path(), .environment = {{"LD_LIBRARY_PATH", libraries}}});
  if (result.status != 0 || !result.err.empty())
    throw std::runtime_error(client + " ended with " + std::to_string(result.status) + ": " + result.err);
  Transcript transcript;
  for (std::string line : split_lines(result.out)) {
    if (line.ends_with('\r')) line.pop_back();
    std::ranges::replace(line, '\v', '\n');
    const size_t first = line.find('\t');
    const size_t second = line.find('\t', first + 1);
    if (second == std::string::npos) throw std::runtime_error("the library printed: " + line);
    transcript.push_back({line.substr(0, first), line.substr(first + 1, second - first - 1), line.substr(second + 1)});
  }
  return transcript;
}

Transcript compare(const Transcript& ours, const Transcript& upstream) {
  Transcript differences;
  std::map<std::string, Transcript> own = by_scenario(ours);
  for (const auto& [scenario, theirs] : by_scenario(upstream)) {
    const Transcript& mine = own[scenario];
    if (!std::ranges::equal(mine, theirs, {}, &Observation::kind, &Observation::kind)) {
      differences.push_back({scenario, "steps", kinds_of(mine) + "\nagainst " + kinds_of(theirs)});
      continue;
    }
    for (size_t index = 0; index < theirs.size(); ++index) {
      std::string text = difference_of(theirs[index].kind, mine[index].value, theirs[index].value);
      if (!text.empty()) differences.push_back({scenario, theirs[index].kind, std::move(text)});
    }
  }
  return differences;
}

std::string as_text(const Transcript& transcript) {
  std::string text;
  for (const Observation& each : transcript) text += each.scenario + ": " + each.kind + ": " + each.value + "\n";
  return text;
}

std::string values_of(const Transcript& transcript, const std::string& scenario, const std::string& kind) {
  std::string values;
  for (const Observation& each : transcript) {
    if (each.scenario == scenario && each.kind == kind) values += each.value;
  }
  return values;
}

}  // namespace glslx::test
