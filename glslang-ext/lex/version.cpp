// The `#version` line.

#include <algorithm>
#include <iterator>

#include "glslang-ext/lex/number.h"
#include "glslang-ext/lex/reader.h"

namespace glslx {
namespace {

constexpr uint16_t kDesktopVersions[] = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};
constexpr uint16_t kEsVersions[] = {100, 300, 310, 320};

bool contains(std::span<const uint16_t> versions, uint64_t number) {
  return std::find(versions.begin(), versions.end(), number) != versions.end();
}

}  // namespace

bool Reader::read_version() {
  const Token hash = lexer().next();
  if (!starts_directive(hash) || begin_directive() != Directive::Version) {
    diagnostics_.fail(Diag::MissingVersion, hash.range());
    return false;
  }
  const Token number = lexer().next();
  const Token profile = lexer().next();
  shader_.version_range = hash.range().to((profile.kind == TokenKind::End ? number : profile).range());
  if (number.kind != TokenKind::Number) {
    report_expected(number, "a version number");
  } else if (check_version(number, profile)) {
    if (shader_.version.is_es && sources_.position(hash.loc).line != 1) {
      diagnostics_.report(Diag::EsVersionNotOnFirstLine, shader_.version_range);
    }
    finish_directive();
    if (kept_ != nullptr) {
      std::string text = "#version " + std::to_string(shader_.version.number);
      if (profile.kind != TokenKind::End) text.append(" ").append(names_[profile.name()]);
      keep_directive(hash, std::move(text));
    }
    return true;
  }
  diagnostics_.stop();
  return false;
}

bool Reader::check_version(Token number, Token profile) {
  const std::string_view spelling = names_[number.name()];
  const std::string_view profile_name = spelling_of(profile, names_);
  const Number parsed = parse_number(spelling);
  const uint64_t value = parsed.kind == NumberKind::Int32 ? parsed.integer : 0;
  const LanguageVersion version{static_cast<uint16_t>(value), contains(kEsVersions, value)};
  const bool has_profile = profile.kind != TokenKind::End;

  if (!version.is_es && !contains(kDesktopVersions, value)) {
    diagnostics_.report(Diag::UnknownVersion, number.range(), {spelling});
  } else if (!version.at_least(140, 310)) {
    diagnostics_.report(Diag::VersionTooOld, number.range(), {spelling});
  } else if (has_profile && (profile.kind != TokenKind::Identifier ||
                             (profile_name != "core" && profile_name != "es" && profile_name != "compatibility"))) {
    diagnostics_.report(Diag::UnknownProfile, profile.range(), {profile_name});
  } else if (version.is_es && profile_name != "es") {
    diagnostics_.report(Diag::VersionNeedsEs, shader_.version_range, {spelling});
  } else if (has_profile && !version.is_es && (profile_name == "es" || version.number < 150)) {
    diagnostics_.report(Diag::ProfileNotInVersion, profile.range(), {spelling, profile_name});
  } else if (profile_name == "compatibility") {
    diagnostics_.report(Diag::CompatibilityProfile, profile.range());
  } else {
    shader_.version = version;
    return true;
  }
  return false;
}

}  // namespace glslx
