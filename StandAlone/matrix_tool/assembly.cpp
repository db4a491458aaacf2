#include "StandAlone/matrix_tool/assembly.h"

#include <algorithm>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/grammar_names.h"
#include "SPIRV/module/text.h"
#include "StandAlone/arguments.h"
#include "StandAlone/tools.h"
#include "glslang-ext/base/outside_text.h"

namespace glslx::command {
namespace {

using spirv::Op;
using spirv::OperandKind;
using spirv::Word;
using Tokens = std::vector<std::string_view>;

/// The column at which SPIRV-Tools starts an opcode.
constexpr size_t kOpcodeColumn = 15;

/// Takes one line, with its end, off `text`. A string may hold line ends. `tokens` gets the words before any string or
/// comment.
std::string_view take_line(std::string_view& text, Tokens& tokens) {
  size_t end = 0;
  for (bool is_in_string = false; end < text.size() && (is_in_string || text[end] != '\n'); ++end) {
    if (text[end] == '\\') {
      ++end;
    } else if (text[end] == '"') {
      is_in_string = !is_in_string;
    } else if (text[end] == ';' && !is_in_string) {
      end = std::min(text.find('\n', end), text.size()) - 1;
    }
  }
  const std::string_view line = text.substr(0, end + 1);
  text.remove_prefix(line.size());

  constexpr std::string_view kSeparators = " \t\r\n(),";
  const std::string_view code = line.substr(0, line.find_first_of(";\""));
  tokens.clear();
  for (size_t at = 0; (at = code.find_first_not_of(kSeparators, at)) != std::string_view::npos;
       at += tokens.back().size()) {
    tokens.push_back(code.substr(at, code.find_first_of(kSeparators, at) - at));
  }
  return line;
}

/// Whether an instruction's names come from the joint matrix extension.
bool has_intel_names(const Tokens& tokens) {
  return std::ranges::any_of(tokens, [](std::string_view token) {
    if (token.starts_with('%') || token.find("INTEL") == std::string_view::npos) return false;
    return token.find("JointMatrix") != std::string_view::npos || token == "PackedCooperativeMatrixINTEL" ||
           token.find("ComponentsINTEL") != std::string_view::npos;
  });
}

/// For `OpUnknown(opcode, count) words`, the instruction by name. Empty if that would not assemble again.
std::string name_unknown(spirv::Module& scratch, const Tokens& tokens) {
  spirv::Words words;
  for (const std::string_view token : std::span(tokens).subspan(1)) words.push_back(parse_count(token).value_or(0));
  const auto opcode = static_cast<Op>(words[0]);
  const spirv::OpcodeInfo& info = spirv::info_of(opcode);
  const size_t first = 2 + (info.has_type ? 1 : 0) + (info.has_result ? 1 : 0);
  if (words.size() < first) return {};
  spirv::Instruction inst = scratch[scratch.create(opcode, 0, 0, std::span<const Word>(words).subspan(first))];
  inst.type = info.has_type ? words[2] : 0;
  inst.result = info.has_result ? words[first - 1] : 0;

  const std::string text = assembly_of(scratch, inst);
  std::string_view rest = text;
  Tokens named;
  take_line(rest, named);
  if (!has_intel_names(named)) return {};
  return std::string(kOpcodeColumn - std::min(text.find("Op"), kOpcodeColumn), ' ') + text + "\n";
}

/// The line as `OpUnknown`, which SPIRV-Tools assembles without looking into it.
std::optional<std::string> encode_intel(Tokens tokens, std::string& line) {
  std::string_view result;
  if (tokens.size() > 2 && tokens[1] == "=") {
    result = tokens[0];
    tokens.erase(tokens.begin(), tokens.begin() + 2);
  }
  const std::optional<Op> opcode = spirv::opcode_named(tokens[0]);
  if (!opcode) return quote(tokens[0]) + " is no opcode";
  const spirv::OpcodeInfo& info = spirv::info_of(*opcode);
  if (info.has_result == result.empty())
    return quote(tokens[0]) + (info.has_result ? " needs a result" : " has no result");
  if (info.has_type && tokens.size() < 2) return quote(tokens[0]) + " needs a type";
  if (info.has_result) tokens.insert(tokens.begin() + (info.has_type ? 2 : 1), result);

  const OperandKind kind = opcode == Op::Capability                   ? OperandKind::Capability
                           : opcode == Op::CooperativeMatrixMulAddKHR ? OperandKind::CooperativeMatrixOperands
                                                                      : OperandKind::MemoryAccess;
  line = "OpUnknown(" + std::to_string(word(*opcode)) + ", " + std::to_string(tokens.size()) + ")";
  for (std::string_view token : std::span(tokens).subspan(1)) {
    if (token.starts_with('%')) {
      line.append(" ").append(token);
      continue;
    }
    Word value = 0;
    for (token.remove_prefix(token.starts_with('!') ? 1 : 0); !token.empty();) {
      const std::string_view name = token.substr(0, token.find('|'));
      const std::optional<Word> part = parse_count(name) ? parse_count(name) : enumerant_named(kind, name);
      if (!part) return quote(name) + " is no operand of " + std::string(tokens[0]);
      value |= *part;
      token.remove_prefix(std::min(name.size() + 1, token.size()));
    }
    line += " " + std::to_string(value);
  }
  line += '\n';
  return std::nullopt;
}

/// The number after a label in the comments that start a disassembly.
std::optional<uint32_t> header_number(std::string_view text, std::string_view label) {
  const std::string_view header = text.substr(0, text.find("Op"));
  if (header.find(label) == std::string_view::npos) return std::nullopt;
  const std::string_view rest = header.substr(header.find(label) + label.size());
  return parse_count(rest.substr(0, rest.find_first_not_of("0123456789")));
}

}  // namespace

std::optional<std::string> disassemble_matrices(const std::vector<uint32_t>& words, const spirv::Inspector& facts,
                                                std::string& text) {
  std::string raw;
  if (const auto outcome = available_spirv_tools()->disassemble_raw(words, raw); !outcome.ok) return outcome.message;
  spirv::Module scratch = facts.module();
  Tokens tokens;
  for (std::string_view rest = raw; !rest.empty();) {
    std::string line(take_line(rest, tokens));
    if (tokens.size() >= 3 && tokens[0] == "OpUnknown") {
      if (std::string named = name_unknown(scratch, tokens); !named.empty()) line = std::move(named);
      std::string_view renamed = line;
      take_line(renamed, tokens);
    }
    const bool has_result = tokens.size() > 2 && tokens[1] == "=";
    if (const auto type = matrix_type(facts.module(), has_result ? parse_count(tokens[0].substr(1)).value_or(0) : 0)) {
      const bool asks = facts.intel_layout(*type, type->layout) == spirv::IntelLayout::NeedsNumbering;
      line.insert(line.size() - 1, " ; " + facts.describe(type->id) +
                                       (asks ? ": give --intel-numbering=mlir|intel to name the layout" : ""));
    }
    text += line;
  }
  return std::nullopt;
}

std::optional<std::string> assemble_matrices(std::string_view text, std::vector<uint32_t>& words) {
  if (is_utf16(text)) return "it is UTF-16; save it as UTF-8";
  text = without_byte_order_mark(text);
  std::string plain;
  Tokens tokens;
  for (std::string_view rest = text; !rest.empty();) {
    std::string line(take_line(rest, tokens));
    const std::optional<std::string> fault = has_intel_names(tokens) ? encode_intel(tokens, line) : std::nullopt;
    if (fault) return "line " + std::to_string(std::ranges::count(plain, '\n') + 1) + ": " + *fault;
    plain += line;
  }
  if (const auto outcome = available_spirv_tools()->assemble(plain, words); !outcome.ok) return outcome.message;
  if (const auto minor = header_number(text, "; Version: 1.")) words[1] = 0x10000 | (*minor & 0xFF) << 8;
  // SPIRV-Tools does not see the ids that an unknown instruction defines.
  words[3] = std::max(words[3], header_number(text, "; Bound: ").value_or(0));
  return std::nullopt;
}

}  // namespace glslx::command
