#pragma once

#include <span>
#include <string>
#include <vector>

#include "gtests/support/listing.h"

namespace glslx::test {

/// Where a pointer or an image comes from.
struct Origin {
  /// A variable, or the first pointer of a chain through a buffer reference.
  Listing::Word root;
  /// Those of every access chain from the root on.
  std::vector<Listing::Word> indices = {};
  /// The parameters on the way, which may have decorations of their own.
  std::vector<Listing::Word> parameters = {};
};

/// The members that the indices of an origin select.
struct Path {
  struct Member {
    Listing::Word structure;
    std::string index;
  };
  std::vector<Member> members;
  Listing::Word type;  ///< What is reached.
  bool enters_matrix = false;
};

/// One operand through which an instruction reads or writes memory.
struct Access {
  const Listing::Instruction* instruction;
  Listing::Word operand;  ///< A pointer, an image or a sampled image.
  bool reads;
  bool writes;
  /// The scope and semantics of an atomic, or the mask of memory or image operands and all that follows it.
  std::span<const Listing::Word> controls;
};

/// The memory accesses of a valid module.
class Accesses {
 public:
  explicit Accesses(const Listing& module);

  const std::vector<Access>& all() const { return accesses_; }

  /// There are several for a parameter, a choice, or an image with its sampler, and none in a function that is never
  /// called.
  std::vector<Origin> origins_of(Listing::Word value) const;

  Path path_of(const Origin& origin) const;

  /// Whether the root, a parameter, a member on the way, or a member of what is reached has the decoration.
  bool is_decorated(const Origin& origin, Listing::Word name) const;

 private:
  void add_accesses(const Listing::Instruction& instruction);
  void trace(Origin origin, std::vector<Listing::Word>& visited, std::vector<Origin>& found) const;

  const Listing& module_;
  std::vector<Access> accesses_;
  std::unordered_multimap<Listing::Word, Listing::Word> arguments_;  ///< By parameter.
};

}  // namespace glslx::test
