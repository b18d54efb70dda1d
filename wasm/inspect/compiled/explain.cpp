#include "inspect/compiled/explain.hpp"

#include "image/metadata.hpp"
#include "inspect/compiled/explain_messages.hpp"
#include "inspect/encoding.hpp"
#include "runtime/layout.hpp"
#include "runtime/outcome.hpp"

#include <charconv>

namespace lens::inspect {
namespace {

namespace say = explain_messages;
namespace rw_flag = layout::rw_flag;

struct Flag {
  u32 bit;
  std::string_view name;
  const MessageKind& meaning;
};

constexpr std::array<Flag, 9> roFlags{{
    {ro_flag::meta, "RO_META", say::meta},
    {ro_flag::root, "RO_ROOT", say::root},
    {ro_flag::hasCxxStructors, "RO_HAS_CXX_STRUCTORS", say::structors},
    {ro_flag::hidden, "RO_HIDDEN", say::hidden},
    {ro_flag::exception, "RO_EXCEPTION", say::exception},
    {ro_flag::isArc, "RO_IS_ARC", say::arc},
    {ro_flag::hasCxxDtorOnly, "RO_HAS_CXX_DTOR_ONLY", say::destructorOnly},
    {ro_flag::hasWeakWithoutArc, "RO_HAS_WEAK_WITHOUT_ARC", say::weakWithoutArc},
    {ro_flag::forbidsAssociatedObjects, "RO_FORBIDS_ASSOCIATED_OBJECTS", say::forbidsAssociations},
}};

constexpr std::array<Flag, 10> rwFlags{{
    {rw_flag::realized, "RW_REALIZED", say::realized},
    {rw_flag::initialized, "RW_INITIALIZED", say::initialized},
    {rw_flag::initializing, "RW_INITIALIZING", say::initializing},
    {rw_flag::copiedRo, "RW_COPIED_RO", say::copiedRo},
    {rw_flag::constructing, "RW_CONSTRUCTING", say::constructing},
    {rw_flag::constructed, "RW_CONSTRUCTED", say::constructed},
    {rw_flag::loaded, "RW_LOADED", say::loaded},
    {rw_flag::forbidsAssociatedObjects, "RW_FORBIDS_ASSOCIATED_OBJECTS", say::forbidsAssociations},
    {rw_flag::realizing, "RW_REALIZING", say::realizing},
    {rw_flag::meta, "RW_META", say::meta},
}};

constexpr std::array<std::pair<char, const MessageKind*>, 11> attributeMeanings{{
    {'T', &say::type},
    {'R', &say::readOnly},
    {'C', &say::copy},
    {'&', &say::strong},
    {'W', &say::weak},
    {'N', &say::nonatomic},
    {'D', &say::dynamic},
    {'?', &say::optional},
    {'G', &say::getter},
    {'S', &say::setter},
    {'V', &say::ivar},
}};

void writeTerm(Json& json, std::string_view text, const MessageKind& meaning, MessageArguments arguments = {}) {
  json.object()->field("text", text).field("meaning", Message(meaning, arguments));
}

void explainMethodTypes(Json& json, std::string_view rest) {
  for (int index = 0; !rest.empty(); index++) {
    const std::string_view start = rest;
    const std::string type = takeType(rest).spelling();
    const std::string_view digits = takeDigits(rest);
    const std::string_view number = digits.empty() ? "?" : digits;
    const std::string_view text = start.substr(0, start.size() - rest.size());
    if (index == 0)
      writeTerm(json, text, say::result, {type, number});
    else if (index <= 2)
      writeTerm(json, text, say::hiddenArgument, {type, number, index == 1 ? "self" : "_cmd"});
    else
      writeTerm(json, text, say::argument, {type, number, index - 2});
  }
}

void explainAttributes(Json& json, std::string_view attributes) {
  for (const std::string_view piece : splitAttributes(attributes)) {
    const std::string detail =
        piece.front() == 'T' ? parseType(piece.substr(1)).spelling() : std::string(piece.substr(1));
    for (const auto& [letter, meaning] : attributeMeanings)
      if (letter == piece.front()) writeTerm(json, piece, *meaning, {detail});
  }
}

void explainLayout(Json& json, std::string_view digits) {
  for (; digits.size() >= 2; digits.remove_prefix(2))
    writeTerm(json, digits.substr(0, 2), say::layoutByte,
              {parseHex(digits.substr(0, 1)), parseHex(digits.substr(1, 1))});
}

void explainFlags(Json& json, std::span<const Flag> flags, u64 value) {
  for (const Flag& flag : flags)
    if (value & flag.bit) writeTerm(json, flag.name, flag.meaning);
}

void explainPolicy(Json& json, u64 policy) {
  const u64 setter = policy & 0xFF;
  if (setter == 1)
    writeTerm(json, "RETAIN", say::retains);
  else if (setter == 3)
    writeTerm(json, "COPY", say::copies);
  else
    writeTerm(json, "ASSIGN", say::storesPointer);
  if (policy & 0x300)
    writeTerm(json, "GETTER_RETAIN | GETTER_AUTORELEASE", say::atomicGet);
  else
    writeTerm(json, "GETTER_READ", say::plainGet);
}

} // namespace

void writeExplanation(Json& json, std::string_view kind, std::string_view text) {
  u64 number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  const Json::Scope terms = json.array();
  if (kind == "type") writeTerm(json, text, say::type, {parseType(text).spelling()});
  if (kind == "method-types") explainMethodTypes(json, text);
  if (kind == "attributes") explainAttributes(json, text);
  if (kind == "ivar-layout") explainLayout(json, text);
  if (kind == "ro-flags") explainFlags(json, roFlags, number);
  if (kind == "rw-flags") explainFlags(json, rwFlags, number);
  if (kind == "policy") explainPolicy(json, number);
}

std::string roFlagNames(u32 flags) {
  std::string names;
  for (const Flag& flag : roFlags)
    if (flags & flag.bit) names += concat(names.empty() ? "" : " | ", flag.name);
  return names.empty() ? "0" : names;
}

std::string policyName(u64 policy) {
  switch (policy) {
  case 0: return "ASSIGN";
  case 1: return "RETAIN_NONATOMIC";
  case 3: return "COPY_NONATOMIC";
  case 0x301: return "RETAIN";
  case 0x303: return "COPY";
  default: return hexAddress(policy);
  }
}

} // namespace lens::inspect
