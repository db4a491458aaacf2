#include "gtests/random/expressions.h"

#include <algorithm>

namespace glslx::test {

using std::to_string;

std::string Expressions::value(const ValueType& type, int depth) {
  if (depth <= 0 || random_.one_in(4)) {
    if (random_.one_in(4)) return literal(type);
    if (const auto text = read(type, depth)) return *text;
    if (!type.is_basic()) return constructor(type, 0);
    return depth < 0 ? literal(type) : conversion(type, 0);
  }
  if (random_.one_in(3)) {
    if (const auto text = pure_call(type, depth)) return *text;
  }
  if (random_.one_in(8)) {
    return fill("(CONDITION($0) ? $1 : $2)",
                {value(types_.boolean(), depth - 1), value(type, depth - 1), value(type, depth - 1)});
  }
  if (!type.is_basic()) {
    const auto text = random_.one_in(3) ? std::nullopt : read(type, depth);
    return text ? *text : constructor(type, depth);
  }
  if (type.shape == Shape::Vector && random_.one_in(5)) return constructor(type, depth);
  if (random_.one_in(5)) return conversion(type, depth);
  if (type.base == Base::Bool) return bool_operation(type, depth);
  return type.base == Base::Float ? float_operation(type, depth) : integer_operation(type, depth);
}

std::string Expressions::literal(const ValueType& type) {
  if (!type.parts.empty()) {
    std::string parts;
    for (const ValueType* part : type.parts) parts += (parts.empty() ? "" : ", ") + literal(*part);
    return fill("$0($1)", {type.name, parts});
  }
  if (type.base == Base::Bool) return random_.word({"true", "false"});
  if (type.base == Base::Float) return fill("$0($1.0)", {type.name, to_string(int(random_.below(31)) - 15)});

  const uint64_t all = ~uint64_t{0} >> (64 - type.bits);
  const auto bits =
      random_.pick<uint64_t>({0, 1, 2, all, all / 2, all / 2 + 1, random_.bits() & all, random_.below(20)});
  return fill("$0($1$2)", {type.name, to_string(bits), type.bits == 64 ? "ul" : "u"});
}

std::string Expressions::place_in(const Variable& variable, const ValueType& type, int depth) {
  std::string text = variable.name;
  for (const ValueType* outer = variable.type;;) {
    if (outer->shape == Shape::Vector && (outer != &type || random_.one_in(3)) &&
        (type.shape == Shape::Vector || random_.one_in(2))) {
      std::string letters = std::string("xyzw").substr(0, outer->width());
      for (size_t i = 1; i < letters.size(); ++i) std::swap(letters[i], letters[random_.below(i + 1)]);
      return text + "." + letters.substr(0, type.width());
    }
    if (outer == &type) return text;

    size_t part = 0;
    do {
      part = random_.below(outer->parts.size());
    } while (!outer->parts[part]->holds(type));
    const bool is_computed = outer->shape != Shape::Struct && depth > 0 && random_.one_in(2);
    text += is_computed ? fill("[$0 % $1u]", {value(types_.word(), depth - 1), to_string(outer->parts.size())})
                        : outer->selector(part);
    outer = outer->parts[part];
  }
}

std::optional<std::string> Expressions::read(const ValueType& type, int depth) {
  std::vector<Variable> holders = variables;
  std::erase_if(holders, [&](const Variable& variable) { return !variable.type->holds(type); });
  if (holders.empty()) return std::nullopt;
  return place_in(random_.pick(holders), type, depth);
}

std::optional<std::string> Expressions::pure_call(const ValueType& type, int depth) {
  for (const Function& function : functions) {
    if (!function.is_pure || !function.result->holds(type)) continue;
    std::string arguments;
    for (const Parameter& parameter : function.parameters) {
      arguments += (arguments.empty() ? "" : ", ") + value(*parameter.type, depth - 2);
    }
    return place_in({fill("$0($1)", {function.name, arguments}), function.result}, type, depth - 1);
  }
  return std::nullopt;
}

std::string Expressions::constructor(const ValueType& type, int depth) {
  std::string parts;
  for (size_t done = 0; done < type.parts.size();) {
    const uint32_t taken = type.shape == Shape::Vector ? random_.between(1, type.width() - done) : 1;
    const ValueType& part = taken == 1 ? *type.parts[done] : types_.basic(type.base, type.bits, taken);
    parts += (parts.empty() ? "" : ", ") + value(part, depth - 1 - int(!type.is_basic()));
    done += taken;
  }
  return fill("$0($1)", {type.name, parts});
}

std::string Expressions::conversion(const ValueType& type, int depth) {
  const uint32_t width = random_.one_in(4) ? 1 : type.width();
  const ValueType& from = random_.one_in(10) ? types_.boolean(width) : types_.any_number(width);
  const char* pattern = "$0($1)";
  if (from.base == Base::Float && type.base == Base::Uint) pattern = "$0(abs($1))";
  if (from.is_integer() && type.base == Base::Float) pattern = "($0($1 & $2(15)) - $0(7))";
  return fill(pattern, {type.name, value(from, depth - 1), from.name});
}

std::string Expressions::right_operand(const std::string& operation, const ValueType& type, int depth) {
  const ValueType& operand = random_.one_in(4) ? types_.basic(type.base, type.bits) : type;
  if (operation == "/" || operation == "%") return fill("($0 & $1(62) | $1(1))", {value(operand, depth), operand.name});
  if (operation != "<<" && operation != ">>") return value(operand, depth);
  const ValueType& count = types_.any_integer(operand.width());
  return fill("($0 & $1($2))", {value(count, depth), count.name, to_string(type.bits - 1)});
}

std::string Expressions::integer_operation(const ValueType& type, int depth) {
  const auto operand = [&] { return value(type, depth - 1); };
  switch (random_.below(12)) {
    case 0: return fill("($0$1)", {random_.word({"-", "~", "+"}), operand()});
    case 1: return fill("$0($1, $2)", {random_.word({"min", "max"}), operand(), operand()});
    case 2: return fill("mix($0, $1, $2)", {operand(), operand(), value(types_.boolean(type.width()), depth - 1)});
    case 3: {
      const ValueType& word = types_.basic(type.base, 32, type.width());
      return fill("$0($1($2))", {type.name, random_.word({"bitCount", "findLSB", "findMSB", "bitfieldReverse"}),
                                 value(word, depth - 1)});
    }
    case 4:
      // The remainder of a negative number is undefined.
      return fill("(($0 & $1(127)) % $2)", {operand(), type.name, right_operand("%", type, depth - 1)});
    case 5: {
      // An implicit conversion to the wider type.
      const ValueType& narrow = types_.basic(type.base, std::max(8U, type.bits / 2), type.width());
      return fill("($0 + $1)", {value(narrow, depth - 1), operand()});
    }
    default: {
      const std::string operation = random_.word({"+", "-", "*", "/", "&", "|", "^", "<<", ">>", "+", "^"});
      return fill("($0 $1 $2)", {operand(), operation, right_operand(operation, type, depth - 1)});
    }
  }
}

std::string Expressions::clamped(const std::string& value, const ValueType& type) {
  return fill("clamp($0, $1(-15), $1(15))", {value, type.name});
}

std::string Expressions::float_operation(const ValueType& type, int depth) {
  const auto operand = [&] { return value(type, depth - 1); };
  if (type.bits == 32 && type.width() == 2 && random_.one_in(2)) {
    const uint32_t rows = random_.between(2, 3);
    return clamped(fill("$0 * $1", {value(types_.basic(Base::Float, 32, rows), depth - 1),
                                    value(types_.matrix(2, rows), depth - 1)}),
                   type);
  }
  if (type.width() == 1 && random_.one_in(6)) {
    const ValueType& vector = types_.basic(Base::Float, type.bits, random_.between(2, 4));
    return clamped(fill("dot($0, $1)", {value(vector, depth - 1), value(vector, depth - 1)}), type);
  }
  if (random_.one_in(3)) return fill("$0($1)", {random_.word({"-", "abs", "sign", "floor"}), operand()});
  if (random_.one_in(4)) return fill("$0($1, $2)", {random_.word({"min", "max", "step"}), operand(), operand()});
  const std::string operation = random_.word({"+", "-", "*"});
  return clamped(fill("$0 $1 $2", {operand(), operation, right_operand(operation, type, depth - 1)}), type);
}

std::string Expressions::bool_operation(const ValueType& type, int depth) {
  const auto pair = [&](const char* pattern, const std::string& operation, const ValueType& operand) {
    return fill(pattern, {operation, value(operand, depth - 1), value(operand, depth - 1)});
  };
  if (type.shape == Shape::Vector) {
    if (random_.one_in(4)) return fill("not($0)", {value(type, depth - 1)});
    const std::string name = random_.word({"lessThan", "greaterThanEqual", "equal", "notEqual"});
    return pair("$0($1, $2)", name, types_.any_number(type.width()));
  }
  if (random_.one_in(8)) return fill("(!$0)", {value(type, depth - 1)});
  if (random_.one_in(8)) {
    return fill("$0($1)", {random_.word({"any", "all"}), value(types_.boolean(random_.between(2, 4)), depth - 1)});
  }
  if (random_.one_in(3)) return pair("($1 $0 $2)", random_.word({"&&", "||", "^^"}), type);
  const std::string operation = random_.word({"<", "<=", ">", ">=", "==", "!="});
  return pair("($1 $0 $2)", operation, operation == "==" || operation == "!=" ? types_.any() : types_.any_number(1));
}

}  // namespace glslx::test
