#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace ledgehound {

/// The installed font that best matches a fontconfig pattern such as "Inter:medium" or ":lang=ja". It may be of
/// another family; there is none only on a machine with no scalable font.
std::optional<std::filesystem::path> findFont(std::string_view pattern);

} // namespace ledgehound
