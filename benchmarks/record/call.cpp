#include "benchmarks/record/call.h"

#include <algorithm>
#include <set>
#include <system_error>

#include "StandAlone/arguments.h"
#include "StandAlone/files.h"
#include "StandAlone/includer.h"
#include "benchmarks/job_list.h"

namespace glslx::benchmark {
namespace {

using command::CommandName;

std::string absolute_path(std::string_view path) { return std::filesystem::current_path() / path; }

bool is_option(const command::Argument& argument, std::string_view names) {
  return argument.option != nullptr && command::is_one_of(argument.option->names, names);
}

/// The benchmark gives both compilers the same arguments, and chooses the output itself.
bool is_dropped(const command::Argument& argument) {
  return is_option(argument, "-o -MD -MF -MT --depfile") || argument.option->route != command::Route::Passed;
}

}  // namespace

Call::Call(CommandName name, std::span<char* const> words)
    : words_(words), arguments_(match_arguments(name, words)), stop_(parse_arguments(name, arguments_, command_)) {
  if (stop_ || !compiles()) return;
  for (const command::Input& input : command_.inputs) read_source(input);
}

void Call::read_source(const command::Input& input) {
  const bool is_standard = input.path == command::kStandardStream;
  const command::FileContents contents = is_standard ? command::read_standard_input() : command::read_file(input.path);
  if (!is_standard && !contents.is_stream) return sources_.push_back({absolute_path(input.path), contents.text});
  if (const int error = command::replay_stream({input.path, contents.text}); error != 0)
    throw std::system_error(error, std::generic_category(), "cannot pass on " + input.path);
  sources_.push_back({absolute_path("stdin.glsl"), contents.text});
}

bool Call::compiles() const {
  using enum command::Stop::Kind;
  if (stop_ && stop_->kind != UsageError && stop_->kind != Unsupported) return false;
  return command_.product == command::Product::Module || command_.product == command::Product::Assembly;
}

std::string Call::obstacle() const {
  if (stop_) return "glslang-ext refuses it (" + stop_->message + ")";
  std::set<std::optional<Stage>> stages;
  for (const command::Input& input : command_.inputs) stages.insert(input.stage);
  return command_.linking && stages.size() < command_.inputs.size() ? "it links several files of one stage" : "";
}

void Call::add_to(const std::filesystem::path& list) const {
  if (const std::string reason = obstacle(); !reason.empty()) {
    std::vector<Word> words;
    for (const char* word : words_) words.push_back({word});
    return Recording(list).leave_out(words, reason);
  }
  // Finding the includes takes time, so it is done before the list is locked.
  std::vector<RecordedJob> jobs(sources_.size());
  for (size_t input = 0; input < jobs.size(); ++input) jobs[input] = job_for(input);
  Recording recording(list);
  for (const RecordedJob& job : jobs) recording.add(job);
}

RecordedJob Call::job_for(size_t input) const {
  const Source& source = sources_[input];
  RecordedJob job{{}, {{source.path, source.text}}};
  const bool is_glslang = command_.name == CommandName::Glslang;
  size_t next_input = 0;
  for (const command::Argument& argument : arguments_) {
    const std::string_view word = is_option(argument, "--stdin") ? command::kStandardStream : argument.text();
    // The source keeps its place, since some of glslc's options count only for the files after them.
    if (next_input < sources_.size() && word == command_.inputs[next_input].path) {
      if (next_input++ == input) job.words.push_back({"", source.path});
    } else if (argument.option != nullptr || (is_glslang && command::extension_of(word) == "conf")) {
      add_option(argument, job);
    }
  }
  std::vector<std::string> texts(job.words.size());
  std::ranges::transform(job.words, texts.begin(), &Word::text);
  // The list has no other way to say whose job it is, and -H or --client would not say so.
  if (is_glslang && command_of(texts) != CommandName::Glslang) job.words.insert(job.words.begin(), {"-V"});
  add_includes(input, job);
  return job;
}

void Call::add_option(const command::Argument& argument, RecordedJob& job) {
  if (argument.does(command::Action::IncludeFolder)) return job.words.push_back({"-I", absolute_path(argument.value)});
  if (argument.option == nullptr || is_option(argument, "-flimit-file")) {
    if (argument.option != nullptr) job.words.push_back({std::string(argument.text())});
    const std::string limits = absolute_path(argument.words.back());
    job.words.push_back({"", limits});
    job.files[limits] = command::read_file(limits).text;
  } else if (!is_dropped(argument)) {
    for (const char* word : argument.words) job.words.push_back({word});
  }
}

void Call::add_includes(size_t input, RecordedJob& job) const {
  command::Includer includer(command_);
  glslang_ext::Options options = command_.options;
  options.stage = static_cast<glslang_ext::Stage>(command_.inputs[input].stage.value_or(Stage::Compute));
  options.include = [&](const glslang_ext::IncludeRequest& request) {
    std::optional<glslang_ext::IncludedFile> file = includer(request);
    if (file) job.files[absolute_path(file->name)] = file->text;
    return file;
  };
  // A shader that glslang-ext refuses is still a job, so that the benchmark reports it.
  glslang_ext::preprocess({{sources_[input].path, sources_[input].text}}, options);
}

}  // namespace glslx::benchmark
