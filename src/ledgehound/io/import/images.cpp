#include <ledgehound/io/import/images.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>

#include <charconv>
#include <fstream>

namespace ledgehound::levels {
namespace {

/// Zeros stand for what is past the end.
std::string readBytesAt(std::istream& file, std::streamoff offset, std::size_t count) {
    std::string bytes(count, '\0');
    file.clear();
    file.seekg(offset).read(bytes.data(), static_cast<std::streamsize>(count));
    return bytes;
}

std::uint32_t decodeBigEndian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

std::uint32_t decodeLittleEndian(std::string_view bytes) {
    return decodeBigEndian(std::string{bytes.rbegin(), bytes.rend()});
}

Vec2 readJpegSize(std::istream& file) {
    constexpr int mostSegments = 1000;
    std::streamoff at = 2;
    for (int count = 0; count < mostSegments; ++count) {
        const std::string segment = readBytesAt(file, at, 9);
        const std::uint32_t marker = decodeBigEndian(segment.substr(0, 2));
        if (marker >= 0xFFC0 && marker <= 0xFFC3)
            return {1.0 * decodeBigEndian(segment.substr(7, 2)), 1.0 * decodeBigEndian(segment.substr(5, 2))};
        if (marker < 0xFFC0) break;
        at += 2 + decodeBigEndian(segment.substr(2, 2));
    }
    return {};
}

/// Zero if the header does not say.
Vec2 readImageSize(const std::filesystem::path& path) {
    std::ifstream file{path, std::ios::binary};
    const std::string head = readBytesAt(file, 0, 26);
    if (head.starts_with("\x89PNG"))
        return {1.0 * decodeBigEndian(head.substr(16, 4)), 1.0 * decodeBigEndian(head.substr(20, 4))};
    if (head.starts_with("GIF8"))
        return {1.0 * decodeLittleEndian(head.substr(6, 2)), 1.0 * decodeLittleEndian(head.substr(8, 2))};
    // A bitmap that is stored from the top has a negative height.
    if (head.starts_with("BM"))
        return {1.0 * decodeLittleEndian(head.substr(18, 4)),
                std::abs(1.0 * static_cast<std::int32_t>(decodeLittleEndian(head.substr(22, 4))))};
    return head.starts_with("\xFF\xD8") ? readJpegSize(file) : Vec2{};
}

} // namespace

std::size_t LevelImageFiles::add(const JsonNode& name) {
    const std::filesystem::path path = name.path();
    const auto [known, fresh] = indicesByPath_.try_emplace(path.string(), paths_.size());
    if (!fresh) return known->second;
    if (limits::isPipeOrDevice(path))
        name.throwError(fmt::format("the image '{}' is a pipe or a device, not a file", path.string()));
    const Vec2 size = readImageSize(path);
    paths_.push_back(known->first);
    sizesInPixels_.push_back(size.x > 0 && size.y > 0 ? std::optional{size} : std::nullopt);
    return known->second;
}

std::optional<Color> parseHexColor(const JsonNode& value) {
    if (value.text.empty()) return std::nullopt;
    const std::string_view digits = std::string_view{value.text}.substr(value.text.starts_with('#') ? 1 : 0);
    const char* const end = digits.data() + digits.size();
    std::uint32_t argb = 0;
    // A colour that cannot be read is none, as it is to the editors.
    if ((digits.size() != 6 && digits.size() != 8) || std::from_chars(digits.data(), end, argb, 16).ptr != end)
        return std::nullopt;
    return Color::fromHex(argb, digits.size() == 6 ? std::uint8_t{255} : static_cast<std::uint8_t>(argb >> 24U));
}

Color whiteWithOpacity(double opacity) {
    return {.alpha = static_cast<std::uint8_t>(std::lround(255 * std::clamp(opacity, 0.0, 1.0)))};
}

Color multiplyColors(Color a, Color b) {
    const auto product = [](std::uint8_t x, std::uint8_t y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {product(a.red, b.red), product(a.green, b.green), product(a.blue, b.blue), product(a.alpha, b.alpha)};
}

} // namespace ledgehound::levels
