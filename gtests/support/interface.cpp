#include "gtests/support/interface.h"

#include <iterator>
#include <map>
#include <span>
#include <sstream>

#include "gtests/support/files.h"

namespace glslx::test {
namespace {

/// An opcode and its operands, as the disassembler spells them.
using Instruction = std::vector<std::string>;

std::string join(std::span<const std::string> words) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

/// Reads the disassembly, so that it shares no code with the compiler under test.
class InterfaceReader {
 public:
  explicit InterfaceReader(const Words& module) {
    for (const std::string& line : split_lines(disassemble(module, Ids::Raw))) {
      std::istringstream stream(line);
      add({std::istream_iterator<std::string>(stream), {}});
    }
  }

  Interface read() const {
    Interface interface {
      capabilities_, { workgroup_size() }
    };
    for (const auto& [id, instruction] : definitions_) {
      if (!decoration(id, "SpecId").empty()) {
        interface.facts.insert("constant " + type(instruction[1]) + " = " + constant(id));
      }
      if (instruction[0] == "OpVariable" && (instruction[2] == "PushConstant" || !decoration(id, "Binding").empty())) {
        interface.facts.insert(resource(id));
      }
    }
    return interface;
  }

 private:
  void add(const Instruction& words) {
    if (words.size() < 2) return;
    const std::span all(words);
    if (words[1] == "=") definitions_[words[0]].assign(words.begin() + 2, words.end());
    if (words[0] == "OpCapability") capabilities_.insert(words[1]);
    if (words[0] == "OpDecorate") decorations_[{words[1], words[2]}] = join(all.subspan(2));
    if (words[0] == "OpMemberDecorate") decorations_[{words[1] + "." + words[2], words[3]}] = join(all.subspan(3));
    if (words[0].starts_with("OpExecutionMode") && (words[2] == "LocalSize" || words[2] == "LocalSizeId")) {
      local_size_.assign(words.begin() + 3, words.end());
    }
  }

  /// Such as " Offset 16", or nothing.
  std::string decoration(const std::string& target, const std::string& name) const {
    const auto found = decorations_.find({target, name});
    return found == decorations_.end() ? "" : " " + found->second;
  }

  std::string constant(const std::string& id) const {
    const Instruction& instruction = definitions_.at(id);
    // Two compilers may build one expression from different steps.
    if (instruction[0] == "OpSpecConstantOp") return "expression";
    return (instruction.size() > 2 ? instruction[2] : instruction[0]) + decoration(id, "SpecId");
  }

  /// References may form cycles, so only the first one on a path is followed.
  std::string type(const std::string& id, bool follow_references = true) const {
    const Instruction& instruction = definitions_.at(id);
    const std::string kind = instruction[0].substr(std::string_view("OpType").size());
    if (kind == "Pointer") return follow_references ? "Pointer(" + type(instruction[2], false) + ")" : kind;

    Instruction parts(instruction.begin() + 1, instruction.end());
    for (size_t i = 0; i < parts.size(); ++i) {
      if (!parts[i].starts_with('%')) continue;
      const bool is_type = definitions_.at(parts[i])[0].starts_with("OpType");
      parts[i] = is_type ? type(parts[i], follow_references) : constant(parts[i]);
      for (const char* name : {"Offset", "MatrixStride", "RowMajor"}) {
        parts[i] += decoration(id + "." + std::to_string(i), name);
      }
    }
    return kind + "(" + join(parts) + ")" + decoration(id, "ArrayStride") + decoration(id, "BufferBlock");
  }

  std::string resource(const std::string& id) const {
    const Instruction& pointer = definitions_.at(definitions_.at(id)[1]);
    return pointer[1] + decoration(id, "DescriptorSet") + decoration(id, "Binding") + ": " + type(pointer[2]);
  }

  std::string workgroup_size() const {
    Instruction sizes = local_size_;
    for (const auto& [id, instruction] : definitions_) {
      // The built-in overrides the execution mode.
      if (decoration(id, "BuiltIn") == " BuiltIn WorkgroupSize")
        sizes.assign(instruction.begin() + 2, instruction.end());
    }
    for (std::string& size : sizes) {
      if (size.starts_with('%')) size = constant(size);
    }
    return "workgroup size " + join(sizes);
  }

  std::map<std::string, Instruction> definitions_;
  std::map<std::pair<std::string, std::string>, std::string> decorations_;
  std::set<std::string> capabilities_;
  Instruction local_size_;
};

}  // namespace

Interface interface_of(const Words& module) { return InterfaceReader(module).read(); }

}  // namespace glslx::test
