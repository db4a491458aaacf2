#include "StandAlone/option.h"

#include <algorithm>

#include "StandAlone/text.h"
#include "glslang-ext/base/stage.h"

namespace glslx::command {
namespace {

constexpr size_t kHelpColumn = 30;

struct Match {
  const Option* option = nullptr;
  size_t value_start = 0;  ///< Zero if the word is the whole name.
};

Match match_name(const Option& option, std::string_view name, std::string_view word) {
  if (!word.starts_with(name)) return {};
  const bool is_whole = word.size() == name.size();
  switch (option.takes) {
    case Takes::Nothing:
    case Takes::NextTwo:
    case Takes::NextThree:
    case Takes::Numbers:
    case Takes::Registers:
    case Takes::Next: return {is_whole ? &option : nullptr};
    case Takes::Joined: return {&option, name.size()};
    case Takes::JoinedOrNext: return {&option, is_whole ? 0 : name.size()};
    case Takes::EqualsOrNext: break;
  }
  if (is_whole) return {&option};
  return word[name.size()] == '=' ? Match{&option, name.size() + 1} : Match();
}

Match find_option(std::span<const Option> rows, std::string_view word) {
  for (const Option& option : rows) {
    for (std::string_view names = option.names; !names.empty();) {
      const Match match = match_name(option, take_word(names), word);
      if (match.option != nullptr) return match;
    }
  }
  return {};
}

Match find_option(const OptionTable& table, std::string_view word) {
  if (!word.starts_with('-')) return {};
  const bool folds = table.ignores_case && word.starts_with("--");
  const Match match = folds ? find_option(table.rows, lower_case(word)) : find_option(table.rows, word);
  return match.option != nullptr ? match : find_option(table.shared_rows, word);
}

/// How many of the words after an option are its values.
size_t count_values(Takes takes, std::span<char* const> words) {
  const auto is_number = [&](size_t at) {
    const std::string_view word = at < words.size() ? words[at] : "";
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
  };
  if (takes != Takes::Numbers && takes != Takes::Registers)
    return std::min<size_t>(words.size(), takes == Takes::NextThree ? 3 : takes == Takes::NextTwo ? 2 : 1);
  size_t count = !words.empty() && stage_of_glslc_name(words[0]) ? 1 : 0;
  if (takes == Takes::Numbers) {
    while (is_number(count)) ++count;
    return count;
  }
  if (is_number(count)) return count + 1;
  while (is_number(count + 1) && is_number(count + 2) && words[count][0] != '-') count += 3;
  return count;
}

std::string joined_by_commas(std::string_view words) {
  std::string text(take_word(words));
  while (!words.empty()) text.append(", ").append(take_word(words));
  return text;
}

std::string describe(const Option& option) {
  if (option.names[0] == '\0') return std::string("\n").append(option.help).append("\n");
  std::string line = "  " + joined_by_commas(option.names);
  if (option.takes != Takes::Nothing) line.append(option.takes == Takes::Joined ? "" : " ").append(option.value_name);
  if (line.size() + 2 > kHelpColumn) {
    line.append("\n").append(kHelpColumn, ' ');
  } else {
    line.resize(kHelpColumn, ' ');
  }
  if (option.subcommands[0] != '\0') line.append(joined_by_commas(option.subcommands)).append(": ");
  return line.append(option.help).append("\n");
}

}  // namespace

std::vector<Argument> match_options(const OptionTable& table, std::span<char* const> words) {
  std::vector<Argument> arguments;
  while (!words.empty()) {
    const Match match = find_option(table, words[0]);
    Argument argument{match.option, words.first(1), {}};
    if (match.value_start != 0) {
      argument.value = argument.text().substr(match.value_start);
    } else if (match.option != nullptr && match.option->takes != Takes::Nothing) {
      argument.words = words.first(1 + count_values(match.option->takes, words.subspan(1)));
      if (argument.words.size() > 1) argument.value = words[1];
      argument.lacks_value = argument.value.empty();
    }
    words = words.subspan(argument.words.size());
    arguments.push_back(argument);
  }
  return arguments;
}

std::string describe_options(const OptionTable& table) {
  std::string text;
  for (const std::span<const Option> rows : {table.rows, table.shared_rows}) {
    for (const Option& option : rows) text += option.help[0] != '\0' ? describe(option) : "";
  }
  return text;
}

}  // namespace glslx::command
