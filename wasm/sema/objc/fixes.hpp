// One-click fixes, and the diagnostics that are mostly their fix.
#pragma once

#include "sema/objc/declare.hpp"

namespace lens::sema {

struct MissingAccessors {
  bool getter = false;
  bool setter = false;
};

/// Adds an #import of `header`, written with its quotes or angle brackets, to the imports that precede `before`.
TextEdit importEdit(const SourceFile& file, SourceLoc before, std::string_view header);
/// How `file` names `header` in an #import, without the quotes.
std::string_view importName(const SourceFile& header, const SourceFile& file);

/// If the user has a header named after the class or protocol.
void offerImport(const Unit& unit, Diagnostic& diagnostic, Name name);
void offerAttribute(const Unit& unit, Diagnostic& diagnostic, const Property& property, std::string_view attribute);
void offerAttributeChange(Diagnostic& diagnostic, const Property& property, std::string_view from, std::string_view to);
/// A @synthesize or @dynamic line.
void offerDirective(Diagnostic& diagnostic, const Draft& draft, const std::string& line);
void offerMethodStub(Diagnostic& diagnostic, const Draft& draft, const Method& method);

void reportMissingAccessor(Unit& unit, const Draft& draft, const Property& property, Name selector,
                           MissingAccessors missing);
void reportSynthesizeInCategory(Unit& unit, const Draft& draft, const syntax::PropertyImplDecl& decl);
void reportLateExtension(Unit& unit, const Container& extension, const Container& implementation);

} // namespace lens::sema
