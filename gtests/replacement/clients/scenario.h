#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <span>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

/// A client knows only upstream's headers. It prints what it sees, and the test compares that between two libraries.
namespace client {

/// Each line holds a scenario, a kind of value and the value, with tabs between them.
class Transcript {
 public:
  void begin(std::string_view scenario) { scenario_ = scenario; }

  /// Must be the same with both libraries.
  void fact(std::string_view name, std::string_view value) { add(name, value); }
  void fact(std::string_view name, int64_t value) { add(name, std::to_string(value)); }
  /// Must start in the same way.
  void log(std::string_view text) { add("log", text); }
  /// Must have the same tokens outside directives, and no further `#version` line.
  void text(std::string_view text) { add("text", text); }
  /// Must have the same interface.
  void module(std::span<const uint32_t> words) {
    std::string numbers;
    for (const uint32_t word : words) numbers.append(std::to_string(word)).append(" ");
    add("module", numbers);
  }

  const std::string& lines() const { return lines_; }

 private:
  void add(std::string_view kind, std::string_view value) {
    lines_.append(scenario_).append("\t").append(kind).append("\t");
    for (const char letter : value) lines_ += letter == '\n' ? '\v' : letter;
    lines_ += '\n';
  }

  std::string scenario_;
  std::string lines_;
};

using Scenarios = void (*)(Transcript&);

/// With the argument "refused", runs what only upstream can do. With "threads", runs `common` on several threads at
/// once, and prints the transcript of each.
inline int run(int argc, char** argv, Scenarios common, Scenarios refused) {
  const std::string_view mode = argc > 1 ? argv[1] : "";
  std::vector<Transcript> transcripts(mode == "threads" ? 4 : 1);
  std::vector<std::thread> threads;
  threads.reserve(transcripts.size());
  for (Transcript& transcript : transcripts) {
    threads.emplace_back(mode == "refused" ? refused : common, std::ref(transcript));
  }
  for (std::thread& thread : threads) thread.join();
  for (const Transcript& transcript : transcripts) std::fputs(transcript.lines().c_str(), stdout);
  return 0;
}

}  // namespace client
