#include <ledgehound/io/import/tiled_layer_data.hpp>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace ledgehound::levels {
namespace {

using Bytes = std::vector<unsigned char>;

Bytes decodeBase64(const JsonNode& data) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    std::size_t bits = 0;
    unsigned held = 0;
    for (const char letter : data.text) {
        if (letter == '=' || letter == ' ' || letter == '\n' || letter == '\t') continue;
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) data.throwError("this layer's data is not base64");
        bits = bits << 6U | digit;
        held += 6;
        if (held >= 8) bytes.push_back(static_cast<unsigned char>(bits >> (held -= 8)));
    }
    return bytes;
}

Bytes decompress(Bytes packed, const JsonNode& data, const std::string& method, std::size_t size) {
    if (method.empty()) return packed;
    Bytes bytes(size);
    bool whole = false;
    if (method == "zstd") {
        whole = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
    } else if (method == "zlib" || method == "gzip") {
        constexpr int eitherHeader = MAX_WBITS + 32;
        z_stream stream{.next_in = packed.data(),
                        .avail_in = static_cast<uInt>(packed.size()),
                        .next_out = bytes.data(),
                        .avail_out = static_cast<uInt>(size)};
        whole = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                stream.avail_out == 0;
        inflateEnd(&stream);
    } else {
        data.throwError(fmt::format("unknown compression '{}'; Tiled has zlib, gzip and zstd", method));
    }
    if (!whole)
        data.throwError(
            fmt::format("this layer's {} data is damaged, or does not unpack to its {} tiles", method, size / 4));
    return bytes;
}

std::vector<std::uint32_t> parseCsvTileIds(const JsonNode& data) {
    std::vector<std::uint32_t> ids;
    const std::string& text = data.text;
    for (std::size_t at = 0; (at = text.find_first_not_of(", \n\t", at)) != std::string::npos;) {
        const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), ids.emplace_back());
        if (error != std::errc{}) data.throwError(fmt::format("tile {} of this layer is not a tile id", ids.size()));
        at = static_cast<std::size_t>(end - text.data());
    }
    return ids;
}

} // namespace

std::vector<std::uint32_t> decodeTileIds(const JsonNode& data, const JsonNode& layer, std::size_t count) {
    std::vector<std::uint32_t> ids;
    if (!data.numbers.empty()) {
        for (const double id : data.numbers)
            ids.push_back(static_cast<std::uint32_t>(std::clamp(id, 0.0, 4294967295.0)));
    } else if (layer["encoding"].text == "base64") {
        const Bytes bytes = decompress(decodeBase64(data), data, layer["compression"].text, 4 * count);
        ids.resize(bytes.size() / 4);
        for (std::size_t index = 0; index < 4 * ids.size(); ++index)
            ids[index / 4] |= std::uint32_t{bytes[index]} << (index % 4 * 8);
    } else {
        ids = parseCsvTileIds(data);
    }
    if (ids.size() != count)
        layer.throwError(fmt::format("this layer has {} tiles, but its size needs {}", ids.size(), count));
    return ids;
}

} // namespace ledgehound::levels
