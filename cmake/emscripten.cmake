add_compile_options(-fwasm-exceptions -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
# The stack is as large as a native thread's, so the parser's nesting limit means the same in both builds.
add_link_options(-fwasm-exceptions -fno-rtti -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -Wno-version-check)

# Every widget downloads the module, so it is built for size, except where compiling and running spend their time.
set(lens_hot_sources
  inspect/json runtime/association_tables runtime/associations runtime/class_facts runtime/class_view runtime/dense_map
  runtime/dispatch runtime/heap runtime/instances runtime/memory runtime/method_cache runtime/pages runtime/pools
  runtime/retain_counts runtime/weak support/base support/names support/sorting support/source syntax/text/lexer
  vm/calls vm/interpreter vm/run)

if(LENS_OPTIMIZE)
  list(TRANSFORM lens_hot_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/wasm/\\0.cpp")
  set_source_files_properties(${lens_hot_sources} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()

function(lens_optimize target)
  if(NOT LENS_OPTIMIZE)
    target_compile_options(${target} PRIVATE -O1)
  else()
    target_compile_options(${target} PRIVATE -Oz -flto -DNDEBUG)
  endif()
endfunction()

# The module that web/engine loads, in Node, a page or a worker: wasm/bindings on top of a layer.
function(lens_module top)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/wasm/bindings/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(engine ${sources})
  set_target_properties(engine PROPERTIES OUTPUT_NAME objc-lens)
  lens_optimize(engine)
  target_link_libraries(engine PRIVATE lens_${top} embind)
  # Binaryen would inline every function that has one caller, and rare paths would take registers from hot loops.
  target_link_options(engine PRIVATE
    $<IF:$<BOOL:${LENS_OPTIMIZE}>,-Oz$<SEMICOLON>-flto,-O1$<SEMICOLON>--profiling-funcs>
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
    --emit-symbol-map --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0)
endfunction()
