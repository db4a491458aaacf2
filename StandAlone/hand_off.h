#pragma once

#include <span>
#include <string>
#include <vector>

#include "StandAlone/command.h"
#include "StandAlone/job.h"
#include "StandAlone/option.h"

namespace glslx::command {

/// Tells the programs that this one runs not to hand off to `path`.
void exclude_from_hand_off(const std::string& path);

/// Running the upstream program of the command's name in its place.
class HandOff {
 public:
  HandOff(CommandName name, std::span<const Argument> arguments);

  bool is_verbose() const { return is_verbose_; }

  /// Becomes upstream, which reads again the streams that `jobs` used up. If that is not allowed or not possible, it
  /// returns the message for it. `what` is the unsupported thing.
  std::string run(const std::string& what, std::span<const Job> jobs) const;

 private:
  /// Empty if there is none.
  std::string find_upstream() const;

  CommandName name_;
  std::vector<const char*> arguments_;
  std::string_view obstacle_;  ///< The option that rules a hand-off out.
  std::string_view matrix_option_;
  bool is_verbose_ = false;
};

}  // namespace glslx::command
