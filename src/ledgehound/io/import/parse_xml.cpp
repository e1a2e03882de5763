#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/import/json_node.hpp>
#include <ledgehound/io/import/quota.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

/// Tiled's XML says what its JSON says, in another shape. It is turned into that shape, so that one reader serves both.
namespace ledgehound::levels {
namespace {

using NamePair = std::pair<std::string_view, std::string_view>;

/// The array that each element joins, and the type that it has there.
constexpr auto arrayKeyByElement = std::to_array<NamePair>({{"tileset", "tilesets"},
                                                            {"layer", "layers"},
                                                            {"objectgroup", "layers"},
                                                            {"imagelayer", "layers"},
                                                            {"group", "layers"},
                                                            {"object", "objects"},
                                                            {"tile", "tiles"},
                                                            {"chunk", "chunks"},
                                                            {"property", "properties"}});
constexpr auto typeByElement = std::to_array<NamePair>({{"layer", "tilelayer"},
                                                        {"objectgroup", "objectgroup"},
                                                        {"imagelayer", "imagelayer"},
                                                        {"group", "group"},
                                                        {"map", "map"}});

std::string_view lookUp(std::span<const NamePair> table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &NamePair::first);
    return found == table.end() ? "" : found->second;
}

JsonNode& findOrAddMember(JsonNode& parent, std::string_view key) {
    const auto found = std::ranges::find(parent.items, key, &JsonNode::key);
    if (found != parent.items.end()) return *found;
    if (parent.items.size() >= limits::maxXmlAttributes)
        parent.throwError(
            fmt::format("this element has more than {} attributes and kinds of child", limits::maxXmlAttributes));
    return parent.items.emplace_back(JsonNode{.key = std::string{key}, .file = parent.file, .offset = parent.offset});
}

void addPoints(JsonNode& list, const char* text, ImportLimitCounter& values) {
    std::istringstream points{text};
    for (std::string point; points >> point;) {
        values.consume(3, list);
        JsonNode& item = list.items.emplace_back(JsonNode{.file = list.file, .offset = list.offset});
        findOrAddMember(item, "x").text = point.substr(0, point.find(','));
        findOrAddMember(item, "y").text = point.substr(point.find(',') + 1);
    }
}

void addImage(JsonNode& owner, const pugi::xml_node& image) {
    for (const auto& [from, to] : {NamePair{"source", "image"},
                                   {"width", "imagewidth"},
                                   {"height", "imageheight"},
                                   {"trans", "transparentcolor"}})
        findOrAddMember(owner, to).text = image.attribute(from.data()).value();
    if (image.child("data")) findOrAddMember(owner, "imagedata");
}

/// `place` is asked for only if the id is bad, as a layer may have millions.
template <class Place> double parseXmlTileId(const pugi::xml_node& tile, Place place) {
    const std::string_view text = tile.attribute("gid").value();
    if (text.empty()) return 0;
    if (const auto id = parseNumber(text)) return *id;
    place().throwError(fmt::format("gid must be a number, not '{:.40}'", text));
}

void convertXmlElement(const pugi::xml_node& element, JsonNode& into, std::size_t depth, ImportLimitCounter& values) {
    if (depth > maxJsonNestingDepth) into.throwError(fmt::format("it nests more than {} deep", maxJsonNestingDepth));
    const std::string_view own = element.name();
    for (const pugi::xml_attribute& attribute : element.attributes())
        findOrAddMember(into, attribute.name()).text = attribute.value();
    if (!lookUp(typeByElement, own).empty()) findOrAddMember(into, "type").text = lookUp(typeByElement, own);
    const bool holdsTiles = own == "data" || own == "chunk";
    if (holdsTiles) findOrAddMember(into, "data").text = element.child_value();

    for (const pugi::xml_node& child : element.children()) {
        const std::string_view name = child.name();
        const auto fresh = [&] {
            return JsonNode{.file = into.file,
                            .offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, child.offset_debug() - 1))};
        };
        if (child.type() != pugi::node_element) continue;
        if (name == "tile" && holdsTiles)
            findOrAddMember(into, "data").numbers.push_back(parseXmlTileId(child, fresh));
        else if (name == "data" || name == "properties")
            convertXmlElement(child, into, depth + 1, values);
        else if (name == "image")
            addImage(into, child);
        else if (own == "animation")
            convertXmlElement(child, into.items.emplace_back(fresh()), depth + 1, values);
        else if (name == "polygon" || name == "polyline")
            addPoints(findOrAddMember(into, name), child.attribute("points").value(), values);
        else if (name == "ellipse" || name == "capsule" || name == "point")
            findOrAddMember(into, name).text = "true";
        else if (own == "template" || own == "tile" || lookUp(arrayKeyByElement, name).empty())
            convertXmlElement(child, findOrAddMember(into, name), depth + 1, values);
        else
            convertXmlElement(child, findOrAddMember(into, lookUp(arrayKeyByElement, name)).items.emplace_back(fresh()),
                              depth + 1, values);
    }
}

} // namespace

JsonNode parseXml(const std::shared_ptr<const SourceFile>& file) {
    ImportLimitCounter values{limits::maxLevelValues, "values"};
    const auto beginsValue = [](char letter) { return letter == '<' || letter == '='; };
    values.consume(static_cast<std::size_t>(std::ranges::count_if(file->text, beginsValue)), {.file = file});
    pugi::xml_document document;
    const auto result =
        document.load_buffer(file->text.data(), file->text.size(), pugi::parse_default, pugi::encoding_utf8);
    JsonNode root{.file = file, .offset = static_cast<std::size_t>(result.offset)};
    if (!result) root.throwError(fmt::format("this XML is damaged or cut short: {}", result.description()));
    convertXmlElement(document.document_element(), root, 0, values);
    return root;
}

} // namespace ledgehound::levels
