// What clang 21 says of itself when it targets iOS 17 on arm64, or macOS 14 on x86_64.
#include "syntax/preprocessor/preprocessor.hpp"
#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

// Each macro ends with a semicolon; one without a value is 1.
constexpr std::string_view everywhere =
    "__OBJC__;__OBJC2__;__APPLE__;__MACH__;__BLOCKS__;__STDC__;__STDC_HOSTED__;__LP64__;_LP64;__LITTLE_ENDIAN__;"
    "__llvm__;__clang__;__clang_major__ 21;__clang_minor__ 1;__clang_patchlevel__ 8;__clang_version__ \"21.1.8\";"
    "__VERSION__ \"Clang 21.1.8\";__GNUC__ 4;__GNUC_MINOR__ 2;__GNUC_PATCHLEVEL__ 1;__APPLE_CC__ 6000;"
    "__STDC_VERSION__ 201710L;__NO_INLINE__;__CONSTANT_CFSTRINGS__;OBJC_NEW_PROPERTIES;OBJC_ZEROCOST_EXCEPTIONS;"
    "__DATE__ \"Jan  1 1970\";__TIME__ \"00:00:00\";__TIMESTAMP__ \"Thu Jan  1 00:00:00 1970\";"
    "__ORDER_LITTLE_ENDIAN__ 1234;__ORDER_BIG_ENDIAN__ 4321;__BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__;"
    "__CHAR_BIT__ 8;__SCHAR_MAX__ 127;__SHRT_MAX__ 32767;__INT_MAX__ 2147483647;__LONG_MAX__ 9223372036854775807L;"
    "__LONG_LONG_MAX__ 9223372036854775807LL;__SIZE_MAX__ 18446744073709551615UL;__POINTER_WIDTH__ 64;"
    "__SIZEOF_SHORT__ 2;__SIZEOF_INT__ 4;__SIZEOF_LONG__ 8;__SIZEOF_LONG_LONG__ 8;__SIZEOF_POINTER__ 8;"
    "__SIZEOF_SIZE_T__ 8;__SIZEOF_FLOAT__ 4;__SIZEOF_DOUBLE__ 8;__SIZEOF_INT128__ 16;"
    "__SIZE_TYPE__ long unsigned int;__PTRDIFF_TYPE__ long int;__INTPTR_TYPE__ long int;__WCHAR_TYPE__ int;"
    "__UINTPTR_TYPE__ long unsigned int;__INTMAX_TYPE__ long int;__UINTMAX_TYPE__ long unsigned int;"
    "__INT8_TYPE__ signed char;__INT16_TYPE__ short;__INT32_TYPE__ int;__INT64_TYPE__ long long int;"
    "__UINT8_TYPE__ unsigned char;__UINT16_TYPE__ unsigned short;__UINT32_TYPE__ unsigned int;"
    "__UINT64_TYPE__ long long unsigned int;"
    "__FLT_MAX__ 3.40282347e+38F;__FLT_MIN__ 1.17549435e-38F;__FLT_EPSILON__ 1.19209290e-7F;"
    "__DBL_MAX__ 1.7976931348623157e+308;__DBL_MIN__ 2.2250738585072014e-308;__DBL_EPSILON__ 2.2204460492503131e-16;"
    "__nonnull _Nonnull;__nullable _Nullable;__null_unspecified _Null_unspecified;"
    "IBAction void)__attribute__((ibaction);IBOutlet __attribute__((iboutlet));IBInspectable ;IB_DESIGNABLE ;"
    "IBOutletCollection(name) __attribute__((iboutletcollection(name)));"
    "TARGET_OS_MAC;TARGET_OS_TV 0;TARGET_OS_WATCH 0;TARGET_OS_VISION 0;TARGET_OS_MACCATALYST 0;TARGET_OS_SIMULATOR 0;"
    "TARGET_OS_UIKITFORMAC 0;TARGET_OS_DRIVERKIT 0;TARGET_IPHONE_SIMULATOR 0;TARGET_OS_WIN32 0;TARGET_OS_LINUX 0;"
    // In clang these are keywords and built-in typedefs.
    "__extension__ ;__int128_t __int128;__uint128_t unsigned __int128;";

constexpr std::string_view onArm64 =
    "__arm64__;__arm64;__aarch64__;__OBJC_BOOL_IS_BOOL;__SIZEOF_LONG_DOUBLE__ 8;__BIGGEST_ALIGNMENT__ 8;"
    "__ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__ 170000;__ENVIRONMENT_OS_VERSION_MIN_REQUIRED__ 170000;"
    "TARGET_OS_IPHONE;TARGET_OS_IOS;TARGET_OS_EMBEDDED;TARGET_OS_OSX 0;";

constexpr std::string_view onX86 =
    "__x86_64__;__x86_64;__amd64__;__OBJC_BOOL_IS_BOOL 0;__SIZEOF_LONG_DOUBLE__ 16;__BIGGEST_ALIGNMENT__ 16;"
    "__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__ 140000;__ENVIRONMENT_OS_VERSION_MIN_REQUIRED__ 140000;"
    "TARGET_OS_IPHONE 0;TARGET_OS_IOS 0;TARGET_OS_EMBEDDED 0;TARGET_OS_OSX;";

constexpr std::string_view features =
    "blocks nullability nullability_on_arrays nullability_nullable_result assume_nonnull objc_arc_fields objc_bool "
    "objc_instancetype objc_kindof objc_generics objc_generics_variance objc_fixed_enum objc_class_property "
    "objc_array_literals objc_dictionary_literals objc_boxed_expressions objc_boxed_nsvalue_expressions "
    "objc_subscripting objc_nonfragile_abi objc_default_synthesize_properties objc_property_explicit_atomic "
    "objc_weak_class objc_bridge_id arc_cf_code_audited c_alignas c_alignof c_atomic c_generic_selections "
    "c_static_assert c_thread_local enumerator_attributes attribute_availability attribute_availability_with_message "
    "attribute_availability_swift attribute_deprecated_with_message attribute_unavailable_with_message "
    "attribute_ns_returns_retained attribute_ns_returns_not_retained attribute_ns_consumed attribute_ns_consumes_self "
    "attribute_cf_returns_retained attribute_cf_returns_not_retained attribute_objc_method_family "
    "attribute_overloadable attribute_ext_vector_type attribute_analyzer_noreturn";

constexpr std::string_view attributes =
    "aligned always_inline analyzer_noreturn annotate availability cleanup cold const constructor deprecated "
    "destructor diagnose_if enum_extensibility ext_vector_type fallthrough flag_enum format format_arg malloc noescape "
    "noinline nonnull noreturn not_tail_called nothrow overloadable packed pure returns_nonnull section sentinel "
    "unavailable unused used vector_size visibility warn_unused_result weak weak_import";

} // namespace

std::string predefinedMacros(Arch arch) {
  const std::string macros = concat(everywhere, arch == Arch::arm64 ? onArm64 : onX86);
  std::string lines;
  for (std::string_view rest = macros; !rest.empty(); rest.remove_prefix(rest.find(';') + 1)) {
    const std::string_view macro = rest.substr(0, rest.find(';'));
    lines += concat("#define ", macro, macro.contains(' ') ? "\n" : " 1\n");
  }
  return lines;
}

std::string_view withoutUnderscores(std::string_view attribute) {
  const bool hasThem = attribute.size() > 4 && attribute.starts_with("__") && attribute.ends_with("__");
  return hasThem ? attribute.substr(2, attribute.size() - 4) : attribute;
}

bool compilerHas(Macro::Form query, std::string_view name, bool arc) {
  name = withoutUnderscores(name);
  switch (query) {
  case Macro::Form::hasFeature: return isListed(features, name) || (arc && isListed("objc_arc objc_arc_weak", name));
  case Macro::Form::hasAttribute:
    return isListed(attributes, name) || isListed("objc ns cf swift", name.substr(0, name.find('_')));
  case Macro::Form::hasBuiltin:
    return name.starts_with("__builtin_") &&
           isListed("expect trap unreachable offsetof types_compatible_p constant_p choose_expr available va_arg "
                    "va_start va_end va_copy",
                    name.substr(std::strlen("__builtin_")));
  case Macro::Form::hasWarning: return name.starts_with("\"-W");
  default: return false;
  }
}

} // namespace lens::syntax
