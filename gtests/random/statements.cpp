#include "gtests/random/statements.h"

#include <algorithm>
#include <set>

namespace glslx::test {

using std::to_string;

std::string Statements::observe(const std::string& value, const ValueType& type) {
  std::string text;
  for (size_t i = 0; i < type.parts.size(); ++i) text += observe(value + type.selector(i), *type.parts[i]);
  if (!type.parts.empty()) return text;
  const bool is_long = type.is_integer() && type.bits == 64;
  return fill(
      is_long ? "hash = hash * 31u + uint($0) + 7u * uint($0 >> 32);\n" : "hash = hash * 31u + uint(int($0));\n",
      {value});
}

std::string Statements::function() {
  Function function{new_name("f"), &types_.any()};
  function.is_pure = random_.one_in(3);
  std::vector<Variable>& variables = expressions_.variables;
  const std::vector<Variable> globals = variables;
  if (function.is_pure) {
    for (Variable& global : variables) global.is_writable = false;
  }

  std::string parameters;
  std::string start;
  for (uint32_t count = random_.below(4); function.parameters.size() < count;) {
    // The type of a global is one that a caller has a variable for.
    const ValueType& type = random_.one_in(2) ? *random_.pick(globals).type : types_.any();
    const Parameter parameter{function.is_pure ? random_.word({"in", "const"}) : random_.word({"in", "out", "inout"}),
                              &type};
    const std::string name = new_name("p");
    parameters += fill("$0$1 $2 $3", {parameters.empty() ? "" : ", ", parameter.direction, type.name, name});
    if (parameter.direction == "out") start += fill("$0 = $1;\n", {name, expressions_.value(type, 1)});
    variables.push_back({name, &type, parameter.direction != "const"});
    function.parameters.push_back(parameter);
  }
  std::string text =
      fill("$0 $1($2) {\n$3$4return $5;\n}\n", {function.result->name, function.name, parameters, start,
                                                block({.function = &function}), expressions_.value(*function.result)});
  variables = globals;
  expressions_.functions.push_back(function);
  return text;
}

std::string Statements::sequence(uint32_t count) {
  std::string text;
  for (uint32_t i = 0; i < count; ++i) text += statement({});
  return text;
}

std::string Statements::block(Context context) {
  std::vector<Variable>& variables = expressions_.variables;
  const size_t outer_count = variables.size();
  ++context.depth;
  std::string text = "{\n";
  for (uint32_t count = random_.between(1, 3); count > 0; --count) text += statement(context);
  for (; variables.size() > outer_count; variables.pop_back()) {
    if (!context.function || !context.function->is_pure) text += observe(variables.back().name, *variables.back().type);
  }
  if (random_.one_in(8)) text += jump(context);
  return text + "}\n";
}

std::string Statements::statement(Context context) {
  const bool is_pure = context.function && context.function->is_pure;
  switch (random_.below(context.depth < 2 ? 12 : 8)) {
    case 0:
    case 1: return declaration();
    case 2: return is_pure ? declaration() : call();
    case 3:
      if (!context.function && !context.can_break) return assignment();
      return fill("if ($0) $1", {condition(context), jump(context)});
    case 8: return fill("if ($0) $1", {condition(context), block(context)});
    case 9: return fill("if ($0) $1else $2", {condition(context), block(context), block(context)});
    case 10: return loop(context);
    case 11: return random_.one_in(2) ? loop(context) : selection(context);
    default: return assignment();
  }
}

std::string Statements::declaration() {
  const ValueType& type = types_.any();
  const bool is_const = random_.one_in(5);
  const std::string name = new_name("v");
  std::string text = fill("$0$1 $2 = $3;\n", {is_const ? "const " : "", type.name, name, expressions_.value(type)});
  expressions_.variables.push_back({name, &type, !is_const});
  return text;
}

std::optional<Statements::Target> Statements::target(const ValueType* wanted) {
  std::vector<Variable> holders = expressions_.variables;
  std::erase_if(holders,
                [&](const Variable& each) { return !each.is_writable || (wanted && !each.type->holds(*wanted)); });
  if (holders.empty()) return std::nullopt;
  const Variable variable = random_.pick(holders);
  const ValueType* type = wanted ? wanted : variable.type;
  while (!wanted && !type->parts.empty() && !random_.one_in(3)) type = random_.pick(type->parts);
  if (!wanted && type->width() > 2 && random_.one_in(2)) type = &types_.basic(type->base, type->bits, 2);
  return Target{variable.name, expressions_.place_in(variable, *type, 2), type};
}

std::string Statements::assignment() {
  const std::optional<Target> left = target();
  if (!left) return declaration();
  const ValueType& type = *left->type;
  if (!type.is_integer() || random_.one_in(2)) return fill("$0 = $1;\n", {left->place, expressions_.value(type)});
  if (random_.one_in(4)) {
    const std::string name = new_name("v");
    expressions_.variables.push_back({name, &type});
    return fill(random_.word({"$0 $1 = $2++;\n", "$0 $1 = --$2;\n"}), {type.name, name, left->place});
  }
  const std::string operation = random_.word({"+", "-", "*", "/", "&", "|", "^", "<<", ">>"});
  return fill("$0 $1= $2;\n", {left->place, operation, expressions_.right_operand(operation, type, 2)});
}

std::string Statements::call() {
  if (expressions_.functions.empty()) return assignment();
  const Function function = random_.pick(expressions_.functions);
  std::string before;
  std::string arguments;
  std::vector<Variable> declared{{new_name("v"), function.result}};
  // Results are copied back in no fixed order, so each goes to a variable of its own.
  std::set<std::string> written;
  for (const Parameter& parameter : function.parameters) {
    if (!arguments.empty()) arguments += ", ";
    if (!parameter.is_written()) {
      arguments += expressions_.value(*parameter.type, 2);
    } else if (const auto found = target(parameter.type); found && written.insert(found->root).second) {
      arguments += found->place;
    } else {
      declared.push_back({new_name("v"), parameter.type});
      before +=
          fill("$0 $1 = $2;\n", {parameter.type->name, declared.back().name, expressions_.value(*parameter.type, 1)});
      arguments += declared.back().name;
    }
  }
  expressions_.variables.insert(expressions_.variables.end(), declared.begin(), declared.end());
  return fill("$0$1 $2 = $3($4);\n", {before, function.result->name, declared[0].name, function.name, arguments});
}

std::string Statements::condition(Context context) {
  std::string plain = expressions_.value(types_.boolean(), 2);
  if ((context.function && context.function->is_pure) || !random_.one_in(3)) return plain;
  // These operators order their operands, so the later ones may have effects.
  return fill(random_.word({"$0 && (hash++ & 2u) == 0u", "$0 || (hash *= 3u) > 1u << 31", "(hash ^= 9u, $0)",
                            "$0 ? ++hash % 3u == 0u : hash-- % 2u == 0u"}),
              {plain});
}

std::string Statements::jump(Context context) {
  if (context.can_continue && random_.one_in(2)) return "continue;\n";
  if (context.can_break && !(context.function && random_.one_in(3))) return "break;\n";
  // All invocations must reach the matrix code at the end of `main`.
  return context.function ? fill("return $0;\n", {expressions_.value(*context.function->result, 1)}) : "";
}

std::string Statements::loop(Context context) {
  const std::string counter = new_name("i");
  const std::string bound = random_.one_in(3) ? "COUNT" : to_string(random_.below(4)) + "u";
  const std::string more = random_.one_in(3) ? fill(" && ($0)", {condition(context)}) : "";
  context.can_break = context.can_continue = true;
  expressions_.variables.push_back({counter, &types_.word(), false});
  std::string text = fill(
      random_.word({"for (uint $0 = 0u; $0 < $1$2; ++$0) $3", "[[dont_unroll]] for (uint $0 = $1; $0 > 0u$2; $0--) $3",
                    "[[unroll]] for (uint $0 = 0u; $0 < $1$2; ++$0) $3",
                    "[[unroll]] for (uint $0 = $1; 0u != $0; $0 >>= 1) $3", "uint $0 = 0u;\nwhile ($0++ < $1$2) $3",
                    "uint $0 = 0u;\ndo $3while (++$0 < $1$2);\n"}),
      {counter, bound, more, block(context)});
  expressions_.variables.pop_back();
  return text;
}

std::string Statements::selection(Context context) {
  context.can_break = true;
  std::string text = fill("switch ($0 % 5u) {\n", {expressions_.value(types_.word(), 2)});
  const uint32_t default_place = random_.below(4);
  for (uint32_t label = 0, count = random_.between(1, 3); label < count; ++label) {
    text += fill("$0: $1$2", {label == default_place ? "default" : fill("case $0u", {to_string(label)}), block(context),
                              random_.one_in(3) ? "" : "break;\n"});
  }
  return text + "}\n";
}

}  // namespace glslx::test
