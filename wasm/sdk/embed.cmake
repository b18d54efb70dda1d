# Run as a script: writes OUTPUT, the C++ that defines what sources.hpp declares.
# Comments and indentation are dropped, and line numbers are kept.

function(append_file_list accessor)
  set(rows "")
  foreach(path IN LISTS ARGN)
    file(READ ${path} text)
    string(REGEX REPLACE "(^|\n| ) *//[^\n]*" "\\1" text "${text}")
    string(REGEX REPLACE "\n +" "\n" text "${text}")
    cmake_path(GET path FILENAME name)
    string(APPEND rows "{\"${name}\", R\"objc(${text})objc\"sv},\n")
  endforeach()
  file(APPEND ${OUTPUT} "std::span<const EmbeddedFile> ${accessor}() {\n"
                        "static constexpr EmbeddedFile files[] = {\n${rows}};\nreturn files;\n}\n")
endfunction()

set(umbrella ${CMAKE_CURRENT_LIST_DIR}/include/SDK.h)
file(GLOB headers ${CMAKE_CURRENT_LIST_DIR}/include/*.h)
list(REMOVE_ITEM headers ${umbrella})
file(GLOB bodies ${CMAKE_CURRENT_LIST_DIR}/source/*.[hm])

file(WRITE ${OUTPUT} "#include \"sdk/sources.hpp\"\nusing namespace std::literals;\nnamespace lens::sdk {\n")
append_file_list(headers ${umbrella} ${headers})
append_file_list(implementationFiles ${bodies})
file(APPEND ${OUTPUT} "}\n")
