cmake_minimum_required(VERSION 3.25)
project(objc_lens LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(LENS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LENS_FUZZ "Build the libFuzzer targets" OFF)
option(LENS_PRECOMPILE "Precompile the standard headers and doctest" OFF)
option(LENS_OPTIMIZE "Optimize the WebAssembly module for release" ON)

add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -Wno-c23-extensions -fno-rtti)
if(LENS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only)
  add_link_options(-fsanitize=address,undefined)
endif()

if(LENS_FUZZ)
  add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

if(EMSCRIPTEN)
  include(cmake/emscripten.cmake)
endif()
include(cmake/layers.cmake)

lens_layer(support)
lens_layer(syntax support)
lens_layer(sema syntax)
lens_layer(image support)
lens_layer(codegen sema image)
lens_layer(runtime image)
lens_layer(vm runtime)
lens_layer(sdk vm)
lens_layer(driver codegen sdk)
lens_layer(inspect driver)

file(GLOB sdk_files CONFIGURE_DEPENDS wasm/sdk/include/* wasm/sdk/source/*)
add_custom_command(OUTPUT sdk_sources.cpp DEPENDS wasm/sdk/embed.cmake ${sdk_files}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/sdk_sources.cpp -P ${PROJECT_SOURCE_DIR}/wasm/sdk/embed.cmake
  VERBATIM)
target_sources(lens_sdk PRIVATE ${PROJECT_BINARY_DIR}/sdk_sources.cpp)

if(EMSCRIPTEN)
  lens_module(inspect)
endif()
include(cmake/tests.cmake)
