#include <ledgehound/io/levels/allowance.hpp>
#include <ledgehound/io/levels/document.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/text.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

/// Tiled's XML says what its JSON says, in another shape. It is turned into that shape, so that one reader serves both.
namespace ledgehound::levels {
namespace {

using Names = std::pair<std::string_view, std::string_view>;

/// The array that each element joins, and the type that it has there.
constexpr auto arrays = std::to_array<Names>({{"tileset", "tilesets"},
                                              {"layer", "layers"},
                                              {"objectgroup", "layers"},
                                              {"imagelayer", "layers"},
                                              {"group", "layers"},
                                              {"object", "objects"},
                                              {"tile", "tiles"},
                                              {"chunk", "chunks"},
                                              {"property", "properties"}});
constexpr auto types = std::to_array<Names>({{"layer", "tilelayer"},
                                             {"objectgroup", "objectgroup"},
                                             {"imagelayer", "imagelayer"},
                                             {"group", "group"},
                                             {"map", "map"}});

std::string_view lookUp(std::span<const Names> table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Names::first);
    return found == table.end() ? "" : found->second;
}

Value& member(Value& parent, std::string_view key) {
    const auto found = std::ranges::find(parent.items, key, &Value::key);
    if (found != parent.items.end()) return *found;
    if (parent.items.size() >= limits::xmlAttributes)
        parent.refuse(
            fmt::format("this element has more than {} attributes and kinds of child", limits::xmlAttributes));
    return parent.items.emplace_back(Value{.key = std::string{key}, .file = parent.file, .offset = parent.offset});
}

void addPoints(Value& list, const char* text, Allowance& values) {
    std::istringstream points{text};
    for (std::string point; points >> point;) {
        values.spend(3, list);
        Value& item = list.items.emplace_back(Value{.file = list.file, .offset = list.offset});
        member(item, "x").text = point.substr(0, point.find(','));
        member(item, "y").text = point.substr(point.find(',') + 1);
    }
}

void addImage(Value& owner, const pugi::xml_node& image) {
    for (const auto& [from, to] :
         {Names{"source", "image"}, {"width", "imagewidth"}, {"height", "imageheight"}, {"trans", "transparentcolor"}})
        member(owner, to).text = image.attribute(from.data()).value();
    if (image.child("data")) member(owner, "imagedata");
}

/// `place` is asked for only if the id is bad, as a layer may have millions.
template <class Place> double tileIdOf(const pugi::xml_node& tile, Place place) {
    const std::string_view text = tile.attribute("gid").value();
    if (text.empty()) return 0;
    if (const auto id = parseNumber(text)) return *id;
    place().refuse(fmt::format("gid must be a number, not '{:.40}'", text));
}

void convert(const pugi::xml_node& element, Value& into, std::size_t depth, Allowance& values) {
    if (depth > deepestNesting) into.refuse(fmt::format("it nests more than {} deep", deepestNesting));
    const std::string_view own = element.name();
    for (const pugi::xml_attribute& attribute : element.attributes())
        member(into, attribute.name()).text = attribute.value();
    if (!lookUp(types, own).empty()) member(into, "type").text = lookUp(types, own);
    const bool holdsTiles = own == "data" || own == "chunk";
    if (holdsTiles) member(into, "data").text = element.child_value();

    for (const pugi::xml_node& child : element.children()) {
        const std::string_view name = child.name();
        const auto fresh = [&] {
            return Value{.file = into.file,
                         .offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, child.offset_debug() - 1))};
        };
        if (child.type() != pugi::node_element) continue;
        if (name == "tile" && holdsTiles)
            member(into, "data").numbers.push_back(tileIdOf(child, fresh));
        else if (name == "data" || name == "properties")
            convert(child, into, depth + 1, values);
        else if (name == "image")
            addImage(into, child);
        else if (own == "animation")
            convert(child, into.items.emplace_back(fresh()), depth + 1, values);
        else if (name == "polygon" || name == "polyline")
            addPoints(member(into, name), child.attribute("points").value(), values);
        else if (name == "ellipse" || name == "capsule" || name == "point")
            member(into, name).text = "true";
        else if (own == "template" || own == "tile" || lookUp(arrays, name).empty())
            convert(child, member(into, name), depth + 1, values);
        else
            convert(child, member(into, lookUp(arrays, name)).items.emplace_back(fresh()), depth + 1, values);
    }
}

} // namespace

Value parseXml(const std::shared_ptr<const File>& file) {
    Allowance values{limits::levelValues, "values"};
    const auto beginsValue = [](char letter) { return letter == '<' || letter == '='; };
    values.spend(static_cast<std::size_t>(std::ranges::count_if(file->text, beginsValue)), {.file = file});
    pugi::xml_document document;
    const auto result =
        document.load_buffer(file->text.data(), file->text.size(), pugi::parse_default, pugi::encoding_utf8);
    Value root{.file = file, .offset = static_cast<std::size_t>(result.offset)};
    if (!result) root.refuse(fmt::format("this XML is damaged or cut short: {}", result.description()));
    convert(document.document_element(), root, 0, values);
    return root;
}

} // namespace ledgehound::levels
