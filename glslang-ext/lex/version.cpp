// The `#version` line.

#include "glslang-ext/lex/version.h"

#include <string>

#include "glslang-ext/lex/number.h"
#include "glslang-ext/lex/reader.h"

namespace glslx {
namespace {

std::string spell(LanguageVersion version) { return std::to_string(version.number) + (version.is_es ? " es" : ""); }

}  // namespace

bool Reader::read_version() {
  if (input_.forced_version != 0) return force_version(input_.forced_version);
  if (input_.default_version != 0 && !is_at_version_line()) return force_version(input_.default_version);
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

bool Reader::is_at_version_line() {
  Lexer ahead = lexer();
  ahead.check_comments(false);
  const Token hash = ahead.next();
  ahead.begin_directive();
  return starts_directive(hash) && spelling_of(ahead.next(), names_) == "version";
}

/// A `#version` line is only compared with the version that was forced.
bool Reader::force_version(uint32_t version) {
  if (!check_version_number(version, std::to_string(version), {})) {
    diagnostics_.stop();
    return false;
  }
  const std::string forced = spell(shader_.version);
  Token hash{};
  if (is_at_version_line()) {
    hash = lexer().next();
    begin_directive();
    shader_.version_range = hash.range().to(directive_.range());
    const std::string written = spell_rest_of_line(lexer());
    lexer().end_directive();
    const std::string_view number = std::string_view(written).substr(0, written.find(' '));
    if (number.empty() || number.find_first_not_of("0123456789") != std::string_view::npos) {
      diagnostics_.report(Diag::UnknownVersion, shader_.version_range, {number});
    } else if (written != forced && written != forced + " core") {
      diagnostics_.report(Diag::VersionOverridden, shader_.version_range, {forced, written});
    }
  } else {
    hash.loc = lexer().loc();
  }
  if (kept_ != nullptr) keep_directive(hash, "#version " + forced);
  return true;
}

bool Reader::check_version_number(uint64_t number, std::string_view spelling, SourceRange range) {
  const LanguageVersion version{static_cast<uint16_t>(number), is_es_version(number)};
  if (!version.is_es && !is_desktop_version(number)) {
    diagnostics_.report(Diag::UnknownVersion, range, {spelling});
  } else if (!version.at_least(140, 310)) {
    diagnostics_.report(Diag::VersionTooOld, range, {spelling});
  } else {
    shader_.version = version;
    return true;
  }
  return false;
}

bool Reader::check_version(Token number, Token profile) {
  const std::string_view spelling = names_[number.name()];
  const Number parsed = parse_number(spelling);
  if (!check_version_number(parsed.kind == NumberKind::Int32 ? parsed.integer : 0, spelling, number.range()))
    return false;

  const LanguageVersion version = shader_.version;
  const std::string_view profile_name = spelling_of(profile, names_);
  const bool has_profile = profile.kind != TokenKind::End;
  if (has_profile && (profile.kind != TokenKind::Identifier ||
                      (profile_name != "core" && profile_name != "es" && profile_name != "compatibility"))) {
    diagnostics_.report(Diag::UnknownProfile, profile.range(), {profile_name});
  } else if (version.is_es && profile_name != "es") {
    diagnostics_.report(Diag::VersionNeedsEs, shader_.version_range, {spelling});
  } else if (has_profile && !version.is_es && (profile_name == "es" || version.number < 150)) {
    diagnostics_.report(Diag::ProfileNotInVersion, profile.range(), {spelling, profile_name});
  } else {
    if (profile_name == "compatibility") diagnostics_.report(Diag::CompatibilityProfile, profile.range());
    return true;
  }
  return false;
}

}  // namespace glslx
