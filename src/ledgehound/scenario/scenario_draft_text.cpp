#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/io/toml/write_toml.hpp>
#include <ledgehound/scenario/scenario_draft.hpp>

#include <fmt/format.h>

#include <cctype>

namespace ledgehound {
namespace {

std::string expectationToToml(Expectation expectation) {
    Expectation defaults;
    const FieldTable base = describeExpectation(defaults);
    const FieldTable table = describeExpectation(expectation);
    std::string text = "\n[[expect]]\n";
    for (std::size_t index = 0; index < table.fields.size(); ++index) {
        const Field& field = table.fields[index];
        const auto verb = parseEnum<ExpectationVerb>(field.key);
        if (verb ? *verb == expectation.verb : formatFieldValue(field) != formatFieldValue(base.fields[index]))
            text += fmt::format("{} = {}\n", field.key, formatFieldValueSpaced(field));
    }
    return text;
}

std::string toDottedTomlKey(std::string_view path) {
    const std::size_t dot = path.find('.');
    const std::string first = formatTomlKey(path.substr(0, dot));
    return dot == std::string_view::npos ? first : first + '.' + toDottedTomlKey(path.substr(dot + 1));
}

} // namespace

std::filesystem::path ScenarioDraft::file() const {
    constexpr std::size_t longest = 80;
    std::string stem;
    for (std::string_view rest = def.name; !rest.empty() && stem.size() < longest;) {
        const std::string_view character = firstUtf8Character(rest);
        rest.remove_prefix(character.size());
        const auto byte = static_cast<unsigned char>(character.front());
        if (character.size() > 1)
            stem += character;
        else if (std::isalnum(byte) != 0)
            stem += static_cast<char>(std::tolower(byte));
        else if (!stem.empty() && !stem.ends_with('_'))
            stem += '_';
    }
    if (stem.ends_with('_')) stem.pop_back();
    return folder / ((stem.empty() ? "scenario" : stem) + ".toml");
}

std::string ScenarioDraft::text() const {
    ScenarioDef defaults;
    ScenarioDef plain = def;
    plain.input.clear();
    plain.spawns.clear();
    const FieldTable base = describe(defaults);
    std::string text = fmt::format("format = {}\n{}", fileFormatVersion, toToml(describe(plain), &base));
    if (playerAt) text += fmt::format("player_at = [{}, {}]\n", playerAt->x, playerAt->y);
    if (!def.input.empty()) text += fmt::format("input = '''\n{}'''\n", def.input);

    if (!valueOverrides.empty()) text += "\n[set]\n";
    for (const auto& [path, value] : valueOverrides) text += fmt::format("{} = {}\n", toDottedTomlKey(path), value);
    ScenarioDef spawning{.spawns = def.spawns};
    text += toToml(describe(spawning), &base);
    for (const SuggestedExpectation& suggestion : suggestions)
        if (suggestion.isSelected) text += expectationToToml(suggestion.expectation);
    if (embeddedRoom) text += "\n[room]\n" + toTomlWithAllValues(*embeddedRoom, "room");
    return text;
}

} // namespace ledgehound
