#pragma once

#include "sema/name_index.hpp"
#include "sema/unit.hpp"

namespace lens::sema {

/// The nested scopes of one unit. A name leads straight to its innermost binding, which remembers the one it hides.
class Scopes {
public:
  /// C keeps the tags of structs, unions and enums apart from other names.
  enum class Space : u8 { ordinary, tag };

  struct Binding {
    Name name;
    Space space;
    u32 hidden;
    Entity entity;
  };

  explicit Scopes(Arena& arena) : arena_(arena) {}

  void push() { starts_.push_back(bindings_.size()); }

  void pop() {
    for (; bindings_.size() > starts_.back(); bindings_.pop_back())
      innermost_.entry(arena_, bindings_.back().name, bindings_.back().space == Space::tag) = bindings_.back().hidden;
    starts_.pop_back();
  }

  u16 depth() const { return static_cast<u16>(starts_.size()); }

  /// Valid until the next change.
  const Entity* find(Name name, Space space) const {
    const u32 number = innermost_.get(name, space == Space::tag);
    return number == 0 ? nullptr : &bindings_[number - 1].entity;
  }

  void bind(Name name, Space space, Entity entity) {
    entity.scopeDepth = depth();
    u32& number = innermost_.entry(arena_, name, space == Space::tag);
    if (number != 0 && bindings_[number - 1].entity.scopeDepth == depth()) {
      bindings_[number - 1].entity = entity;
      return;
    }
    bindings_.push_back({name, space, number, entity});
    number = static_cast<u32>(bindings_.size());
  }

  /// In the order of declaration.
  List<Binding> bindings() const { return bindings_; }

private:
  Arena& arena_;
  /// Positions in `bindings_`, from 1.
  NameIndex<u32> innermost_;
  std::vector<Binding> bindings_;
  std::vector<std::size_t> starts_;
};

} // namespace lens::sema
