#pragma once

#include "support/diagnostics.hpp"

namespace lens::linker_messages {

constexpr DiagnosticKind undefinedSymbol{{"link-undefined-symbol", "'{0}' is declared, but no file defines it"}};
constexpr DiagnosticKind undefinedClass{
    {"link-undefined-class", "The class {0} is used, but no file has its @implementation"}};
constexpr DiagnosticKind undefinedIvar{
    {"link-undefined-ivar", "The ivar {0} is declared, but the @implementation of its class never saw it"}};
constexpr DiagnosticKind undefinedProtocol{{"link-undefined-protocol", "The protocol {0} is used, but never defined"}};
constexpr DiagnosticKind missingSuperclass{
    {"link-missing-superclass", "{0} cannot be loaded, because its superclass {1} has no @implementation"}};
constexpr DiagnosticKind missingCategoryClass{
    {"link-missing-category-class", "{1} ({0}) cannot be loaded, because {1} has no @implementation"}};
constexpr DiagnosticKind unknownSuperclass{
    {"link-unknown-superclass",
     "{0} can be inspected but not run: its superclass {1} is neither in these files nor built in"}};
constexpr DiagnosticKind unknownCategoryClass{
    {"link-unknown-category-class",
     "{1} ({0}) can be inspected but not run: {1} is neither in these files nor built in"}};
constexpr DiagnosticKind inheritanceCycle{{"link-inheritance-cycle", "Across these files, {0} inherits from itself"}};
constexpr DiagnosticKind duplicateSymbol{{"link-duplicate-symbol", "'{0}' is defined in more than one file"}};
constexpr DiagnosticKind duplicateClass{{"link-duplicate-class", "The class {0} is implemented in more than one file"}};
constexpr DiagnosticKind twoMains{{"link-two-mains", "A program has one main, but both {0} and {1} define it"}};
constexpr DiagnosticKind tooMuchData =
    limitError({"link-too-much-data", "With '{0}', global and static variables pass the limit of {1} MB"});
constexpr DiagnosticKind mergedDuplicate{
    {"link-merged-duplicate",
     "{0} is defined again in the category {1}; the linker keeps both, and puts this one first"},
    Severity::warning};

constexpr MessageKind otherDefinition{"link-other-definition", "The other definition is here"};
constexpr MessageKind notModelled{"link-not-modelled", "'{0}' is declared by the SDK, but objc-lens does not model it"};

constexpr MessageKind mergingOff{"merge-off", "Category merging is off, as with -no_objc_category_merging"};
constexpr MessageKind mergedNoLoad{"merge-no-load", "{0} is in the same image, and none of its categories has +load"};
constexpr MessageKind mergedOneLoad{
    "merge-one-load",
    "{0} is in the same image, and the only +load is in {1}, so the class takes it and becomes non-lazy"};
constexpr MessageKind keptForLoad{
    "merge-kept-for-load", "{0} and its categories have {1} +load methods; each must run, so this one stays apart"};
constexpr MessageKind keptAloneBesideLoads{
    "merge-alone-beside-loads",
    "{0} and its categories have {1} +load methods, so nothing merges into it, and no other category without +load "
    "is there to merge with"};
constexpr MessageKind joinedBesideLoads{
    "merge-joined-beside-loads",
    "{0} and its categories have {1} +load methods, so nothing merges into it; those without +load merge into {2}"};
constexpr MessageKind keptExternalLoad{"merge-external-load",
                                       "{0} is in another image, and a category with +load merges with no other"};
constexpr MessageKind keptExternalAlone{
    "merge-external-alone", "{0} is in another image, and no other category without +load is there to merge with"};
constexpr MessageKind joinedExternal{"merge-external-joined",
                                     "{0} is in another image, so its categories without +load merge into {2}"};

} // namespace lens::linker_messages
