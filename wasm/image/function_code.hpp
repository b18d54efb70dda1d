#pragma once

#include "image/bytecode.hpp"
#include "support/message.hpp"
#include "support/symbol.hpp"

namespace lens {

/// The linker adds the symbol's address to a constant, or to 8 bytes of data.
struct Relocation {
  /// An index into the constants, or a byte offset into the data.
  u32 position = 0;
  Symbol symbol;
};

/// Why the run cannot go on from here.
struct Trap {
  enum class Kind : u8 { notCompiled, unsupported };
  Kind kind = Kind::notCompiled;
  Message message;
  SourceRange range;
};

/// What a variable does for the object that it points at. `none` is for everything that is not an object.
enum class Reference : u8 { none, strong, weak, unretained };

/// How to find and show a variable.
struct DebugVariable {
  enum class Place : u8 {
    inRegister, // `slot` is the register
    inFrame,    // `slot` is the offset in the frame
    indirect,   // `slot` is the register that holds its address
    inBlock,    // `slot` is the offset in the block, which is in register 0
    global,     // at the address of its DataDefinition
  };

  Name name;
  /// As the user would write it.
  Name typeName;
  /// As for an ivar, with class and field names.
  Name encoding;
  u32 size = 0;
  Reference reference = Reference::none;
  Place place = Place::inRegister;
  u32 slot = 0;
  /// Non-zero for a __block variable: the place holds a pointer to its box, whose forwarding pointer (at +8) leads to
  /// the box that has the value at this offset.
  u32 boxOffset = 0;
  /// It is in scope from `firstInstruction` up to, and not including, `endInstruction`.
  u32 firstInstruction = 0;
  u32 endInstruction = 0;
  SourceRange range;
};

struct FunctionCode {
  /// "main", "-[Person name]", "+[Person(Nickname) load]", "__main_block_invoke".
  Name name;
  SourceRange range;
  bool isExported = false;
  /// Has no instructions: the engine implements it in C++, under this name.
  bool isNative = false;
  /// A .cxx_destruct that does nothing but clear strong ivars. Its constants are their offsets' addresses, in order.
  bool onlyClearsIvars = false;
  /// Fixed arguments, self and _cmd included.
  u16 parameterCount = 0;
  u16 registerCount = 0;
  /// A multiple of 16. The code zeroes what must start as zero.
  u32 frameBytes = 0;

  std::vector<Instruction> instructions;
  std::vector<u64> constants;
  std::vector<Relocation> relocations;
  /// Empty in system code, and in helpers that the compiler wrote.
  std::vector<SourceRange> statements;
  std::vector<Trap> traps;
  /// Parameters and locals, and for a block's body what it captures.
  std::vector<DebugVariable> variables;
};

} // namespace lens
