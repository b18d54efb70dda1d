#include "syntax/parse.hpp"

#include "support/sorting.hpp"
#include "syntax/parser/parser.hpp"
#include "syntax/syntax_messages.hpp"

namespace lens::syntax {
namespace {

/// Adds the unit's macros and type names to `learned`, if that is not null.
TranslationUnit parseFrom(const Prelude& prelude, const SourceFile& file, const ParseContext& context,
                          Prelude* learned) {
  SharedState own;
  TranslationUnit unit;
  Preprocessor preprocessor(context, prelude, context.shared ? *context.shared : own);
  Parser parser(context, prelude, preprocessor.run(file, unit));
  unit.declarations = parser.translationUnit();
  if (learned) {
    learned->macros = preprocessor.takeMacros();
    learned->meanings = parser.takeMeanings();
    learned->files = unit.filesRead;
  }
  return unit;
}

} // namespace

std::shared_ptr<SharedState> makeSharedState() { return std::make_shared<SharedState>(); }

TranslationUnit parse(const SourceFile& file, const ParseContext& context) {
  return context.prelude ? parseFrom(*context.prelude, file, context, nullptr) : parsePrelude(file, context).unit;
}

ParsedPrelude parsePrelude(const SourceFile& umbrella, const ParseContext& context) {
  const auto prelude = std::make_shared<Prelude>(makeKeywords(context.names));
  return {parseFrom(*prelude, umbrella, context, prelude.get()), prelude};
}

void offerRepairs(SharedState& shared, Diagnostics& diagnostics) {
  std::vector<TextEdit>& repairs = shared.repairs;
  const auto place = [](const TextEdit& edit) { return edit.range.begin.offset; };
  sortBy(repairs, place);
  repairs.erase(std::ranges::unique(repairs, {}, place).begin(), repairs.end());
  // Each message gets its own copy of the edits, so with very many, only the first few messages offer them.
  constexpr std::size_t mostCopiedEdits = 20'000;
  std::size_t copied = 0;
  for (Diagnostic& diagnostic : diagnostics.all()) {
    if (diagnostic.fixes.empty() || diagnostic.fixes[0].title.code != messages::repairPaste.code) continue;
    diagnostic.fixes.clear();
    if (copied < mostCopiedEdits) diagnostic.fix(messages::repairPaste, repairs, {repairs.size()});
    copied += repairs.size();
  }
}

} // namespace lens::syntax
