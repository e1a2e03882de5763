#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/output_file.hpp>

#include <fmt/format.h>

#include <fstream>

namespace ledgehound {
namespace {

/// What every such file that this program writes has near its start.
std::string_view outputFileSignature(OutputFileKind kind) {
    switch (kind) {
    case OutputFileKind::Replay: return "# A Ledgehound replay";
    case OutputFileKind::Png: return "\x89PNG";
    case OutputFileKind::Svg: return R"(font-family="sans-serif" font-size="12">)";
    case OutputFileKind::Html: return "Ledgehound lab</title>";
    case OutputFileKind::Csv: return "tool,enemy,room";
    case OutputFileKind::JunitReport: return "<testsuite";
    case OutputFileKind::JsonSchema: break;
    }
    return "json-schema.org";
}

} // namespace

bool checkCanOverwrite(const std::filesystem::path& file, OutputFileKind kind, Diagnostics& diagnostics) {
    std::error_code notAFile;
    if (std::filesystem::file_size(file, notAFile) == 0 || notAFile) return true;
    std::string start(1024, '\0');
    std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
    if (start.find(outputFileSignature(kind)) != std::string::npos) return true;
    diagnostics.error({file.string()},
                      fmt::format("this file is not {}, so it is left as it is; choose another name", nameOf(kind)));
    return false;
}

bool writeOutputFile(const std::filesystem::path& file, OutputFileKind kind, std::string_view bytes,
                     Diagnostics& diagnostics) {
    return checkCanOverwrite(file, kind, diagnostics) && writeAtomically(file, bytes, diagnostics);
}

} // namespace ledgehound
