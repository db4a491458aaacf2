#pragma once

#include "gtests/random/expressions.h"

namespace glslx::test {

/// Writes statements that end, and that add what they compute to the global `hash`.
class Statements {
 public:
  Statements(Random& random, TypePool& types, Expressions& expressions)
      : random_(random), types_(types), expressions_(expressions) {}

  /// Defines a function, which later code may call.
  std::string function();

  /// Statements of `main`, whose variables stay in scope.
  std::string sequence(uint32_t count);

  /// Adds each scalar of a value to the hash.
  static std::string observe(const std::string& value, const ValueType& type);

 private:
  struct Context {
    const Function* function = nullptr;
    int depth = 0;
    bool can_break = false;
    bool can_continue = false;
  };
  struct Target {
    std::string root;
    std::string place;
    const ValueType* type;
  };

  std::string block(Context context);
  std::string statement(Context context);
  std::string declaration();
  std::optional<Target> target(const ValueType* wanted = nullptr);
  std::string assignment();
  std::string call();
  std::string condition(Context context);
  std::string jump(Context context);
  std::string loop(Context context);
  std::string selection(Context context);
  std::string new_name(const char* prefix) { return prefix + std::to_string(name_count_++); }

  Random& random_;
  TypePool& types_;
  Expressions& expressions_;
  uint32_t name_count_ = 0;
};

}  // namespace glslx::test
