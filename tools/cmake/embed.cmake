# Script that writes OUTPUT, which defines getEmbeddedFiles() with the contents of FILES, keyed by path relative to ROOT.
foreach(file IN LISTS FILES)
    file(RELATIVE_PATH name ${ROOT} ${file})
    file(READ ${file} text)
    string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"settings/embedded.hpp\"

const emberwave::Files& emberwave::getEmbeddedFiles() {
    static const Files files{
${entries}    };
    return files;
}
")
