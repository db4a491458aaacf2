#include "StandAlone/job_list.h"

#include <algorithm>
#include <utility>

#include "StandAlone/text.h"
#include "glslang-ext/base/outside_text.h"

namespace glslx::command {
namespace {

void split_words(std::string_view line, JobLine& job) {
  bool is_in_word = false;
  char open_quote = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    const char next = line[at];
    if (open_quote == 0 && (next == ' ' || next == '\t')) {
      is_in_word = false;
      continue;
    }
    if (!is_in_word && next == '#') break;
    if (!std::exchange(is_in_word, true)) job.arguments.emplace_back();

    const bool escapes = next == '\\' && at + 1 < line.size() &&
                         (open_quote == 0 || (open_quote == '"' &&
                                              std::string_view("\"\\$`").find(line[at + 1]) != std::string_view::npos));
    if (escapes) {
      job.arguments.back() += line[++at];
    } else if (open_quote != 0 ? next == open_quote : next == '"' || next == '\'') {
      open_quote = open_quote != 0 ? '\0' : next;
    } else {
      job.arguments.back() += next;
    }
  }
  job.has_open_quote = open_quote != 0;
}

}  // namespace

std::vector<JobLine> split_job_list(std::string_view text) {
  std::vector<JobLine> jobs;
  text = without_byte_order_mark(text);
  for (size_t number = 1; !text.empty(); ++number) {
    const std::string_view line =
        text.substr(0, std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; }) - text.begin());
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
    JobLine job{number, {}};
    split_words(line, job);
    if (!job.arguments.empty()) jobs.push_back(std::move(job));
  }
  return jobs;
}

}  // namespace glslx::command
