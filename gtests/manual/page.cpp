#include "gtests/manual/page.h"

#include <cctype>
#include <optional>
#include <utility>

#include "gtests/support/files.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

std::optional<StatedVerdicts> verdicts_in(const std::string& marker) {
  const Pattern form(R"(^ours: (?:error|warning|valid); upstream: (?:error|warning|valid|invalid|crashes))"
                     R"((?:; stage: \w+)?(?:; args: [^;]+)?$)");
  if (!form.found_in(marker)) return std::nullopt;
  const auto field = [&](const std::string& name, const std::string& usual = "") {
    return Pattern("(?:^|; )" + name + ": ([^;]+)").capture(marker).value_or(usual);
  };
  return StatedVerdicts{field("ours"), field("upstream"), field("stage", "comp"), field("args")};
}

std::string anchor_of(const std::string& heading) {
  std::string anchor = Pattern(R"(\]\([^)]*\)|[^\w \-\x80-\xFF])").erase_from(heading);
  for (char& letter : anchor)
    letter = letter == ' ' ? '-' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return anchor;
}

class PageReader {
 public:
  explicit PageReader(std::string_view markdown) : lines_(split_lines(markdown)) {}

  Page run() {
    for (; at_ < lines_.size(); ++at_) {
      if (fence_.found_in(lines_[at_])) {
        read_block("");
      } else if (const std::optional<std::string> marker = marker_.capture(lines_[at_]);
                 marker && at_ + 1 < lines_.size() && fence_.found_in(lines_[at_ + 1])) {
        ++at_;
        read_block(*marker);
      } else {
        read_prose(lines_[at_]);
      }
    }
    return std::move(page_);
  }

 private:
  void read_prose(const std::string& line) {
    if (const std::optional<std::string> heading = heading_.capture(line)) {
      const std::string anchor = anchor_of(*heading);
      std::string unique = anchor;
      for (int copy = 1; !page_.anchors.insert(unique).second; ++copy) unique = anchor + "-" + std::to_string(copy);
    }
    const std::string prose = code_span_.erase_from(line);
    if (prose.find("<!--") != std::string::npos)
      page_.faults.push_back(fault_at(at_ + 1, "a comment must be alone on the line directly before a fence"));
    for (std::string& target : link_.captures(prose)) page_.links.push_back({at_ + 1, std::move(target)});
  }

  void read_block(const std::string& marker) {
    const std::string& opening = lines_[at_];
    const std::string fence = fence_.capture(opening).value_or("");
    const Pattern indentation("^ {0," + std::to_string(opening.find(fence)) + "}");
    const Pattern closing("^ *" + fence + "+ *$");
    FencedBlock block;
    block.line = at_ + 1;
    block.language = Pattern(R"([`~] *(\w+))").capture(opening).value_or("");
    while (++at_ < lines_.size() && !closing.found_in(lines_[at_]))
      block.text += indentation.erase_from(lines_[at_]) + "\n";
    if (at_ == lines_.size()) page_.faults.push_back(fault_at(block.line, "the fence is not closed"));

    if (block.language == "glsl")
      block.saved_as = Pattern(R"(\A// ([\w-][\w.-]*\.\w+)$)").capture(block.text).value_or("");
    if (const std::string fault = apply(marker, block); !fault.empty())
      page_.faults.push_back(fault_at(block.line - 1, "the comment '" + marker + "' " + fault));
    if (block.language == "sh" && block.saved_as.empty()) has_output_ = block.check != FencedBlock::Check::None;
    page_.blocks.push_back(std::move(block));
  }

  /// Returns what is wrong with the marker, if anything.
  std::string apply(const std::string& marker, FencedBlock& block) const {
    using Check = FencedBlock::Check;
    const auto demand = [&](const std::string& language, Check check) {
      if (block.language != language) return "is only for a block of " + language;
      block.check = check;
      return std::string();
    };
    if (marker.empty()) return block.language == "sh" ? demand("sh", Check::Succeeds) : "";
    if (marker == "fails") return demand("sh", Check::Fails);
    if (marker.starts_with("not run: ")) return demand("sh", Check::None);
    if (marker == "output") return has_output_ ? demand("text", Check::Output) : "follows no command that is run";
    if (const std::optional<std::string> name = Pattern(R"(^file: ((?:\w[\w.-]*/)*\.?\w[\w.-]*)$)").capture(marker)) {
      block.saved_as = *name;
      return "";
    }
    const std::optional<StatedVerdicts> verdicts = verdicts_in(marker);
    if (!verdicts) return "is unknown";
    block.verdicts = *verdicts;
    return demand("glsl", Check::Verdicts);
  }

  const Pattern fence_{R"(^ *(```+|~~~+)[^`]*$)"};
  const Pattern marker_{R"(^ *<!-- (.*\S) --> *$)"};
  const Pattern heading_{R"(^#+ +(.*\S))"};
  const Pattern code_span_{R"((`+).*?\1)"};
  const Pattern link_{R"((?|\]\(([^)\s]*)|^\[[^\]]+\]: +(\S+)))"};
  const std::vector<std::string> lines_;
  size_t at_ = 0;
  bool has_output_ = false;  ///< The last `sh` block is run.
  Page page_;
};

}  // namespace

Page read_page(std::string_view markdown) { return PageReader(markdown).run(); }

}  // namespace glslx::test
