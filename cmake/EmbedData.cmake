# cmake -DFOLDER=... -DFILES=a;b -DOUTPUT=... -P EmbedData.cmake
# Writes the definition of `embeddedDataFiles`, with the bytes of those files of the folder.
set(entries)
foreach(file ${FILES})
    file(READ ${FOLDER}/${file} bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\"\n\"" bytes ${bytes})
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes ${bytes})
    string(APPEND entries "{\"${file}\",\n\"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <ledgehound/io/fs/embedded_data.hpp>
std::span<const ledgehound::EmbeddedFile> ledgehound::embeddedDataFiles() {
    static const EmbeddedFile files[]{\n${entries}};
    return files;
}
")
