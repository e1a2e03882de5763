#include <ledgehound/io/fs/embedded_data.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>

namespace ledgehound {

std::optional<std::string> readBytes(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto refuse = [&](std::string_view why) {
        diagnostics.error({file.string()}, fmt::format("cannot read this file: {}", why));
        return std::nullopt;
    };
    if (const auto embedded = readEmbeddedFile(file)) return std::string{*embedded};
    std::ifstream stream{file, std::ios::binary};
    std::string bytes;
    for (std::array<char, 65536> block{}; stream && bytes.size() <= limits::maxFileBytes;) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > limits::maxFileBytes)
        return refuse(fmt::format("it is over {} MiB", limits::maxFileBytes >> 20U));
    if (!stream.eof()) return refuse(std::generic_category().message(errno));
    return bytes;
}

std::optional<std::string> readText(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto bytes = readBytes(file, diagnostics);
    return bytes ? normalizeText(*bytes, file.string(), diagnostics) : std::nullopt;
}

} // namespace ledgehound
