#include "parsing.hpp"

#include "helpers/reports.hpp"
#include "syntax/preprocessor/preprocessor.hpp"

namespace lens::testing {

Parsed::Parsed(const Files& files, ParseOptions options) : options_(std::move(options)) {
  for (const auto& [name, text] : files) sources.add(name, text);
}

syntax::ParseContext Parsed::context() {
  return {names, sources, arena_, diagnostics, options_.arch, options_.arc, options_.defines, nullptr, shared.get()};
}

std::string Parsed::tokens() {
  const syntax::ParseContext settings = context();
  const syntax::Prelude empty;
  const syntax::TokenStream stream = syntax::Preprocessor(settings, empty, *shared).run(*sources.files()[0], unit);
  std::string text;
  for (const syntax::Token& token : std::span(stream.tokens).first(stream.tokens.size() - 1))
    text += concat(text.empty() ? "" : " ", token.spelling());
  return text;
}

std::string Parsed::tree() {
  if (!unit.file) unit = syntax::parse(*sources.files()[0], context());
  return dump(unit);
}

std::string Parsed::problems() {
  if (!unit.file) unit = syntax::parse(*sources.files()[0], context());
  return summarize(diagnostics, sources);
}

std::string Parsed::fixed() {
  problems();
  syntax::offerRepairs(*shared, diagnostics);
  return afterFirstFix(diagnostics, *sources.files()[0]);
}

std::string repeated(std::string_view text, u32 count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

} // namespace lens::testing
