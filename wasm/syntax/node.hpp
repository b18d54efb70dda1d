// What all syntax nodes share. Nodes live in an arena, and nothing changes them after parsing.
#pragma once

#include "support/names.hpp"
#include "support/source.hpp"

namespace lens::syntax {

template <class T> using List = std::span<const T>;

/// The base of a family of nodes. Each member of the family names its tag as `static constexpr Kind tag`.
/// Text that came from a macro's body has the range of the macro's use.
template <class KindType> struct Node {
  using Kind = KindType;

  template <class T> const T& as() const { return static_cast<const T&>(*this); }
  template <class T> const T* tryAs() const { return kind == T::tag ? static_cast<const T*>(this) : nullptr; }

  Kind kind;
  SourceRange range;
};

struct Identifier {
  Name name;
  SourceRange range;
};

struct Expr;
struct Stmt;
struct Decl;
struct TypeSyntax;

struct Attribute {
  /// Without surrounding underscores.
  Identifier name;
  /// The first argument, if it is an identifier or a string.
  Name word;
  /// The argument of aligned, vector_size and ext_vector_type.
  const Expr* value = nullptr;
};

inline const Attribute* findAttribute(List<Attribute> attributes, std::string_view name) {
  for (const Attribute& each : attributes)
    if (each.name.name.text() == name) return &each;
  return nullptr;
}

} // namespace lens::syntax
