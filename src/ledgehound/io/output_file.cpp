#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/output_file.hpp>
#include <ledgehound/io/text.hpp>

#include <fmt/format.h>

#include <fstream>

namespace ledgehound {
namespace {

struct OutputFormat {
    OutputKind kind;
    std::string_view extension;
    /// What a file of this kind has near its start.
    std::string_view signature;
};

/// A page holds drawings, so it comes before them.
constexpr std::array outputFormats{OutputFormat{OutputKind::Png, ".png", "\x89PNG"},
                                   OutputFormat{OutputKind::Replay, ".replay", "# A Ledgehound replay"},
                                   OutputFormat{OutputKind::Html, ".html", "<!DOCTYPE html"},
                                   OutputFormat{OutputKind::Svg, ".svg", "<svg"},
                                   OutputFormat{OutputKind::Csv, ".csv", "enemy,room,"},
                                   OutputFormat{OutputKind::JunitReport, "", "<testsuite"},
                                   OutputFormat{OutputKind::JsonSchema, "", "json-schema.org"}};

/// By its first bytes, or else by its name.
std::optional<OutputKind> outputKindOf(const std::filesystem::path& file) {
    std::string start(128, '\0');
    std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
    for (const OutputFormat& format : outputFormats)
        if (start.find(format.signature) != std::string::npos) return format.kind;
    for (const OutputFormat& format : outputFormats)
        if (!format.extension.empty() && format.extension == extensionOf(file)) return format.kind;
    return std::nullopt;
}

} // namespace

std::string_view extensionOf(OutputKind kind) {
    return std::ranges::find(outputFormats, kind, &OutputFormat::kind)->extension;
}

bool mayReplace(const std::filesystem::path& file, OutputKind kind, Diagnostics& diagnostics) {
    std::error_code notAFile;
    if (std::filesystem::file_size(file, notAFile) == 0 || notAFile) return true;
    // A link's own name says nothing of what it leads to.
    if (outputKindOf(std::filesystem::weakly_canonical(file, notAFile)) == kind) return true;
    diagnostics.error({file.string()},
                      fmt::format("this file is not {}, so it is left as it is; choose another name", nameOf(kind)));
    return false;
}

bool writeOutput(const std::filesystem::path& file, OutputKind kind, std::string_view bytes, Diagnostics& diagnostics) {
    return mayReplace(file, kind, diagnostics) && writeAtomically(file, bytes, diagnostics);
}

} // namespace ledgehound
