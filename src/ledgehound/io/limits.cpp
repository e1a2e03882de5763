#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>

namespace ledgehound::limits {

bool stopIfTooManyErrors(const SourceLocation& place, Diagnostics& diagnostics) {
    if (diagnostics.all().size() < maxDiagnostics) return false;
    diagnostics.error({place.file}, "too much is wrong, so the rest of this file is not checked");
    return true;
}

bool isPipeOrDevice(const std::filesystem::path& path) {
    std::error_code unknown;
    return std::filesystem::is_other(path, unknown);
}

bool reportIfPipeOrDevice(const std::filesystem::path& path, const SourceLocation& namedAt, Diagnostics& diagnostics) {
    if (!isPipeOrDevice(path)) return false;
    diagnostics.error(namedAt, fmt::format("'{}' is a pipe or a device, not a file", path.string()));
    return true;
}

} // namespace ledgehound::limits
