// The instruction set.
//
// A function has numbered 64-bit registers and, for arrays, structs and variables whose address is taken, a frame on
// the simulated stack. An integer in a register is always sign- or zero-extended from its C type. A floating-point
// value is the bits of a double; a float is a double that has been rounded. A struct is its address.
//
// Arguments sit in consecutive registers, which become the callee's first ones, so a call copies nothing and destroys
// every register from `b` up. A struct argument is the address of a copy that the callee may change. For a struct
// result, register `a` holds the address of a zeroed buffer before the call and nothing useful after it.
// Any other instruction that runs guest code (a release that deallocates, say) leaves all registers intact.
#pragma once

#include "support/base.hpp"

namespace lens {

using Register = u16;

// `a`, `b` and `c` are registers unless noted; K is the function's constant pool; a jump's `imm` is an instruction
// index.
enum class Op : u8 {
  // Steps
  statement, // a step begins, at FunctionCode::statements[imm]; the linker gives it a `number` in its image
  poll,      // no step, but a place to pause: stands at the head of each loop in system code
  trap,      // stop with FunctionCode::traps[imm]

  // Values
  move,          // a = b
  loadInteger,   // a = imm
  loadConstant,  // a = K[imm]
  frameAddress,  // a = the frame's address + imm
  allocateStack, // a = address of b fresh bytes of stack, kept until the function returns
  freeStack,     // gives back the b bytes at address a, which were the last taken
  checkIndex,    // crashes unless 0 <= a < imm

  // Integers, 64 bits wide and wrapping: a = b op c
  add,
  subtract,
  multiply,
  divideSigned, // by zero: 0 on arm64, a crash on x86_64
  divideUnsigned,
  remainderSigned,
  remainderUnsigned,
  bitAnd,
  bitOr,
  bitXor,
  shiftLeft, // the count is c & imm
  shiftRightSigned,
  shiftRightUnsigned,
  addImmediate,        // a = b + imm
  multiplyImmediate,   // a = b * imm
  divideImmediate,     // a = b / imm, signed; imm is positive
  remainderImmediate,  // a = b % imm, likewise
  addScaled,           // a = b + c * imm
  andImmediate,        // a = b & imm, with imm sign-extended
  shiftLeftImmediate,  // a = b << imm
  shiftRightImmediate, // a = b >> imm, keeping the sign
  // The common `int` operations, which sign-extend their result from 32 bits
  addInt,
  subtractInt,
  multiplyInt,
  addImmediateInt,
  signExtend, // a = b's low imm bits, sign-extended
  zeroExtend, // a = b's low imm bits
  isZero,     // a = b == 0
  isNonZero,  // a = b != 0

  // Floating point: a = b op c
  addReal,
  subtractReal,
  multiplyReal,
  divideReal,
  equalReal, // a = 1 or 0
  lessReal,
  lessOrEqualReal,
  // a = op b
  negateReal,
  roundToFloat,
  signedToReal,
  unsignedToReal,
  realToSigned, // to an integer of imm bits (32 or 64); out of range, it gives what the architecture does
  realToUnsigned,

  // Jumps to imm
  jump,
  jumpIfZero, // tests a
  jumpIfNonZero,
  jumpIfEqual, // compares a with b
  jumpIfNotEqual,
  jumpIfLessSigned,
  jumpIfLessOrEqualSigned,
  jumpIfLessUnsigned,
  jumpIfLessOrEqualUnsigned,
  jumpIfEqualImmediate, // compares a, as signed, with `number`
  jumpIfNotEqualImmediate,
  jumpIfLessImmediate,
  jumpIfNotLessImmediate,

  // Memory: a = *(b + imm), or *(b + imm) = a
  loadI8,
  loadU8,
  loadI16,
  loadU16,
  loadI32,
  loadU32,
  load64,
  loadFloat,
  store8,
  store16,
  store32,
  store64,
  storeFloat,
  copyBytes,   // imm bytes from address b to address a, which may overlap
  zeroBytes,   // imm bytes at address a
  ivarAddress, // a = b + the 32-bit ivar offset stored at address K[imm]
  loadIvar,    // a = the 8 bytes at that address
  storeIvar,   // the 8 bytes at that address = a

  // Calls: the result goes to a; the c arguments (c is a count) start at b
  call,         // the function at address K[imm]
  callIndirect, // the function whose address is in register imm; a block is called with itself as first argument
  send,         // b is the receiver; this writes the selector K[imm] to b + 1; a nil receiver gives 0
  sendSuper,    // as send, but b + 1 first holds the class or metaclass above which lookup starts
  returnValue,  // a
  returnVoid,   // gives 0
  returnStruct, // copies imm bytes at address a to the caller's buffer
  spillVarargs, // first in a variadic function: copies arguments from b up to 8-byte stack slots; a = their address

  // Ownership. Each accepts nil and tagged pointers, and honours a class's own -retain, -release and -autorelease.
  retain,          // a
  release,         // a
  autorelease,     // a
  releaseVariable, // sets a to nil, then releases what it held
  storeStrong,     // a = b, then releases what a held
  returnOwned,     // returns a, which is +1: hands it over if the caller's next instruction is claimResult, else
                   // autoreleases
  claimResult,     // directly after a call: makes a +1, by retaining it unless returnOwned handed it over
  storeWeak,       // objc_storeWeak(address b, a); with zeroed storage it initializes, and with nil it destroys
  loadWeak,        // a = objc_loadWeakRetained(address b)
  pushPool,        // a = objc_autoreleasePoolPush()
  popPool,         // objc_autoreleasePoolPop(a)

  // Exceptions. Handlers nest, and a function leaves all of its own before it returns.
  enterTry, // until leaveTry, a throw puts its object in a, drops this handler and jumps to imm
  leaveTry,
  throwObject, // a

  // The machine's own, which the compiler never emits
  resumeRoutine, // goes on with the runtime operation that this frame stands for
  halt,          // the outermost call has returned
};

struct Instruction {
  /// What b and c hold together, in the instructions that need a second immediate.
  i32 number() const { return static_cast<i32>(b | u32{c} << 16); }
  void setNumber(i32 value) {
    b = static_cast<Register>(value);
    c = static_cast<Register>(value >> 16);
  }

  Op op = Op::poll;
  Register a = 0;
  Register b = 0;
  Register c = 0;
  i32 imm = 0;
};

} // namespace lens
