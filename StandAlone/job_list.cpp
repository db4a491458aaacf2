#include "StandAlone/job_list.h"

#include <algorithm>
#include <utility>

#include "StandAlone/system/system.h"
#include "glslang-ext/base/outside_text.h"

namespace glslx::command {
namespace {

constexpr bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }

class JobListReader {
 public:
  explicit JobListReader(std::string_view text) : rest_(without_byte_order_mark(text)) {}

  bool is_at_end() const { return rest_.empty(); }

  /// Reads one line, and those that continue it.
  JobLine read_job() {
    JobLine job{line_, {}};
    bool is_in_word = false;
    char open_quote = 0;
    while (!is_at_line_end()) {
      const char next = take();
      const bool may_continue = os::kIsWindows ? !is_in_word : open_quote != '\'';
      if (next == '\\' && may_continue && is_at_line_end()) {
        take_line_end();
      } else if (open_quote == 0 && is_blank(next)) {
        is_in_word = false;
      } else if (!is_in_word && next == '#') {
        rest_.remove_prefix(rest_of_line().size());
      } else {
        if (!std::exchange(is_in_word, true)) begin_word(next, job);
        add_to_word(next, open_quote, job.arguments.back());
      }
    }
    take_line_end();
    if (open_quote != 0) job.fault = "a quote is not closed";
    return job;
  }

 private:
  void begin_word(char first, JobLine& job) const {
    job.arguments.emplace_back();
    // A shell would make the blank a word, which nobody means and an editor does not show.
    if (first == '\\' && is_blank(rest_[0]) && std::ranges::all_of(rest_of_line(), is_blank)) {
      job.fault = "white space follows the backslash, so the line is not continued";
    }
  }

  void add_to_word(char next, char& open_quote, std::string& word) {
    const bool escapes = !os::kIsWindows && next == '\\' && open_quote != '\'' &&
                         (open_quote == 0 || std::string_view("\"\\$`").find(rest_[0]) != std::string_view::npos);
    if (escapes) {
      word += take();
    } else if (open_quote != 0 ? next == open_quote : next == '"' || next == '\'') {
      open_quote = open_quote != 0 ? '\0' : next;
    } else {
      word += next;
    }
  }

  char take() {
    const char next = rest_[0];
    rest_.remove_prefix(1);
    return next;
  }
  std::string_view rest_of_line() const { return rest_.substr(0, rest_.find_first_of("\r\n")); }
  bool is_at_line_end() const { return rest_.empty() || rest_[0] == '\r' || rest_[0] == '\n'; }
  void take_line_end() {
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<size_t>(rest_.size(), 1));
    ++line_;
  }

  std::string_view rest_;
  size_t line_ = 1;
};

}  // namespace

std::vector<JobLine> split_job_list(std::string_view text) {
  std::vector<JobLine> jobs;
  for (JobListReader reader(text); !reader.is_at_end();) {
    JobLine job = reader.read_job();
    if (!job.arguments.empty()) jobs.push_back(std::move(job));
  }
  return jobs;
}

}  // namespace glslx::command
