#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "gtests/fuzz/input.h"
#include "gtests/fuzz/report.h"

/// Programs that use the replacement libraries. Each keeps the options that its calls stand for, and compares what it
/// gets with what our own interface gives for those.
namespace glslx::test {

/// One input. Its text has no null character, which glslang's C interface would take for the end.
struct Session {
  std::string_view input;
  Choices& choices;
  const Shaders& shaders;
  Report& report;
};

void call_shaderc(const Session& session);

enum class GlslangInterface : uint8_t { C, Cpp };
void call_glslang(const Session& session, GlslangInterface interface);

/// The `Sh...` functions make no module, so only their results and logs are checked.
void call_glslang_handles(const Session& session);

/// The answers of a program's includer. Each is freed on release, so that a sanitizer sees any later use.
template <class Answer>
class Answers {
 public:
  explicit Answers(const Session& session) : session_(session) {}

  /// `make(name, text)` gives the library's form, where an empty name means a failure and the text its reason.
  template <class Make>
  Answer* give(const char* path, Make make) {
    const std::optional<std::string_view> text = session_.shaders.find_file(path);
    if (text) session_.report.reached.insert("includes");
    return &held_.emplace_back(text ? path : "", text.value_or("no such file"), make).answer;
  }

  void release(const Answer* answer) {
    const size_t count = held_.remove_if([&](const Held& each) { return &each.answer == answer; });
    session_.report.expect(count == 1, "an include is released that is not held");
  }

  void expect_released() const { session_.report.expect(held_.empty(), "an include is not released"); }

 private:
  struct Held {
    template <class Make>
    Held(std::string own_name, std::string_view own_text, Make make)
        : name(std::move(own_name)), text(own_text), answer(make(name, text)) {}

    std::string name;
    std::string text;
    Answer answer;
  };

  const Session& session_;
  std::list<Held> held_;
};

}  // namespace glslx::test
