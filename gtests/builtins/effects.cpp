#include "gtests/builtins/effects.h"

#include <iomanip>
#include <set>
#include <span>
#include <sstream>
#include <unordered_map>
#include <vector>

#include "gtests/support/files.h"

namespace glslx::test {
namespace {

using Operands = std::span<const std::string>;

std::vector<std::string> split_words(const std::string& line) {
  std::istringstream stream(line);
  std::vector<std::string> words;
  for (std::string word; stream >> std::quoted(word);) words.push_back(word);
  return words;
}

class Tracer {
 public:
  explicit Tracer(Halves halves) : halves_(halves) {}

  /// Reads one line of a disassembly.
  void read(Operands words) {
    const bool has_result = words[0].starts_with('%');
    const std::string opcode = words[has_result ? 2 : 0].substr(std::string_view("Op").size());
    if (has_result) {
      texts_[words[0]] = value(words[0], opcode, words.subspan(3));
    } else {
      act(opcode, words.subspan(1));
    }
  }

  std::map<std::string, std::string> effects() const {
    std::map<std::string, std::string> texts;
    for (const auto& [function, line] : effects_) texts[function] += line + "\n";
    return texts;
  }

 private:
  /// A literal stands for itself.
  const std::string& text_of(const std::string& operand) const {
    const auto found = texts_.find(operand);
    return found == texts_.end() ? operand : found->second;
  }

  std::string list(Operands operands) const {
    std::string text;
    for (const std::string& operand : operands) {
      if (!text.empty() && !text_of(operand).empty()) text += ' ';
      text += text_of(operand);
    }
    return "(" + text + ")";
  }

  std::string value(const std::string& id, const std::string& opcode, Operands operands) {
    if (halves_ == Halves::AsFloats && opcode == "TypeFloat") return "f32";
    if (halves_ == Halves::AsFloats && opcode == "FConvert") return text_of(operands[1]);
    if (opcode == "TypeInt") return (operands[1] == "1" ? "i" : "u") + operands[0];
    if (opcode == "TypeFloat") return operands.size() == 1 ? "f" + operands[0] : operands[1];
    if (opcode == "TypeVector" || opcode == "TypeMatrix") return text_of(operands[0]) + "x" + operands[1];
    if (opcode == "TypePointer" || opcode == "ExtInstImport") return "";
    if (opcode == "String") return '"' + operands[0] + '"';
    if (opcode == "Constant") return operands[1];
    if (opcode == "ConstantTrue" || opcode == "ConstantFalse") return opcode;
    if (opcode == "ConstantComposite") return list(operands.subspan(1));
    if (opcode == "Load") return text_of(operands[1]);
    if (opcode == "Variable" && operands[1] == "Function") {
      locals_.insert(id);
      return operands.size() > 2 ? text_of(operands[2]) : "undefined";
    }
    if (opcode == "Function") function_ = text_of(id);
    if (opcode == "Function" || opcode == "Variable") return text_of(id);
    // Such as a debug print, which has an id but no value.
    if (opcode == "ExtInst" && text_of(operands[0]) == "TypeVoid()") act(opcode, operands.subspan(1));
    return opcode + list(operands);
  }

  void act(const std::string& opcode, Operands operands) {
    if (opcode == "Name") {
      // Upstream appends the types of a function's parameters.
      texts_[operands[0]] = operands[1].substr(0, operands[1].find('('));
    } else if (opcode == "Store" && locals_.contains(operands[0])) {
      texts_[operands[0]] = text_of(operands[1]);
    } else if (opcode == "Store") {
      effects_.emplace(function_, text_of(operands[0]) + " = " + text_of(operands[1]));
    } else if (!function_.empty() && opcode != "Return" && opcode != "FunctionEnd") {
      effects_.emplace(function_, opcode + list(operands));
    }
  }

  Halves halves_;
  std::unordered_map<std::string, std::string> texts_;
  std::set<std::string> locals_;
  std::string function_;
  std::multiset<std::pair<std::string, std::string>> effects_;
};

}  // namespace

std::map<std::string, std::string> effects_of(const Words& module, Halves halves) {
  Tracer tracer(halves);
  for (const std::string& line : split_lines(disassemble(module, Ids::Raw))) {
    if (!line.empty() && !line.starts_with(';')) tracer.read(split_words(line));
  }
  return tracer.effects();
}

}  // namespace glslx::test
