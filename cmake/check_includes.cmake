# Fails if a file in `folder` includes a header from a layer that does not match `visible`.
file(GLOB_RECURSE files ${folder}/*.cpp ${folder}/*.hpp)
foreach(file ${files})
  file(STRINGS ${file} includes REGEX "^#include \".+/.+\"")
  list(FILTER includes EXCLUDE REGEX "^#include \"(${visible})/")
  if(includes)
    message(SEND_ERROR "${file} reaches outside its layers (${visible}): ${includes}")
  endif()
endforeach()
