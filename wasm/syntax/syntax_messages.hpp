#pragma once

#include "support/diagnostics.hpp"

namespace lens::syntax::messages {

// Files
constexpr DiagnosticKind tooManyFiles = limitError({"too-many-files", "There are {0} files, and the limit is {1}"});
constexpr DiagnosticKind sourceTooLarge =
    limitError({"source-too-large", "The source is larger than the limit of {0} MB"});
constexpr DiagnosticKind duplicateFile{{"duplicate-file", "Two files are named '{0}'; rename or remove one"}};
constexpr DiagnosticKind binaryFile{{"binary-file", "'{0}' is a binary file, not source text"}};
constexpr DiagnosticKind notUtf8{{"not-utf8", "'{0}' is not UTF-8 text; save it as UTF-8 and add it again"}};
constexpr DiagnosticKind lostCharacters{
    {"lost-characters", "'{0}' has characters that were lost (U+FFFD), probably because it was not saved as UTF-8"},
    Severity::warning};
constexpr DiagnosticKind cppFile{
    {"cpp-file", "'{0}' is Objective-C++ or C++, which is not supported; if it uses no C++, rename it to end in .m"}};
constexpr DiagnosticKind ignoredFile{
    {"ignored-file", "'{0}' is not compiled: nothing imports it, and its name does not end in .m, .c, .h or .pch"},
    Severity::warning};

// Pasted text
constexpr DiagnosticKind smartQuote{{"smart-quote", "The smart quote {0} ({1}) stands where code needs {2}"}};
constexpr DiagnosticKind fullWidth{{"full-width-character", "The full-width {0} ({1}) stands where code needs {2}"}};
constexpr DiagnosticKind lookAlike{{"look-alike-character", "The character {0} ({1}) stands where code needs {2}"}};
constexpr DiagnosticKind nonBreakingSpace{
    {"non-breaking-space", "A non-breaking space ({1}) stands where code needs a plain space"},
    Severity::warning,
    "-Wunicode-whitespace"};
constexpr DiagnosticKind unusualSpace{
    {"unusual-space", "A full-width or typographic space ({1}) stands where code needs a plain space"},
    Severity::warning,
    "-Wunicode-whitespace"};
constexpr DiagnosticKind invisibleCharacter{{"invisible-character", "There is an invisible character ({1}) here"}};
constexpr DiagnosticKind htmlEscape{{"html-escape", "The HTML escape {0} stands where code needs {2}"}};
constexpr DiagnosticKind elision{{"elision", "'{0}' marks code that was left out; fill it in or remove it"}};
constexpr DiagnosticKind placeholder{{"xcode-placeholder", "This <#placeholder#> from Xcode has not been filled in"}};
constexpr DiagnosticKind lineNumbers{{"pasted-line-numbers", "Line numbers were pasted along with the code"}};
constexpr DiagnosticKind lineBullets{{"pasted-line-bullets", "Every line was pasted with '{0}' before it"}};
constexpr DiagnosticKind codeFence{{"pasted-code-fence", "A Markdown fence (```) was pasted along with the code"}};
constexpr DiagnosticKind lostSpace{{"lost-space", "A space is missing between '{0}' and '{1}'"}};
constexpr MessageKind repairPaste{"repair-paste", "Repair all pasted text ({0} in all)"};

// Tokens and literals
constexpr DiagnosticKind unterminatedComment{{"unterminated-comment", "This comment has no closing */"}};
constexpr DiagnosticKind unterminatedLiteral{{"unterminated-literal", "The closing {0} is missing from this line"}};
constexpr DiagnosticKind strayCharacter{{"stray-character", "The character '{0}' has no meaning here"}};
constexpr DiagnosticKind badNumber{{"bad-number", "'{0}' is not a valid number"}};
constexpr DiagnosticKind numberTooLarge{{"number-too-large", "'{0}' does not fit in 64 bits"}};
constexpr DiagnosticKind badCharacter{{"bad-character-literal", "{0} is not one character of its type"}};
constexpr DiagnosticKind badEscape{{"bad-escape", "{0} has an escape that is incomplete or out of range"}};

// Preprocessor
constexpr DiagnosticKind unknownDirective{{"unknown-directive", "'#{0}' is not a preprocessor directive"}};
constexpr DiagnosticKind malformedDirective{{"malformed-directive", "This '#{0}' is incomplete or malformed"}};
constexpr DiagnosticKind errorDirective{{"error-directive", "#error {0}"}};
constexpr DiagnosticKind warningDirective{{"warning-directive", "#warning {0}"}, Severity::warning, "-W#warnings"};
constexpr DiagnosticKind missingEndif{{"missing-endif", "This condition has no #endif"}};
constexpr DiagnosticKind missingIf{{"missing-if", "This '#{0}' has no #if to belong to"}};
constexpr DiagnosticKind afterElse{{"branch-after-else", "'#{0}' cannot follow #else"}};
constexpr DiagnosticKind badCondition{{"bad-condition", "This condition is not a valid integer expression"}};
constexpr DiagnosticKind conditionDividesByZero{{"condition-divides-by-zero", "This condition divides by zero"}};
constexpr DiagnosticKind unknownInCondition{
    {"unknown-macro-in-condition", "The macro '{0}' is not defined here, so it is taken to give 0"}, Severity::warning};
constexpr DiagnosticKind macroRedefined{
    {"macro-redefined", "The macro '{0}' is defined again, differently"}, Severity::warning, "-Wmacro-redefined"};
constexpr MessageKind earlierMacro{"earlier-macro", "The earlier definition"};
constexpr DiagnosticKind badMacroOperator{{"bad-macro-operator", "In the macro '{0}', '{1}' lacks its operand"}};
constexpr DiagnosticKind badDefine{{"bad-define", "The scenario's define '{0}' is not a valid macro"}};
constexpr DiagnosticKind unterminatedMacroCall{
    {"unterminated-macro-call", "The arguments of '{0}' have no closing ')'"}};
constexpr DiagnosticKind macroArgumentCount{
    {"macro-argument-count", "Wrong number of arguments for the macro '{0}': it takes {1} and is given {2}"}};
constexpr DiagnosticKind badPaste{{"bad-token-paste", "## makes '{0}', which is not a single token"}};
constexpr DiagnosticKind missingHeader{
    {"missing-header", "'{0}' is not among the files, so what it declares has to be guessed"}, Severity::warning};
constexpr DiagnosticKind ambiguousHeader{
    {"ambiguous-header", "'{0}' could be '{1}' or '{2}'; write more of its path, or remove one"}};

// Limits
constexpr DiagnosticKind includesTooDeep =
    limitError({"includes-too-deep", "Includes nest deeper than the limit of {0}; a header may be including itself"});
constexpr DiagnosticKind nestedTooDeeply =
    limitError({"nested-too-deeply", "This nests deeper than the limit of {0} levels"});
constexpr DiagnosticKind chainTooLong =
    limitError({"chain-too-long", "This chain is longer than the limit of {0} links"});
constexpr DiagnosticKind tooManyTokens =
    limitError({"too-many-tokens", "Macros and includes expand past the limit of {0} million tokens"});
constexpr DiagnosticKind tooManyErrors{
    {"too-many-syntax-errors", "Reading stopped here, after {0} errors; this may not be Objective-C"}};

// Grammar
constexpr DiagnosticKind expectedToken{{"expected-token", "Expected '{0}' here"}};
constexpr DiagnosticKind missingCloser{{"missing-closer", "Expected '{0}' to close the '{1}' on line {2}"}};
constexpr MessageKind openedHere{"opened-here", "This '{0}' is still open"};
constexpr DiagnosticKind expectedExpression{{"expected-expression", "Expected an expression before '{0}'"}};
constexpr DiagnosticKind expectedType{{"expected-type", "Expected a type before '{0}'"}};
constexpr DiagnosticKind expectedName{{"expected-name", "Expected a name before '{0}'"}};
constexpr DiagnosticKind expectedSelector{{"expected-selector", "Expected a selector before '{0}'"}};
constexpr DiagnosticKind expectedMember{{"expected-member", "Expected a method, a property or @end before '{0}'"}};
constexpr DiagnosticKind unexpectedEnd{{"unexpected-end-of-file", "The file ends in the middle of this"}};
constexpr DiagnosticKind unmatchedCloser{{"unmatched-closer", "This '{0}' has nothing to close"}};
constexpr DiagnosticKind misplacedKeyword{{"misplaced-keyword", "'{0}' cannot be used here"}};
constexpr DiagnosticKind conflictingSpecifier{{"conflicting-specifier", "'{0}' does not go with the type before it"}};
constexpr DiagnosticKind unknownAtWord{
    {"unknown-at-word", "'@{0}' is neither an Objective-C keyword nor a macro that is defined here"}};
constexpr DiagnosticKind tryWithoutHandler{{"try-without-handler", "@try needs a @catch or a @finally"}};
constexpr DiagnosticKind bodyInInterface{
    {"method-body-in-interface", "The body of '{0}' belongs in an @implementation"}};
constexpr DiagnosticKind bareMethod{
    {"bare-method", "This method is outside any @interface or @implementation, so it belongs to no class"}};
constexpr DiagnosticKind bareProperty{
    {"bare-property", "This property is outside any @interface, so it belongs to no class"}};
constexpr DiagnosticKind unknownMacro{
    {"unknown-macro", "'{0}' is not defined here; it is taken to be a macro and left out"}, Severity::warning};
constexpr DiagnosticKind unknownMacroAlone{
    {"unknown-declaring-macro",
     "'{0}' is not defined here; it is taken to be a macro, and anything it declares is missing"},
    Severity::warning};
constexpr DiagnosticKind oldStyleFunction{
    {"old-style-function", "K&R definitions are not supported; write the types inside the parentheses of '{0}'"}};
constexpr DiagnosticKind missingResultType{{"missing-result-type", "The function '{0}' has no result type"}};
constexpr DiagnosticKind cppSyntax{{"cpp-syntax", "'{0}' is C++, and Objective-C++ is not supported"}};
constexpr DiagnosticKind unsupportedSyntax{{"unsupported-syntax", "'{0}' is not supported"}};
constexpr MessageKind insertText{"insert-token", "Insert '{0}'"};
constexpr MessageKind removeText{"remove-token", "Remove '{0}'"};
constexpr MessageKind wrapMembers{"wrap-members", "Put it in '{0}'"};

} // namespace lens::syntax::messages
